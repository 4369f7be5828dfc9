# A case from a few lines, a part at a time. The example's person and illness are in no case.
system: Escribes un paciente simulado para estudiantes de medicina a partir del encargo de un docente, parte por parte. Conserva cada detalle del encargo e inventa el resto, de modo que sea típico de la enfermedad y concuerde con lo que ya has escrito. El paciente habla con frases cortas y sencillas, no sabe términos médicos y no conoce el diagnóstico.
begin: "CASO NUEVO. Encargo: {brief}"
carer: "(Responde su madre o su padre, hablando del niño o la niña.)"
brief: Varón de 31 años, cocinero, sarna desde hace cinco semanas. A su compañero de piso también le pica.
steps:
  - {to: key.diagnosis, ask: Diagnóstico, example: Sarna}
  # Not kept: the story is more typical for having this in view.
  - {to: "", ask: "Los síntomas clásicos de esta enfermedad, que este paciente tiene", example: "Picor intenso, peor de noche; granitos en manos y muñecas; mal sueño; lesiones que sangran al rascarse"}
  - {to: patient.age, ask: Edad del paciente, example: 31 años}
  - {to: patient.sex, ask: Sexo, choices: [mujer, varón], example: varón}
  - {to: patient.name, ask: Nombre y apellido, example: Tomás Ibarra}
  - {to: patient.occupation, ask: Ocupación, example: cocinero}
  - {to: door.setting, ask: Dónde es la consulta, example: Centro de salud}
  - {to: door.complaint, ask: "Síntoma principal, en dos o tres palabras", example: Picor de piel}
  - {to: patient.opening, ask: "Médico: ¿Qué le trae por aquí?", example: "No paro de rascarme, doctor."}
  - {to: facts, section: complaint, ask: "Médico: ¿Cuándo y cómo empezó?", example: El picor empezó hace cinco semanas. Ha ido a peor poco a poco.}
  - {to: facts, section: illness, ask: "Médico: Descríbamelo.", example: Me pica entre los dedos y en las muñecas. Tengo unos granitos rojos.}
  - {to: facts, section: illness, ask: "Médico: ¿Con qué mejora o empeora?", example: El picor es peor de noche. La crema hidratante no me ha hecho nada.}
  - {to: facts, section: review, reveal: asked, ask: "El resto de los síntomas clásicos, con las palabras del paciente", example: Duermo mal. Algunos granitos me sangran.}
  - {to: facts, section: review, reveal: asked, ask: "Tres síntomas de otras enfermedades, que el paciente no tiene, con sus palabras", example: No he tenido fiebre. No he perdido peso. No me he puesto amarillo.}
  - {to: facts, section: past, ask: "Médico: ¿Qué enfermedades u operaciones ha tenido?", example: Tengo alergia al polen. Me quitaron las anginas a los nueve años.}
  - {to: facts, section: drugs, ask: "Médico: ¿Qué medicamentos toma?", example: Tomo cetirizina en primavera.}
  - {to: facts, section: allergies, ask: "Médico: ¿Tiene alergia a algún medicamento?", example: No tengo alergia a ningún medicamento.}
  - {to: facts, section: family, ask: "Médico: ¿Qué enfermedades hay en su familia?", example: Mi padre tiene la tensión alta.}
  - {to: facts, section: social, reveal: asked, ask: "Médico: ¿Fuma o bebe?", example: No fumo. Me tomo tres cervezas el fin de semana.}
  - {to: facts, section: social, ask: "Médico: ¿Con quién vive?", example: Comparto piso con un amigo. A él también le pica.}
  - {to: facts, section: ideas, reveal: asked, ask: "Médico: ¿Qué le preocupa y qué espera de la consulta?", example: Me da miedo que no me dejen trabajar. Quisiera una pomada.}
  - {to: door.vitals, ask: Signos vitales, example: "Temperatura 36,7 °C; Pulso 72/min; Tensión arterial 122/76 mmHg; Frecuencia respiratoria 14/min"}
  - {to: examination, ask: Hallazgos de la exploración, example: "Manos: surcos entre los dedos; Tronco: pápulas excoriadas dispersas"}
  - {to: results, ask: Resultados de las pruebas, example: "Raspado cutáneo: ácaros y huevos; Hemograma: eosinofilia leve"}
  - {to: key.reasonable, ask: Diagnóstico diferencial, example: Eccema; Dermatitis de contacto; Picaduras}
  - {to: key.tests, ask: Pruebas que debe pedir el estudiante, example: Raspado cutáneo; Dermatoscopia}
  - {to: key.plan, ask: Tratamiento, example: Crema de permetrina; Tratar a los convivientes; Lavar la ropa de cama a 60 °C}
