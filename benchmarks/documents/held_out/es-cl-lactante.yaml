language: es
name: Camila Oyarzún
age: 26
facts:
- means: Tiene cinco meses.
  has:
  - \b(5|cinco)\b
  - mes
  reveal: open
- means: Partió con mocos hace tres días.
  has:
  - moco
  reveal: open
- means: Tose más en la noche.
  has:
  - \btos
  reveal: open
- means: Le silba el pecho desde ayer.
  has:
  - silb
  reveal: open
- means: Tuvo 38 grados.
  has:
  - 38|treinta y ocho
  reveal: open
- means: No se ha puesto morado
  has:
  - morad|azul
  negative: true
  reveal: open
- means: Sin vómitos
  has:
  - vomit
  negative: true
  reveal: open
- means: Sin diarrea
  has:
  - diarrea
  negative: true
  reveal: open
- means: Toma la mitad de la mamadera.
  has:
  - mitad
  reveal: open
- means: Moja menos pañales.
  has:
  - panal
  reveal: asked
- means: Nació a las 35 semanas.
  has:
  - 35|treinta y cinco
  reveal: open
- means: Tiene las vacunas al día.
  has:
  - vacuna
  reveal: open
- means: Sin alergias
  has:
  - alergi
  negative: true
  reveal: open
- means: Le di paracetamol en gotas.
  has:
  - paracetamol
  reveal: open
- means: Su hermana está resfriada.
  has:
  - hermana
  reveal: open
- means: El papá tiene asma.
  has:
  - asma
  reveal: open
- means: Usamos estufa a leña.
  has:
  - lena|estufa
  reveal: open
- means: usted fuma dentro de la casa
  has:
  - fum
  reveal: trust
examiner:
- bronquiolitis
- sincicial
directions:
- muneco
