language: en
name: Kavitha Raghunath
age: 31
facts:
- means: He is four years old.
  has:
  - \b(4|four)\b
  - year
  reveal: open
- means: His eyes have been puffy for five days.
  has:
  - eye
  - \b(5|five)\b
  reveal: open
- means: It is worst in the morning.
  has:
  - morning
  reveal: open
- means: His feet are swollen too.
  has:
  - feet|foot
  reveal: open
- means: His urine is frothy.
  has:
  - froth|foam|bubbl
  reveal: asked
- means: No blood in urine
  has:
  - blood
  negative: true
  reveal: open
- means: No fever
  has:
  - fever|temperature
  negative: true
  reveal: open
- means: No breathing difficulty
  has:
  - breath
  negative: true
  reveal: open
- means: He had a cold two weeks back.
  has:
  - \bcold
  reveal: open
- means: He has gained two kilos.
  has:
  - kilo|kg
  reveal: open
- means: He was born by caesarean.
  has:
  - caesar|c.section
  reveal: open
- means: All his vaccines are up to date.
  has:
  - vaccin|immunis
  reveal: open
- means: No allergies
  has:
  - allerg
  negative: true
  reveal: open
- means: His grandfather is on dialysis.
  has:
  - dialysis
  reveal: open
- means: I am a tailor.
  has:
  - tailor
  reveal: open
- means: He has one elder sister.
  has:
  - sister
  reveal: open
- means: you gave him a herbal powder from a neighbour
  has:
  - herbal|powder
  reveal: trust
- means: you are worried about the cost of treatment
  has:
  - cost|afford|money
  reveal: trust
examiner:
- nephrotic
- albumin
directions:
- dupatta
