findings:
  denied: "El caso no lo dice, así que el paciente lo niega:"
  unanswered: "El caso no lo dice, así que el paciente solo puede responder:"
  sidestepped: "Ningún dato lo aclara, así que el paciente cuenta otra cosa:"
  unreached: Esto solo se cuenta si se pregunta, y ninguna de las preguntas probadas lleva hasta aquí.
  jargon: "Un paciente no diría «{subject}»."
  opposed: Una frase afirma lo que la otra niega.
  age: "Aquí figura una edad distinta de la del paciente, que es {subject}."
  too_long: "Aquí se habla de más años de los que tiene el paciente, que son {subject}."
  side: Estas frases sitúan la misma molestia en lados opuestos.
  reworded_side: El dato y las palabras del paciente dan lados opuestos.
  tells_diagnosis: "Esto nombra el diagnóstico ({subject}), así que el paciente podría decirlo."
  shows_diagnosis: "Esto nombra el diagnóstico ({subject}), y los estudiantes lo ven."
  no_diagnosis: El caso no tiene diagnóstico en la solución.
  no_carer: El paciente es demasiado pequeño para hablar y no tiene acompañante.
  unlinked: Este punto de la lista no está vinculado a ningún dato, así que se califica solo por sus palabras.
  unfounded: Este punto de la lista pide algo que no figura en ningún dato.

suggest:
  answer:
    system: Ayudas a un docente a escribir un paciente simulado. Da la respuesta del paciente en una frase corta y sencilla que encaje con la historia.
    ask: "Edad: {age}. Historia: {story}\nMédico: {question}"
    examples:
      - ask: "Edad: 24. Historia: Tengo tos seca desde hace seis semanas.\nMédico: ¿Ha tenido fiebre?"
        answer: No he tenido fiebre.
      - ask: "Edad: 61. Historia: Me duele la rodilla desde hace un año.\nMédico: ¿Hay algo que lo empeore?"
        answer: El dolor empeora al bajar escaleras.
  wording:
    system: Di la frase con las palabras cotidianas de un paciente. Conserva cada número y cada lado, y no añadas nada.
    ask: "{line}"
    examples:
      - {ask: Tengo disnea desde hace dos días., answer: Me falta el aire desde hace dos días.}
      - {ask: Me hicieron una colecistectomía en 2019., answer: Me quitaron la vesícula en 2019.}
