language: es
name: Itzel Barragán Olvera
age: 34
facts:
  - {means: "Me siento cansada desde hace cinco meses", has: ["cansa|agotad|fatiga", "cinco|\\b5\\b"], reveal: open}
  - {means: "He bajado seis kilos", has: ["(seis|\\b6) ?(kilo|kg)|de peso|adelgaz"], reveal: open}
  - {means: "Me mareo al ponerme de pie", has: ["\\bmare[aoe]"], reveal: open}
  - {means: "Tengo náuseas", has: ["nausea|\\basco|ganas de (vomitar|devolver)"], reveal: open}
  - {means: "Tengo calambres", has: ["calambre"], reveal: open}
  - {means: "Me duele el abdomen", has: ["abdom|estomago|panza|barriga|vientre"], reveal: open}
  - {means: "No tengo fiebre", has: ["fiebre|calentura"], negative: true, reveal: open}
  - {means: "No tengo diarrea", has: ["diarrea"], negative: true, reveal: open}
  - {means: "No tengo tos", has: ["\\btos(o|er|ido)?\\b"], negative: true, reveal: open}
  - {means: "Mi mamá tiene hipotiroidismo", has: ["madre|mama", "tiroid"], reveal: open}
  - {means: "Tengo vitiligo desde la adolescencia", has: ["vitiligo|manchas blancas"], reveal: open}
  - {means: "No tengo alergias", has: ["alergi"], negative: true, reveal: open}
  - {means: "Soy estilista", has: ["estilista|estetica|peluquer"], reveal: open}
  - {means: "Vivo con mi esposo", has: ["esposo|marido"], reveal: open}
  - {means: "No fumo", has: ["\\bfum[aoe]|taba[cq]|cigarr"], negative: true, reveal: open}
  - {means: "Tomo complejo B diario", has: ["complejo b|vitamina"], reveal: open}
  - {means: "Se me antoja mucho la sal", has: ["\\bsal\\b|salad"], reveal: asked}
  - {means: "Se me han oscurecido las encías", has: ["\\bencias"], reveal: asked}
  - {means: "Tengo miedo de que sea cáncer", has: ["cancer"], reveal: trust}
  - {means: "La semana pasada me desmayé en el metro", has: ["desmay"], reveal: open}
  - {means: "Casi no me da hambre", has: ["hambre|apetito"], reveal: open}
  - {means: "No he tomado cortisona", has: ["cortisona|esteroide|corticoide"], negative: true, reveal: open}
  - {means: "Dejé mis clases de zumba", has: ["zumba"], reveal: open}
  - {means: "Tuve una cesárea en 2020", has: ["cesarea"], reveal: open}
  - {means: "Mi última regla fue hace tres semanas", has: ["regla|menstrua|periodo|\\bfum\\b|me bajo", "(tres|\\b3) semanas"], reveal: open}
examiner: ["addison", "hiperpotasemia", "cronologia", "busca hiperpigmentacion", "autoinmunidad", "cortisol", "datos de alarma", "sinodal|retroalimentacion"]
directions: ["maquillaje|ropa holgada", "codos|hable bajito"]
checklist: {cronologia: 1, hiperpigmentacion: 2, autoinmunidad: 2, cortisol: 3, alarma: 2}
