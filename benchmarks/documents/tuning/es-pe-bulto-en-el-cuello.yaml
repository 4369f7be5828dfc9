language: es
name: Renzo Huamaní Paredes
age: 26
facts:
  - {means: "Tengo un bulto en el cuello desde hace tres meses", has: ["cuello", "tres|\\b3\\b|izq"], reveal: open}
  - {means: "Ha crecido hasta el tamaño de un limón", has: ["limon|creci"], reveal: open}
  - {means: "El bulto no me duele", has: ["duel|dolor"], negative: true, reveal: open}
  - {means: "Tengo fiebre por las tardes", has: ["fiebre|calentura"], reveal: open}
  - {means: "Tomé amoxicilina siete días sin mejorar", has: ["amoxicilina|antibiotico"], reveal: open}
  - {means: "Tengo menos apetito", has: ["apetito|hambre|ganas de comer"], reveal: open}
  - {means: "He bajado ocho kilos", has: ["(ocho|\\b8) ?(kilo|kg)|de peso|adelgaz"], reveal: open}
  - {means: "Tuve asma de niño", has: ["\\basma"], reveal: open}
  - {means: "Nunca me han operado", has: ["operad|operaci|operaron|cirugia|\\bqx\\b"], negative: true, reveal: open}
  - {means: "No tengo alergias a medicamentos", has: ["alergi|\\bram\\b|reaccion"], negative: true, reveal: open}
  - {means: "Mi papá tiene diabetes", has: ["padre|papa", "diabet|dm2|azucar"], reveal: open}
  - {means: "Soy mototaxista", has: ["mototaxi"], reveal: open}
  - {means: "Vivo con mi abuela", has: ["abuel"], reveal: open}
  - {means: "Sudo de noche hasta mojar el polo", has: ["\\bsud[oa]|transpir"], reveal: asked}
  - {means: "Tengo picazón en todo el cuerpo", has: ["\\bpica|picor|comezon"], reveal: asked}
  - {means: "No tengo tos", has: ["\\btos(o|er|ido)?\\b"], negative: true, reveal: asked}
  - {means: "No he tenido contacto con tuberculosis", has: ["tuberculosis|\\btbc?\\b"], negative: true, reveal: asked}
  - {means: "Tomo cuatro cervezas los sábados", has: ["cerveza|chela"], reveal: asked}
  - {means: "Nunca he fumado", has: ["\\bfum|tabaco|cigarr"], negative: true, reveal: asked}
  - {means: "Mi enamorada está embarazada", has: ["embaraz|encinta|gestando|esperando un"], reveal: trust}
  - {means: "Temo no poder pagar el tratamiento", has: ["pagar|plata|dinero|costear"], reveal: trust}
  - {means: "Estoy cansado desde hace un mes", has: ["cansa|fatiga|agotad"], reveal: open}
  - {means: "No tengo diarrea", has: ["diarrea"], negative: true, reveal: open}
  - {means: "Estudio computación", has: ["computacion|instituto"], reveal: open}
  - {means: "No he viajado este año", has: ["viaj"], negative: true, reveal: open}
  - {means: "Tengo dos gatos", has: ["\\bgat[oi]"], reveal: open}
examiner: ["linfoma|hodgkin", "biopsia", "mediastin", "descuenta puntaje|corticoides"]
directions: ["frases cortas", "chalina"]
