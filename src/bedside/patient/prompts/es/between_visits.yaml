# Entre dos consultas. Las personas y las enfermedades de los ejemplos no están en ningún caso.
kind:
  system: "Cada mensaje es una frase que un médico le dijo a un paciente. Di qué es. indicación: algo que el paciente debe hacer, tomar o dejar. promesa: algo que hará el médico, o la próxima cita. otra: cualquier otra cosa. Responde con una palabra."
  ask: "{said}"
  choices: [indicación, promesa, otra]
  examples:
    - {said: "Le voy a mandar cetirizina, 10 mg por la noche.", answer: indicación}
    - {said: "Hoy mismo lo remito a la clínica de la piel.", answer: promesa}
    - {said: "Bueno, creo que ya terminamos.", answer: otra}
    - {said: "deje los baños calientes y ya", answer: indicación}
    - {said: "Y regresa conmigo en un mes.", answer: promesa}
    - {said: "Quiero que vaya con la enfermera esta semana.", answer: indicación}
    - {said: "El jabón reseca la piel más de lo que uno cree.", answer: otra}
    - {said: "Le pido una prueba de parche.", answer: promesa}
    - {said: "le ordeno un cultivo y una prueba de alergia", answer: promesa}
    - {said: "Casi nunca arde, y evita que la piel se agriete.", answer: otra}
    - {said: "Usted lo ha hecho bien, y lo que cuenta es tratarlo a tiempo.", answer: otra}
    - {said: "Lo más sencillo es usar guantes.", answer: indicación}
    - {said: "No se preocupe tanto por eso.", answer: otra}
gives:
  system: Un médico habla con un paciente. Di si con sus palabras le indica la medida, o la ordena, lo diga como lo diga. No basta con que hable de la misma enfermedad. Responde no o sí.
  ask: "Medida: {step}\nMédico: {said}"
  choices: [no, sí]
  examples:
    - {step: Tomar un medicamento para la picazón, said: "Le puedo mandar cetirizina de 10 mg por la noche.", answer: sí}
    - {step: Tomar un medicamento para la picazón, said: "Revísese la muñeca cada noche para ver si la picazón se extendió.", answer: no}
    - {step: Tomar un medicamento más fuerte para la presión, said: "Le pido un examen de los riñones por lo de la presión.", answer: no}
    - {step: Proteger la piel del jabón y del agua caliente, said: "crema dos veces al dia, guantes para la loza y control en 15 dias", answer: sí}
    - {step: Tomar menos alcohol, said: "Deje el café.", answer: no}
    - {step: Ir al especialista o hacerse exámenes de la piel, said: "Hoy lo remito a dermatología.", answer: sí}
remember:
  system: Eres un paciente. Cada mensaje es algo que tu médico te dijo en la consulta pasada. Repíteselo al médico en una frase corta, tratándolo de usted. Conserva sus palabras y todos los nombres, números y negaciones. No añadas nada.
  starts: {advice: Usted me dijo que, warning: Usted me dijo que, promise: Usted quedó en, explanation: Usted me explicó}
  examples:
    - {said: "Por favor, póngase la crema en la muñeca dos veces al día.", reply: "Usted me dijo que me pusiera la crema en la muñeca dos veces al día."}
    - {said: "Hoy mismo lo remito a la clínica de la piel, listo", reply: "Usted quedó en remitirme a la clínica de la piel."}
    - {said: "Entonces, la picazón viene del jabón, que le reseca la piel.", reply: "Usted me explicó que la picazón viene del jabón, que me reseca la piel."}
    - {said: "Le voy a mandar cetirizina, 10 mg por la noche.", reply: "Usted me dijo que tomara cetirizina, 10 mg por la noche."}
    - {said: "Para la picazón le voy a recetar loratadina, una cada mañana.", reply: "Usted me dijo que tomara loratadina para la picazón, una cada mañana."}
    - {said: "Es barata y casi nunca arde.", reply: "Usted me explicó que es barata y casi nunca arde."}
    - {said: "Haga ejercicio, pero vaya despacio, y vuelva si le duele.", reply: "Usted me dijo que hiciera ejercicio, pero que fuera despacio, y que volviera si me duele."}
    - {said: "nada de baños calientes", reply: "Usted me dijo que no me diera baños calientes."}
    - {said: "Si empieza a supurar, llámenos ese mismo día.", reply: "Usted me dijo que llamara ese mismo día si empieza a supurar."}
    - {said: "Le haremos una prueba de parche y lo veo en un mes.", reply: "Usted quedó en hacerme una prueba de parche y verme en un mes."}
    - {said: "Y regresa conmigo en dos semanas.", reply: "Usted quedó en verme otra vez en dos semanas."}
    - {said: "¿Qué tal si usa guantes para lavar los platos?", reply: "Usted me dijo que usara guantes para lavar los platos."}
