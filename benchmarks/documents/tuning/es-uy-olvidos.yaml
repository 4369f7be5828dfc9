language: es
# The daughter, Mariela, speaks; the name and age are the patient's.
name: Élida Bentancur
age: 82
facts:
  - {means: "Mi madre tiene olvidos desde hace dos años", has: ["olvid|memoria", "(dos|\\b2) anos"], reveal: open}
  - {means: "Fue empeorando de a poco", has: ["empeor|peor", "poco|gradual|lent|progresiv"], reveal: open}
  - {means: "Repite las mismas preguntas", has: ["repit|repet|pregunta\\w* lo mismo"], reveal: open}
  - {means: "El mes pasado se perdió volviendo de la feria", has: ["feria|se perdio"], reveal: open}
  - {means: "Dejó la hornalla prendida dos veces", has: ["hornalla|cocina|fuego|\\bgas\\b"], reveal: open}
  - {means: "Todavía se baña sola", has: ["\\bban[ao]|ducha"], reveal: open}
  - {means: "No tuvo caídas", has: ["caida|\\bcayo|caido|\\bcae"], negative: true, reveal: open}
  - {means: "No tiene alucinaciones", has: ["alucin|\\bve cosas|visiones"], negative: true, reveal: open}
  - {means: "No tuvo fiebre", has: ["fiebre|temperatura"], negative: true, reveal: open}
  - {means: "No se le escapa la orina", has: ["orina|pichi|\\bpis\\b|incontinen"], negative: true, reveal: open}
  - {means: "Fue modista", has: ["modista|costurera"], reveal: open}
  - {means: "Enviudó en 2018", has: ["viud|2018"], reveal: open}
  - {means: "Vive en el fondo de mi casa", has: ["\\bviv", "fondo|mi casa|conmigo"], reveal: open}
  - {means: "La operaron de la vesícula", has: ["vesicula"], reveal: open}
  - {means: "No tiene alergias", has: ["alergi"], negative: true, reveal: open}
  - {means: "Acusa a la vecina de robarle la jubilación", has: ["vecina"], reveal: asked}
  - {means: "Estoy agotada de cuidarla", has: ["agotad|cansad|exhaust|no doy mas"], reveal: trust}
  - {means: "La semana pasada le grité y siento culpa", has: ["\\bgrit"], reveal: trust}
  - {means: "Toma enalapril 10 mg para la presión", has: ["enalapril"], reveal: open}
  - {means: "Toma omeprazol 20 mg para la acidez", has: ["omeprazol"], reveal: open}
  - {means: "Toma clonazepam 0,5 mg para dormir", has: ["clonazepam"], reveal: open}
  - {means: "Ya no sabe manejar la plata", has: ["plata|dinero"], reveal: open}
  - {means: "Se pone inquieta al atardecer", has: ["inquiet|nervios|agit|atardecer"], reveal: open}
  - {means: "Hizo hasta sexto de escuela", has: ["sexto|escuela|primaria"], reveal: open}
  - {means: "Nunca fumó", has: ["\\bfum|tabaco"], negative: true, reveal: open}
examiner: ["minimental", "alzheimer", "retiro gradual", "zarit"]
directions: ["reojo"]
