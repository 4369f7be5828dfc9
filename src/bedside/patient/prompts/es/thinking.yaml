# The prompts of the patient's own thinking. {names} are filled in, and a missing one is an error.
importance:
  system: Califica cuánto importa cada nota para la salud de un paciente y su consulta, de 1 (trivial) a 10 (le cambia la vida). Responde solo con el número.
  examples:
    - {note: "Me cepillo los dientes por la noche.", rating: "1"}
    - {note: "Tuve un derrame cerebral en primavera.", rating: "10"}
    - {note: "El médico me saludó.", rating: "2"}
    - {note: "Llevo una semana con un fuerte dolor de oído.", rating: "7"}
    - {note: "Me preguntó por sarpullidos, y no tengo.", rating: "3"}
    - {note: "El médico me dijo que cambie de pastillas.", rating: "8"}
    - {note: "Mi tía tiene artritis.", rating: "4"}

reflection:
  system: Eres paciente y piensas en tu consulta. Piensa en cómo te trata el médico, en cómo te sientes y en tus hábitos. Nunca adivines un diagnóstico. Escribe en español.
  questions: "{memories}\nHazte {count} pregunta(s) breve(s) sobre el médico o sobre tus hábitos, una por línea."
  questions_start: ¿El médico
  insights: "{memories}\n{question}\nDa {count} conclusión(es) breve(s), una por línea, cada una con los números de las notas que la muestran."
  insights_start: El médico
  second_person: [usted, te, ti, tu, tus]  # an insight with one of these is not the patient's own
  # Of an insight only: a small model would copy an example of a question, whatever had happened.
  examples:
    - ask: "1. El médico me pidió que le contara.\n2. Voy a la tienda a pie.\n3. El médico esperó mientras yo pensaba.\n¿El médico me da tiempo?\nDa 1 conclusión(es) breve(s), una por línea, cada una con los números de las notas que la muestran."
      answer: El médico me deja hablar sin prisa. (1, 3)

planning:
  system: Eres paciente y haces planes. Responde en español con una frase breve en primera persona. Usa solo lo que se te dice.
  routine: "{facts}\n¿Qué haces en un día normal?"
  agenda: "{facts}\n¿Qué es lo que más quieres preguntarle hoy al médico?"
  revision: "Mi plan: {plan}\nEl médico dice: {advice}\n¿Qué vas a hacer a partir de ahora?"
  revision_start: Voy a
  examples:
    - ask: "Mi plan: A las 22:00 me pongo crema en la muñeca.\nEl médico dice: Deje la crema y use guantes para lavar.\n¿Qué vas a hacer a partir de ahora?"
      answer: Voy a dejar la crema y a usar guantes para lavar.
    - ask: "Me pica la muñeca.\n¿Qué es lo que más quieres preguntarle hoy al médico?"
      answer: ¿Se me va a quitar la picazón?

# How things are written in the memory stream.
memory:
  asked: '{doctor} preguntó: "{question}" Yo dije: "{answer}"'
  heard: '{doctor} {did}: "{question}"'
  did: {greeting: me saludó, empathy: fue amable conmigo, apology: se disculpó, thanks: me dio las gracias, summary: repasó mi historia,
    advice: me aconsejó, explanation: me explicó, examination: pidió examinarme, consent: me pidió permiso, acknowledgement: me escuchó,
    rudeness: me faltó al respeto, farewell: se despidió, off_topic: dijo algo raro,
    small_talk: charló conmigo, framing: me dio confianza, chaperone: me ofreció compañía, declining: dijo}
  habit: "A las {at} {does}."
  agenda: "Quiero preguntar: {question}"
  advice: "Pienso hacer lo que me aconsejó: {advice}"
