# The name and age are those of the parent, whom the actor plays.
language: es
name: Javiera Huenchullán Soto
age: 24
facts:
  - {means: 'Su hija Emilia tiene dos meses', has: ['(\bdos|\b2) meses'], reveal: open}
  - {means: 'Ataques de tos hace diez días', has: ['\btos', 'diez|\b10\b'], reveal: open}
  - {means: 'Partió con romadizo', has: ['romadizo|moco|moqu|resfri'], reveal: open}
  - {means: 'Vomita después de toser', has: ['vomit|devuelve'], reveal: open}
  - {means: 'Toma la mitad de la leche', has: ['mitad', 'leche|toma|mama'], reveal: open}
  - {means: 'Anoche se le pusieron los labios morados', has: ['labio', 'morad|azul'], reveal: asked}
  - {means: 'No ha tenido fiebre', has: ['fiebre|temperatura'], negative: true, reveal: open}
  - {means: 'No le silba el pecho', has: ['silb|sibilan|\bpito'], negative: true, reveal: open}
  - {means: 'No tiene diarrea', has: ['diarrea'], negative: true, reveal: open}
  - {means: 'No ha convulsionado', has: ['convuls'], negative: true, reveal: open}
  - {means: 'Nació de término por parto normal', has: ['termino|parto'], reveal: open}
  - {means: 'No tiene alergias', has: ['alergi'], negative: true, reveal: open}
  - {means: 'Recibe vitamina D en gotas', has: ['vitamina'], reveal: open}
  - {means: 'La madre no se vacunó en el embarazo', has: ['vacun', 'embaraz'], negative: true, reveal: trust}
  - {means: 'Viven de allegadas donde la suegra', has: ['allegad|suegra'], reveal: open}
  - {means: 'Calefaccionan con estufa a parafina', has: ['parafina|estufa'], reveal: open}
  - {means: 'La madre estudia contabilidad', has: ['contab'], reveal: open}
  - {means: 'El papá lleva un mes tosiendo', has: ['papa|padre|pareja', '\btos'], reveal: asked}
  - {means: 'Teme que sea neumonía', has: ['neumonia|pulmonia'], reveal: open}
  - {means: 'Entre ataques se ve tranquila', has: ['\bentre\b', 'tranquil|bien|normal'], reveal: open}
  - {means: 'Moja cuatro pañales al día', has: ['pa[nñ]al'], reveal: open}
  - {means: 'Le ha dado agüita de manzanilla', has: ['manzanilla'], reveal: open}
  - {means: 'Pesó tres kilos y medio al nacer', has: ['kilo|\bkg'], reveal: open}
  - {means: 'Nunca ha estado hospitalizada', has: ['hospital|internada|internaron'], negative: true, reveal: open}
  - {means: 'Nadie fuma en la casa', has: ['fum|cigarr'], negative: true, reveal: open}
  - {means: 'No va a la sala cuna', has: ['sala cuna|jardin|guarderia'], negative: true, reveal: open}
examiner: ['coqueluche', 'caso indice', 'azitromicina', 'pesquisa', 'revisa inmunizaciones', 'emocionalmente']
directions: ['atropell', 'mu[nñ]eco', 'baj\w+ la mirada']
checklist: {apneas: 3, inmunizaciones: 2, emocionalmente: 1}
