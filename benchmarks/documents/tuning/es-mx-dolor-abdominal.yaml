language: es
name: Araceli Tzompa Barrón
age: 45
facts:
  - {means: 'Dolor bajo las costillas derechas desde hace doce horas', has: ['costilla|derech', '\b12|doce'], reveal: open}
  - {means: 'Empezó tras cenar carnitas', has: ['carnitas'], reveal: open}
  - {means: 'Se recorre a la paletilla', has: ['paletilla|omoplato|escapula|espalda'], reveal: open}
  - {means: 'Intensidad de 8 sobre 10', has: ['\b8\b|ocho', '\b10\b|diez'], reveal: open}
  - {means: 'No mejoró con Buscapina', has: ['mejor|quit|calm|alivi|sirv|ayud|efecto|hizo', 'buscapina|butilhioscina'], negative: true, reveal: open}
  - {means: 'Dos episodios parecidos este año', has: ['\bdos\b|\b2\b', 'episodio|veces|ocasion|parecid'], reveal: asked}
  - {means: 'Ha vomitado', has: ['vomit|(devuelto|volvi|vuelto) el estomago'], reveal: open}
  - {means: 'Tiene escalofríos', has: ['escalofri|calosfri'], reveal: open}
  - {means: 'No tiene los ojos amarillos', has: ['amarill'], negative: true, reveal: open}
  - {means: 'No tiene la orina oscura', has: ['orin|pipi', 'oscur'], negative: true, reveal: open}
  - {means: 'No tiene diarrea', has: ['diarrea'], negative: true, reveal: open}
  - {means: 'Su madre tiene diabetes', has: ['madre|mama', '\bdm ?2|diabet|azucar'], reveal: open}
  - {means: 'Presión alta desde hace cinco años', has: ['\bhas\b|hipertens|presion', '\b5\b|cinco'], reveal: open}
  - {means: 'Toma losartán 50 mg al día', has: ['losartan'], reveal: open}
  - {means: 'Sin alergias', has: ['alergi'], negative: true, reveal: open}
  - {means: 'Última regla hace diez días', has: ['\bfum\b|regla|menstru|periodo|me bajo', '\b10\b|diez'], reveal: open}
  - {means: 'Atiende un puesto en el tianguis', has: ['tianguis|mercado'], reveal: open}
  - {means: 'No fuma', has: ['tabaquismo|tabaco|fum[aoe]|cigarr'], negative: true, reveal: open}
  - {means: 'Toma pastillas para adelgazar que le vende su comadre', has: ['adelgaz|bajar de peso|comadre'], reveal: trust}
  - {means: 'Es como un retortijón que no se quita', has: ['retorti|retorci|colico'], reveal: open}
  - {means: 'Empeora al respirar hondo', has: ['respir'], reveal: open}
  - {means: 'No le arde al orinar', has: ['\bard[eoi]', 'orin|pipi'], negative: true, reveal: open}
  - {means: 'Su padre murió de un infarto', has: ['padre|papa', '\biam\b|infarto|corazon'], reveal: open}
  - {means: 'Dos cesáreas', has: ['cesarea'], reveal: open}
  - {means: 'Vive con su esposo y sus hijos en Cholula', has: ['esposo|marido|cholula'], reveal: open}
  - {means: 'No toma alcohol', has: ['etilismo|alcohol|\bbeb[eo]\b|no tomo\W*$'], negative: true, reveal: open}
  - {means: 'Le preocupa quién cuidará a su nieto si la internan', has: ['nieto'], reveal: open}
examiner: ['colecistectomia|laparoscopica', 'colecistitis|litiasica', 'semiologia', 'colangitis', 'ultrasonido', 'interconsulta']
directions: ['en voz baja', 'encorvad']
checklist: {semiologia: 3, colangitis: 2, ultrasonido: 2, interconsulta: 1}
