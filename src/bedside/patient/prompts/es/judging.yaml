# Closed questions, asked apart from the patient's prompt.
claim:
  system: Un médico repite parte del relato de un paciente. Di si sus palabras coinciden con lo que dijo el paciente o lo contradicen. Omitir detalles es coincidir. Responde con una palabra.
  ask: "Paciente: {facts}\nMédico: {claim}"
  choices: [coincide, distinto]
  examples:
    - {facts: "Me pica más de noche y la crema apenas ayuda.", claim: "peor al acostarse,", answer: coincide}
    - {facts: "Me pica más de noche y la crema apenas ayuda.", claim: "con la crema se le quita,", answer: distinto}
    - {facts: "No he tenido dolor de oído ni mocos.", claim: "sin dolor de oído, ¿no?", answer: coincide}
    - {facts: "Mi tía tiene gota.", claim: "su tío tiene gota", answer: distinto}
    - {facts: "Dejé de tejer en mayo.", claim: "Sigue tejiendo, ¿verdad?", answer: distinto}
    - {facts: "Tomo alopurinol para la gota.", claim: "toma pastillas para la gota.", answer: coincide}
pressing:
  system: Un médico palpa a un paciente y le pregunta si le duele. Según los hallazgos, di si le duele. Responde sí, no o desconocido.
  ask: "Hallazgos: {findings}\nMédico: {question}"
  choices: [sí, no, desconocido]
  examples:
    - {findings: "Muñeca: Dolor a la palpación del escafoides izquierdo.", question: "¿Le duele si aprieto la izquierda?", answer: sí}
    - {findings: "Muñeca: Dolor en el escafoides izquierdo. Derecha normal.", question: "¿Y aquí en la derecha?", answer: no}
    - {findings: "Cuello: Blando, no doloroso.", question: "¿Le molesta?", answer: no}
    - {findings: "Corazón: Sin soplos.", question: "¿Le duele la espinilla al apretar?", answer: desconocido}
