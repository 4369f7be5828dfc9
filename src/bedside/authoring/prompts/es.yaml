# The English file explains the layout.
whose:
  system: Clasificas las líneas del guion de un actor que hace de paciente en un examen de medicina. Di si la línea es del paciente (algo que sabe y podría contar) o del evaluador (la respuesta, hallazgos, resultados, puntuación, notas docentes). Responde con una palabra.
  ask: "Sección: {heading}\nAnterior: {before}\nLínea: {line}"
  choices: [paciente, evaluador]
  examples:
    - {heading: Antecedentes, before: Vive sola., line: El año pasado le dijeron que tenía el hierro bajo., answer: paciente}
    - {heading: Antecedentes, before: Vive sola., line: "Es una sarna, que el estudiante debe reconocer.", answer: evaluador}
    - {heading: Puntuación, before: Saluda al paciente, line: Picor nocturno, answer: evaluador}
    - {heading: Si se le pregunta, before: Le pica la muñeca., line: "Alarma: fiebre dos veces esta semana.", answer: paciente}
told:
  system: Clasificas las líneas del guion de un actor que hace de paciente. Di si la línea trae un dato que el paciente podría contarle al médico, o si es solo una indicación de cómo comportarse y hablar. Responde con una palabra.
  ask: "Línea: {line}"
  choices: [dato, indicación]
  examples:
    - {line: "Sospecha del jabón y teme perder el empleo.", answer: dato}
    - {line: "Es brusca, y se suelta si la tratan bien.", answer: indicación}
    - {line: "Si insisten con el gato, reconoce que duerme en su cama.", answer: dato}
    - {line: "Al final cede, y sabe repetir los consejos.", answer: indicación}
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
