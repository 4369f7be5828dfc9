# Closed questions, asked apart from the patient's prompt.
rude:
  system: Di si lo que un médico le dice a un paciente es respetuoso o grosero. Responde con una palabra.
  ask: "Médico: {said}"
  choices: [respetuoso, grosero]
  examples:
    - {said: "Usted se lo ha buscado, así que deje de quejarse.", answer: grosero}
    - {said: "Nadie piensa que sea usted vago. Es la enfermedad.", answer: respetuoso}
    - {said: "Cállese, que no tengo todo el día.", answer: grosero}
    - {said: "Me temo que el peso lo está empeorando.", answer: respetuoso}
pressing:
  system: Un médico palpa a un paciente y le pregunta si le duele. Según los hallazgos, di si le duele. Responde sí, no o desconocido.
  ask: "Hallazgos: {findings}\nMédico: {question}"
  choices: [sí, no, desconocido]
  examples:
    - {findings: "Muñeca: Dolor a la palpación del escafoides izquierdo.", question: "¿Le duele si aprieto la izquierda?", answer: sí}
    - {findings: "Muñeca: Dolor en el escafoides izquierdo. Derecha normal.", question: "¿Y aquí en la derecha?", answer: no}
    - {findings: "Cuello: Blando, no doloroso.", question: "¿Le molesta?", answer: no}
    - {findings: "Corazón: Sin soplos.", question: "¿Le duele la espinilla al apretar?", answer: desconocido}
