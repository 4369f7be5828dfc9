language: es
name: Eusebio Larrañeta
age: 73
facts:
  - {means: "Me duelen los dos hombros desde hace seis semanas", has: ["hombro", "seis|\\b6\\b|mes y medio"], reveal: open}
  - {means: "Me duelen las caderas", has: ["cadera"], reveal: open}
  - {means: "Por las mañanas estoy rígido más de una hora", has: ["rigid|agarrot|tieso|entumec", "manana|hora|levant"], reveal: open}
  - {means: "No puedo levantar los brazos para peinarme", has: ["pein|(levantar|subir) los brazos"], reveal: open}
  - {means: "El dolor me despierta por la noche", has: ["desp(ie|e)rt|dormir", "noche|dolor"], reveal: open}
  - {means: "El paracetamol apenas me alivia", has: ["paracetamol"], reveal: open}
  - {means: "No me he dado ningún golpe", has: ["ningun golpe|golpead|(dado|di|sin) (un )?golpe|traumatis"], negative: true, reveal: open}
  - {means: "No he tenido fiebre", has: ["fiebre|calentura"], negative: true, reveal: open}
  - {means: "No tengo las manos hinchadas", has: ["hinch|inflam", "manos"], negative: true, reveal: open}
  - {means: "He adelgazado tres kilos", has: ["adelgaz|\\bpeso|kilos|\\bkg"], reveal: asked}
  - {means: "No me duele la cabeza", has: ["cabeza|cefalea"], negative: true, reveal: asked}
  - {means: "No he notado cambios en la vista", has: ["\\bvista\\b|vision|\\bveo\\b"], negative: true, reveal: asked}
  - {means: "No me duele la mandíbula al masticar", has: ["mandibula|mastic"], negative: true, reveal: asked}
  - {means: "Soy diabético desde hace diez años", has: ["diabet|azucar", "diez|\\b10\\b"], reveal: open}
  - {means: "Tomo metformina con la cena", has: ["metformina"], reveal: open}
  - {means: "Soy alérgico a las sulfamidas", has: ["sulfa"], reveal: open}
  - {means: "Fui tornero hasta jubilarme", has: ["tornero"], reveal: open}
  - {means: "Dejé de fumar en 1998", has: ["\\bfum|tabaco|exfum", "\\bdej|98|exfum"], reveal: open}
  - {means: "Bebo un vaso de vino con la comida", has: ["\\bvino\\b"], reveal: open}
  - {means: "Cuido de mi mujer, que sufrió un ictus", has: ["mujer|esposa", "cuid|ictus"], reveal: open}
  - {means: "Temo acabar en silla de ruedas", has: ["silla de ruedas"], reveal: trust}
  - {means: "He tenido que abandonar el huerto", has: ["huert"], reveal: open}
  - {means: "La fisioterapia no me sirvió", has: ["fisio"], reveal: open}
  - {means: "Mi hija vive en Tudela", has: ["\\bhija|tudela"], reveal: open}
  - {means: "Mi padre tenía gota", has: ["\\bgota\\b"], reveal: open}
examiner: ["polimialgia", "prednisona", "arteritis|celulas gigantes", "reactantes"]
directions: ["chaqueta|entre despacio"]
