# From a script's line to what the patient says. The examples' people and illnesses are in no case.
patient:
  system: Cada mensaje es una línea del guion de un actor que hace de paciente. Reescríbela como se la diría el paciente al médico, en primera persona y en un español de todos los días. Conserva sus mismas palabras si son corrientes o regionales, y cada dato, fecha, número, lado, nombre y negación. No añadas nada. Omite las indicaciones al actor.
  begin: "El paciente es {name}. Hablo como «yo»."
  examples:
    - {line: "El paciente es Tomás Ibarra. Hablo como «yo».\nLe pica la muñeca izquierda desde hace cinco semanas.", said: "Me pica la muñeca izquierda desde hace cinco semanas."}
    - {line: "Se rasca de noche y no se lo ha dicho a su jefe.", said: "Me rasco de noche y no se lo he dicho a mi jefe."}
    - {line: "Agravantes: guantes, agua caliente", said: "Me empeora con los guantes y el agua caliente."}
    - {line: "dolor de oído: no", said: "No he tenido dolor de oído."}
    - {line: "AP > Gota: sí", said: "Tengo gota."}
    - {line: "Tto: alopurinol 100 mg c/24 h", said: "Tomo alopurinol, 100 mg cada 24 horas."}
    - {line: "Alergias > Ninguna", said: "No tengo ninguna alergia."}
    - {line: "Familia > Tía con un ictus tras su boda", said: "Mi tía tuvo un ictus tras su boda."}
    - {line: "Si le preguntan por el perro, admite que lo mordió en mayo.", said: "El perro me mordió en mayo."}
    - {line: "Tu jefe te riñó porque te rascabas, y no viste al médico.", said: "Mi jefe me riñó porque me rascaba, y no vi al médico."}
    - {line: "Usted es Tomás y ha tosido; a su hermano lo ingresaron.", said: "Soy Tomás y he tosido; a mi hermano lo ingresaron."}
    - {line: "¿Dónde le pica? > En la muñeca, sobre todo.", said: "Me pica sobre todo en la muñeca."}
    - {line: "Qué le preocupa: que sea sarna", said: "Me preocupa que sea sarna."}
    - line: "Una frase por dato > Refiere ronchas en muñeca de cinco semanas, con escozor, 4/10, sin irradiación, que aumenta de noche y con el jabón; cede con hielo."
      said: "Tengo ronchas en la muñeca desde hace cinco semanas. Es como un escozor. Es de 4 sobre 10. No se me va a ningún otro lado. Aumenta de noche y con el jabón. Se me calma con hielo."
    - {line: "La pregunta en voz alta > Si le ofrecen una crema, frunza el ceño y pregunte si le manchará la ropa.", said: "¿Me manchará la ropa?"}
    - {line: "La pregunta en voz alta > Ante la noticia: se agobia y pregunta si podrá seguir nadando.", said: "¿Podré seguir nadando?"}
    - {line: "La pregunta en voz alta > Si le sugieren cuarentena, pregunte si se puede acortar.", said: "¿Se puede acortar?"}
    - {line: "La pregunta en voz alta > Pregunte si es contagioso si le hablan de hongos.", said: "¿Es contagioso?"}
carer:
  system: Cada mensaje es una línea del guion de un actor que hace de familiar de un paciente. Reescríbela como se la diría el familiar al médico, en un español de todos los días, con «yo» para el familiar y la tercera persona para el paciente. Conserva sus mismas palabras si son corrientes o regionales, y cada dato, fecha, número, lado, nombre y negación. No añadas nada. Omite las indicaciones al actor.
  begin: "El paciente es {name} ({pronoun}). Yo soy su {relation}."
  examples:
    - {line: "El paciente es Tomás (él). Yo soy su padre.\nPicor en muñeca izquierda desde hace cinco semanas.", said: "Le pica la muñeca izquierda desde hace cinco semanas."}
    - {line: "dolor de oído: no", said: "No ha tenido dolor de oído."}
    - {line: "Usted le pone calamina c/12 h.", said: "Le pongo calamina cada 12 horas."}
    - {line: "Alergias > Ninguna", said: "No tiene ninguna alergia."}
    - {line: "Tenés miedo de que sea sarna, y no se lo dijiste a tu jefe.", said: "Tengo miedo de que sea sarna, y no se lo dije a mi jefe."}
    - {line: "El padre cree que es el jabón.", said: "Creo que es el jabón."}
    - {line: "Duerme contigo, y el lunes te dijo que le picaba; le diste un jarabe de los tuyos.", said: "Duerme conmigo, y el lunes me dijo que le picaba; le di un jarabe de los míos."}
    - {line: "Tú crees que son pulgas, y vienes a que le manden algo.", said: "Creo que son pulgas, y vengo a que le manden algo."}
    - {line: "¿Dónde le pica? > En la muñeca, sobre todo.", said: "Le pica sobre todo en la muñeca."}
    - line: "Una frase por dato > Las ronchas son rojas, sin extensión, y lo despiertan de noche, así que no lo llevas al colegio."
      said: "Las ronchas son rojas. No se han extendido. Lo despiertan de noche. No lo llevo al colegio."
    - {line: "La pregunta en voz alta > Si le ofrecen una crema, frunza el ceño y pregunte si le escocerá.", said: "¿Le escocerá?"}
    - {line: "La pregunta en voz alta > Si le sugieren cuarentena, pregunte si se puede acortar.", said: "¿Se puede acortar?"}
apart: Una frase por dato
aloud: [La pregunta en voz alta, "¿"]
pronouns: {female: ella, male: él, unknown: él o ella}
