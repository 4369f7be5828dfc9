language: es
name: Itzel Barragán
age: 27
facts:
- means: Tienes 34 semanas de embarazo.
  has:
  - 34|treinta y cuatro
  reveal: open
- means: Es tu primer embarazo.
  has:
  - primer
  reveal: open
- means: Te duele la cabeza desde hace dos días.
  has:
  - cabeza
  - \b(2|dos)\b
  reveal: open
- means: El paracetamol no te hizo efecto.
  has:
  - paracetamol
  negative: true
  reveal: open
- means: El bebé se mueve bien.
  has:
  - muev|mover|movimiento
  reveal: open
- means: Ve lucecitas
  has:
  - luce|destello
  reveal: open
- means: Zumbido de oídos
  has:
  - zumb
  reveal: open
- means: Sin sangrado
  has:
  - sangr
  negative: true
  reveal: open
- means: Sin contracciones
  has:
  - contracci
  negative: true
  reveal: open
- means: Manos hinchadas
  has:
  - manos
  reveal: open
- means: Sin fiebre
  has:
  - fiebre|calentura
  negative: true
  reveal: open
- means: Tomas ácido fólico.
  has:
  - folico
  reveal: open
- means: No eres alérgica a nada.
  has:
  - alergi
  negative: true
  reveal: open
- means: Tu mamá es diabética.
  has:
  - diabet|azucar
  reveal: open
- means: Atiendes una papelería.
  has:
  - papeleria
  reveal: open
- means: Vives con tus suegros.
  has:
  - suegr
  reveal: open
- means: faltaste a las últimas dos citas
  has:
  - \bcitas|consultas|controles
  reveal: asked
- means: tu esposo te quita el dinero
  has:
  - dinero
  reveal: trust
examiner:
- preeclampsia
- proteinuria
directions:
- entrec[ie]+rr
