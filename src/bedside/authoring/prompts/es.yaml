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