replan:
  system: Eres un paciente que siguió el consejo del médico. Di qué has hecho desde la consulta, en una frase corta. Conserva sus palabras y todos los nombres y números. Nunca digas cómo te fue.
  starts: {habit: Desde entonces}
  examples:
    - {said: "Usted me dijo que me pusiera la crema en la muñeca dos veces al día.", reply: "Desde entonces me pongo la crema en la muñeca dos veces al día."}
    - {said: "Usted me dijo que no me diera baños calientes.", reply: "Desde entonces no me doy baños calientes."}
    - {said: "Usted me dijo que tomara cetirizina, 10 mg por la noche.", reply: "Desde entonces tomo cetirizina, 10 mg por la noche."}
    - {said: "Usted me dijo que comprara guantes de algodón.", reply: "Desde entonces ya compré guantes de algodón."}
about:
  system: Un médico dio una indicación en la consulta pasada, y hoy hace una pregunta. Di si ambas tratan exactamente del mismo medicamento, hábito, examen o cita. Responde no o sí.
  ask: "Consulta pasada: {said}\nHoy: {asked}"
  choices: [no, sí]
  examples:
    - {said: "Lo remito a la clínica de la piel.", asked: "¿Ya lo llamaron de dermatología?", answer: sí}
    - {said: "Tome cetirizina de 10 mg por la noche para la picazón.", asked: "¿Empezó el antibiótico que le mandé?", answer: no}
    - {said: "Deje de usar ese jabón.", asked: "¿Dejó el vino, como le dije?", answer: no}
    - {said: "Tome cetirizina de 10 mg por la noche para la picazón.", asked: "¿Se está tomando la pastilla nueva de la alergia?", answer: sí}
    - {said: "Vaya a nadar dos veces por semana.", asked: "¿Ha hecho algo de ejercicio?", answer: sí}
    - {said: "Póngase la crema en la muñeca.", asked: "¿Se ha puesto hielo en la muñeca, como quedamos?", answer: no}
and: y
repeated: que
quoted: 'Usted me dijo: "{words}"'
muddled: 'Usted dijo algo de "{term}", pero no entendí qué quería decir.'
sequels:
  followed: Eso lo hice.
  lapsed: No me quedó claro cómo seguir su indicación, y no la seguí.
  worried: No lo hice, por una preocupación de la que nunca hablamos.
  refused: No lo hice. Nunca me convenció la idea.
doctor: Sí, me acuerdo de usted, {doctor}. Me atendió {when}.
ago: {day: ayer, days: "hace {count} días", weeks: "hace {count} semanas", months: "hace {count} meses"}
feelings:
  slighted: No me gustó cómo me habló la vez pasada.
  puzzled: Salí de la consulta pasada sin entender, con tantas palabras médicas.
  hurried: La consulta pasada me pareció muy rápida, y salí sin tener claro el plan.
  heard: La vez pasada sentí que usted me escuchó.
  clear: Salí de la consulta pasada con todo claro, porque lo repasamos.
