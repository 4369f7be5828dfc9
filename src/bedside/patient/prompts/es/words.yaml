# The closed classes of words that code needs, to compare two sentences. Lower case, with no accents.
small: >-
  a ademas al algo algun alguna algunas algunos asi bien bueno como con cual cuando de del desde doctor doctora donde
  e el ella ellos en entonces era es esa ese eso esta estan este esto estoy fue ha hace han has hay he la las le les
  lo los mas me mi mis muy nos o para pero por pues que se si son soy su sus tambien te tenido tengo tiene tienes tu
  tus u un una unas unos usted y ya yo
negators: >-
  no nunca jamas ni nada nadie ningun ninguna ninguno tampoco sin niega niego negativo niegan negado negados negadas
  negativa negativos ausente ausentes namc afebril
# Beside a negator, these make a label that denies its whole list: "Not present:".
present: presenta presentes refiere sintomas pertinentes paciente
contrasts: pero aunque sino salvo excepto
joiners: y e o u ni
assent: si exacto correcto claro
question: que q cuando donde cual cuales quien como cuanto cuanta cuantos cuantas
# How a ticked and an empty box are read out.
ticks: [sí, no]
sides: {izquierdo: left, izquierda: left, izquierdos: left, izquierdas: left, derecho: right, derecha: right,
  derechos: right, derechas: right}
unsure_sides: ""
determiners: ""
units: {minute: minuto minutos min, hour: hora horas h, day: dia dias, week: semana semanas sem, month: mes meses,
  year: ano anos, mg: mg miligramos, mcg: mcg microgramos ug μg, g: g gramos, ml: ml, kg: kg kilos kilo kilogramos,
  lb: libras}
numbers: {cero: 0, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
  once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18,
  diecinueve: 19, veinte: 20, veintiun: 21, veintiuno: 21, veintidos: 22, veintitres: 23, veinticuatro: 24,
  veinticinco: 25, veintiseis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40,
  cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200,
  trescientos: 300, cuatrocientos: 400, quinientos: 500, seiscientos: 600, ochocientos: 800, mil: 1000,
  setecientos: 700, novecientos: 900}
number_joiner: y
one: un una
