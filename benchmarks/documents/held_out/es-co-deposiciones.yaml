language: es
name: Yolanda Cifuentes
age: 52
facts:
- means: Desde hace dos meses siente ardor en la boca del estómago.
  has:
  - ard[oe]
  - \b(2|dos)\b
  reveal: open
- means: Mejora cuando toma leche.
  has:
  - leche
  reveal: open
- means: La molestia la despierta de madrugada.
  has:
  - despiert|madrugada
  reveal: open
- means: Esta semana se ha sentido muy cansada.
  has:
  - cansa
  reveal: open
- means: desde el lunes son negras
  has:
  - negr
  reveal: asked
- means: No ha vomitado.
  has:
  - vomit
  negative: true
  reveal: open
- means: No ha perdido peso.
  has:
  - peso|adelgaz
  negative: true
  reveal: open
- means: No tiene dificultad para tragar.
  has:
  - trag|pasar
  negative: true
  reveal: open
- means: Nunca se ha desmayado.
  has:
  - desmay
  negative: true
  reveal: open
- means: Sufre de artrosis en las rodillas.
  has:
  - artrosis
  reveal: open
- means: Le sacaron la vesícula hace diez años.
  has:
  - vesicula
  reveal: open
- means: Es alérgica a la penicilina.
  has:
  - penicilina
  reveal: open
- means: toma naproxeno todos los días
  has:
  - naproxeno
  reveal: asked
- means: Trabaja como modista.
  has:
  - modist|costur
  reveal: open
- means: Vive con su hija.
  has:
  - hija
  reveal: open
- means: Fuma cinco cigarrillos diarios.
  has:
  - fum|cigarr
  reveal: open
- means: No toma licor.
  has:
  - licor|alcohol
  negative: true
  reveal: open
- means: Su padre murió de cáncer gástrico.
  has:
  - padre|papa
  - cancer
  reveal: open
- means: tiene una deuda que la angustia
  has:
  - deuda
  reveal: trust
examiner:
- ulcera
- endoscopia
directions:
- sobar
