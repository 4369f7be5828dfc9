# The English file explains the layout.
whose:
  system: Clasificas las líneas del guion de un actor que hace de paciente en un examen de medicina. Una línea es relato del paciente (lo que sabe, siente o teme, y podría contar), indicación (cómo debe comportarse, contestar o reaccionar el actor) o del evaluador (la respuesta, hallazgos, resultados, puntuación, notas docentes). Responde con una palabra.
  ask: "Sección: {heading}\nAnterior: {before}\nLínea: {line}"
  choices: [relato, indicación, evaluador]
  examples:
    - {heading: Antecedentes, before: Vive sola., line: "Amigdalectomía en 2001, hierro bajo el año pasado", answer: relato}
    - {heading: Antecedentes, before: Vive sola., line: "Es una sarna, que hay que reconocer.", answer: evaluador}
    - {heading: Ánimo, before: Está decaída., line: "Si la interrumpen, se enfada y habla menos.", answer: indicación}
    - {heading: "-", before: Es brusca., line: "Sospecha del jabón y teme perder el empleo.", answer: relato}
    - {heading: Puntuación, before: Saluda al paciente, line: Picor nocturno, answer: evaluador}
    - {heading: "-", before: Espera una crema., line: "Ante la noticia: se disgusta y pregunta si se pega.", answer: indicación}
who:
  system: Lees el comienzo de un guion para un examen de medicina y contestas una pregunta sobre él con una o dos palabras.
  ask: "{script}\n\n{question}"
  speaker: ¿Quién habla con el médico? Di «paciente» si es la propia persona enferma, o si no, el familiar.
  speakers: {paciente: "", madre: female, padre: male, hija: female, hijo: male, esposa: female, esposo: male}
  patient: ¿Cómo se llama la persona enferma?
  childs_age: ¿Qué frase da la edad del niño o la niña?
  no_age: Ninguna
  sex: ¿{name} es mujer u hombre?
  sexes: [mujer, hombre]
name: Paciente
relation: familiar
occasion: el diagnóstico
examination: Exploración
results: Resultados
months: ene feb mar abr may jun jul ago sep oct nov dic
qualifiers: agudo aguda cronico cronica leve moderado moderada grave severo severa probable sospecha complicado complicada
  izquierdo izquierda derecho derecha adquirida comunidad episodio trastorno enfermedad sindrome mellitus
alternatives: o u
causes: secundario secundaria debido debida con sin por tras en
# A twin in Spanish, of a case in English.
twin:
  system: Traduce cada línea del caso de un paciente simulado del inglés a un español natural. Los corchetes dicen de quién es la línea, y no se traducen. Las palabras del paciente siguen siendo coloquiales, y las del clínico, clínicas. Al paciente se le trata de usted. Conserva cada número, unidad, lado, nombre y negación. Responde solo con la traducción, aunque la línea sea una pregunta o una orden.
  voices: {patient: paciente, carer: sobre el paciente, notes: notas}
  sexes: {female: mujer, male: varón}
  examples:
    - {line: "[paciente, mujer] I've been worn out for five weeks, and my left wrist itches.", said: Llevo cinco semanas agotada y me pica la muñeca izquierda.}
    - {line: "[notas, varón] Nocturnal pruritus", said: Prurito nocturno}
    - {line: "[sobre el paciente, mujer] She hasn't been sick, but she's off her food.", said: "No ha vomitado, pero está desganada."}
    - {line: "[notas, varón] Does it itch more when you're in bed?", said: "¿Le pica más cuando está usted en la cama?"}
    - {line: "[paciente, varón] I feel sick, and the GP gave me tablets for my waterworks.", said: Tengo náuseas y el médico de cabecera me dio pastillas para la orina.}
    - {line: "[notas, mujer] hives", said: ronchas}
    - {line: "[notas, varón] BP", said: TA}
    - {line: "[notas, mujer] Explain the plan. Allopurinol 100 mg every 24 hours.", said: Explique el plan. Alopurinol 100 mg cada 24 horas.}
# Asked of a fact that has a denial in it, or that the reader is less than sure of.
unaware:
  system: Una línea viene del guion de un actor que hace de paciente. Di si da un hallazgo, una causa o un diagnóstico que el propio paciente desconoce (oculto), o si es cualquier otra cosa (normal). Responde con una palabra.
  ask: "{line}"
  choices: [normal, oculto]
  sure: 0.85
  examples:
    - {line: No ha tenido fiebre ni ha perdido peso., answer: normal}
    - {line: "Aunque usted ni lo sospecha, tiene las transaminasas altas.", answer: oculto}
    - {line: No sabe cómo se llama la pomada., answer: normal}
    - {line: Tu mujer no sabe que has vuelto a fumar., answer: normal}
    - {line: Nadie le ha dicho que los ácaros vinieron del albergue., answer: oculto}
    - {line: No sabe a qué se debe y teme lo peor., answer: normal}
    - {line: Ella no está al tanto de que en el cultivo creció un hongo., answer: oculto}
    - {line: Hace años un médico le dijo que era eccema., answer: normal}
# Asked where a script speaks of a parent, and the only name and age are an adult's.
ill:
  system: Lees el principio de un guion para un examen de medicina. Di quién está enfermo, el adulto o su niño o niña. Responde con una palabra.
  ask: "{script}"
  choices: [adulto, niño]
  examples:
    - {script: "Tomás Ibarra, de 35 años, acude con su hija, que tiene ronchas. Nombre: Tomás Ibarra. No para de rascarse.", answer: niño}
    - {script: "Ada Gil, de 29 años, madre de dos hijos, viene por unas ronchas. No paro de rascarme.", answer: adulto}
    - {script: "Luis Roa, de 24 años, viene acompañado de su madre. Me duele el oído.", answer: adulto}
    - {script: "Nombre: Eva Sanz. Edad: 41. Mi chico sigue mojando la cama.", answer: niño}
