language: es
name: Nuria Valdecantos Ruiz
age: 39
facts:
  - {means: 'Lleva cuatro meses agotada', has: ['agot|cansa|fatig|sin fuerza', 'cuatro|\b4\b'], reveal: open}
  - {means: 'Se marea al ponerse de pie', has: ['mare[aoe]', '\bpie\b|levant|incorpor'], reveal: open}
  - {means: 'Ha adelgazado seis kilos', has: ['kilo|\bkg|adelgaz|peso', 'seis|\b6\b'], reveal: open}
  - {means: 'Náuseas por las mañanas', has: ['nausea|ganas de (vomitar|devolver)|revuelt'], reveal: open}
  - {means: 'Está más morena sin tomar el sol', has: ['moren|bronce|oscur'], reveal: open}
  - {means: 'No ha tenido fiebre', has: ['fiebre|calentura'], negative: true, reveal: open}
  - {means: 'No tiene diarrea', has: ['diarrea'], negative: true, reveal: open}
  - {means: 'No se ha desmayado', has: ['desmay|conocimiento'], negative: true, reveal: open}
  - {means: 'Antojo de cosas saladas', has: ['salad|\bsal\b'], reveal: asked}
  - {means: 'No le baja la regla desde marzo', has: ['regla|menstru|periodo', 'marzo'], negative: true, reveal: asked}
  - {means: 'Hipotiroidismo desde los treinta', has: ['tiroid'], reveal: open}
  - {means: 'Sin alergias', has: ['alergi'], negative: true, reveal: open}
  - {means: 'Su madre tiene artritis reumatoide', has: ['madre|mama', 'artritis|reuma'], reveal: open}
  - {means: 'Cajera de supermercado', has: ['cajera|supermercado'], reveal: open}
  - {means: 'Vive con su hija adolescente', has: ['\bhija'], reveal: open}
  - {means: 'No fuma', has: ['fum|tabaco'], negative: true, reveal: open}
  - {means: 'Un par de cañas los sábados', has: ['\bca[nñ]as?\b|cervez'], reveal: open}
  - {means: 'Teme tener leucemia', has: ['leucemia'], reveal: trust}
  - {means: 'Toma levotiroxina 75 mcg por la mañana', has: ['levotiroxina'], reveal: open}
  - {means: 'Toma omeprazol 20 mg por la mañana', has: ['omeprazol'], reveal: open}
  - {means: 'Toma lorazepam 1 mg por la noche', has: ['lorazepam'], reveal: open}
  - {means: 'Ha perdido el apetito', has: ['apetito|hambre|ganas de comer'], reveal: open}
  - {means: 'Calambres en las piernas por la noche', has: ['calambre'], reveal: open}
  - {means: 'Sin bultos en el cuello', has: ['bulto|ganglio'], negative: true, reveal: open}
  - {means: 'Operada de apendicitis de pequeña', has: ['apendic'], reveal: open}
  - {means: 'Ha dejado las clases de zumba', has: ['zumba'], reveal: open}
  - {means: 'No ha viajado al extranjero', has: ['viaj|extranjero'], negative: true, reveal: open}
examiner: ['addison', 'cortisol', '\bacth\b', 'hiponatremia|hidrocortisona']
directions: ['cara de no entender', 'cabeza en la mano']
