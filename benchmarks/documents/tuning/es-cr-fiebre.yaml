language: es
name: Greivin Solís Araya
age: 41
facts:
  - {means: "Tengo fiebre desde hace cuatro días", has: ["calentura|fiebre", "cuatro|\\b4\\b"], reveal: open}
  - {means: "Me dan escalofríos", has: ["escalofrio|tirit"], reveal: open}
  - {means: "Me duelen las pantorrillas", has: ["pantorrilla|gemelos|piernas"], reveal: open}
  - {means: "Me duele la cabeza", has: ["cabeza|cefalea|jupa"], reveal: open}
  - {means: "Tengo los ojos rojos", has: ["\\bojos", "\\broj|enrojec|colorad"], reveal: open}
  - {means: "Mi orina es oscura", has: ["orin", "oscur"], reveal: asked}
  - {means: "No tengo tos", has: ["\\btos(o|er|ido)?\\b"], negative: true, reveal: open}
  - {means: "No tengo sarpullido", has: ["sa[rl]pullido|brote|roncha|erupcion"], negative: true, reveal: open}
  - {means: "No he tenido sangrados", has: ["sangr"], negative: true, reveal: open}
  - {means: "No tengo diarrea", has: ["diarrea"], negative: true, reveal: open}
  - {means: "Soy peón en una bananera", has: ["banan|\\bpeon"], reveal: open}
  - {means: "Me metí descalzo en el agua de la inundación", has: ["inunda|descalzo"], reveal: asked}
  - {means: "Hay ratas en la bodega", has: ["\\bratas?\\b|raton|roedor"], reveal: asked}
  - {means: "Tuve dengue en 2019", has: ["dengue"], reveal: open}
  - {means: "Tomo acetaminofén", has: ["acetaminofen|paracetamol"], reveal: open}
  - {means: "No tengo alergias", has: ["alergi"], negative: true, reveal: open}
  - {means: "Vivo con mi señora y dos chiquitos", has: ["\\bviv", "senora|esposa|mujer|chiquitos|hijos"], reveal: open}
  - {means: "Tomo media botella de guaro cada noche", has: ["guaro|media botella"], reveal: trust}
  - {means: "Me da miedo que me despidan", has: ["desp[ie]d|perder (el|mi) (trabajo|brete|empleo)|me eche"], reveal: trust}
  - {means: "Ayer vomité dos veces", has: ["vomit"], reveal: open}
  - {means: "Tengo una cortada en el pie derecho", has: ["cortad|\\bcorte\\b|herida"], reveal: open}
  - {means: "Nadie más está enfermo en casa", has: ["enferm", "casa|nadie|familia"], negative: true, reveal: open}
  - {means: "Nunca he fumado", has: ["\\bfum|tabaco|cigarr"], negative: true, reveal: open}
examiner: ["leptospirosis", "creatinina", "sindrome febril", "nexo epidemiologico", "doxiciclina", "notificacion obligatoria"]
directions: ["botas de hule", "frotese|frot\\w+ los brazos", "mueca", "baj[eo] la mirada"]
checklist: {febril: 2, epidemiologico: 3, doxiciclina: 2, notificacion: 1}
