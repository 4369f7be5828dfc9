language: es
name: Eusebio Larrañaga
age: 74
facts:
- means: Ayer se desmayó subiendo una cuesta.
  has:
  - desmay|conocimiento
  - ayer|cuesta
  reveal: open
- means: Se recuperó en un minuto.
  has:
  - minuto
  reveal: open
- means: Desde hace seis meses se ahoga en las escaleras.
  has:
  - escalera
  reveal: open
- means: Nota opresión en el pecho al caminar deprisa.
  has:
  - pecho
  reveal: open
- means: No tuvo palpitaciones.
  has:
  - palpitac
  negative: true
  reveal: open
- means: No se mordió la lengua.
  has:
  - lengua
  negative: true
  reveal: open
- means: No se le hinchan los tobillos.
  has:
  - tobillo
  negative: true
  reveal: open
- means: HTA.
  has:
  - hta|hipertens|tension
  reveal: open
- means: Operado de hernia inguinal.
  has:
  - hernia
  reveal: open
- means: No RAMC.
  has:
  - ramc|alergi
  negative: true
  reveal: open
- means: Su hermano murió de repente.
  has:
  - hermano
  reveal: open
- means: Es tornero jubilado.
  has:
  - tornero
  reveal: open
- means: Vive con su mujer.
  has:
  - mujer|esposa
  reveal: open
- means: Dejó de fumar hace veinte años.
  has:
  - fum|tabaco
  reveal: open
- means: Toma dos vasos de vino al día.
  has:
  - vino
  reveal: asked
- means: Sigue conduciendo.
  has:
  - conduc|conduz
  reveal: asked
- means: teme no poder cuidar de su nieta
  has:
  - nieta
  reveal: trust
- means: Enalapril, 10 mg, 1-0-0
  has:
  - enalapril
  reveal: open
- means: Simvastatina, 20 mg, 0-0-1
  has:
  - simvastatina
  reveal: open
examiner:
- estenosis
- ecocardiograma
directions:
- boina
checklist:
  desencadenantes: 2
  familiares: 1
  preocupaciones: 2
