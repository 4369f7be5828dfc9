language: es
name: Osvaldo Brignardello
age: 69
facts:
  - {means: 'Le falta el aire al caminar desde hace tres semanas', has: ['aire|ahog|agit|respir', 'camin|semanas'], reveal: open}
  - {means: 'Duerme con tres almohadas', has: ['almohad'], reveal: open}
  - {means: 'Tobillos hinchados', has: ['tobillo', 'hinch|inflam'], reveal: open}
  - {means: 'Aumentó cuatro kilos', has: ['kilo|\bkg|peso', 'cuatro|\b4\b'], reveal: open}
  - {means: 'Tos seca al acostarse', has: ['\btos'], reveal: open}
  - {means: 'No le duele el pecho', has: ['pecho'], negative: true, reveal: open}
  - {means: 'No tuvo fiebre', has: ['fiebre|temperatura'], negative: true, reveal: open}
  - {means: 'Sin palpitaciones', has: ['palpit|taquicard'], negative: true, reveal: open}
  - {means: 'Infarto en 2018', has: ['infarto|ataque', '2018|dieciocho'], reveal: open}
  - {means: 'Es hipertenso', has: ['hipertens|presion'], reveal: open}
  - {means: 'Toma enalapril 10 mg cada doce horas', has: ['enalapril'], reveal: open}
  - {means: 'Toma una aspirineta con el almuerzo', has: ['aspirin'], reveal: open}
  - {means: 'Sin alergias', has: ['alergi'], negative: true, reveal: open}
  - {means: 'Su padre falleció de un ACV', has: ['papa|padre|viejo', '\bacv\b|derrame|cerebr|ictus'], reveal: open}
  - {means: 'Colectivero jubilado', has: ['colectiv'], reveal: open}
  - {means: 'Vive solo en Lanús', has: ['\bviv', '\bsolo\b|lanus'], reveal: open}
  - {means: 'Dejó el cigarrillo hace seis años', has: ['cigarr|fum|pucho|tabaco', 'seis|\b6\b'], reveal: open}
  - {means: 'Come fiambre casi todos los días', has: ['fiambre|embutido'], reveal: asked}
  - {means: 'Toma diclofenac por la cintura', has: ['diclofenac'], reveal: asked}
  - {means: 'Hace un mes que no compra la furosemida por falta de plata', has: ['furosemida'], reveal: trust}
  - {means: 'Se despertó de madrugada y tuvo que abrir la ventana', has: ['ventana|madrugada'], reveal: open}
  - {means: 'Hace menos pis que antes', has: ['\bpis\b|orin', 'menos|poco'], reveal: open}
  - {means: 'Nunca se desmayó', has: ['desmay|conocimiento'], negative: true, reveal: open}
  - {means: 'Su hija lo visita los domingos', has: ['\bhija'], reveal: open}
  - {means: 'Un vaso de vino con soda en la cena', has: ['\bvino\b', 'vaso|soda|cena'], reveal: open}
examiner: ['insuficiencia cardiaca|descompensada', 'eyeccion', 'internacion|endovenoso', 'desaprueba|desencadenante']
directions: ['una pausa', 'cruz\w+ de brazos']
