language: es
name: Fabián Scarpatti
age: 44
facts:
- means: Me empezó hace cuatro horas.
  has:
  - \b(4|cuatro)\b
  - hora
  reveal: open
- means: Me duele la cintura del lado izquierdo.
  has:
  - cintura|espalda
  - izquierd
  reveal: open
- means: Se me corre a la ingle.
  has:
  - ingle
  reveal: open
- means: Va y viene en oleadas.
  has:
  - oleada|va y viene
  reveal: open
- means: Es un nueve sobre diez.
  has:
  - \b(9|nueve)\b
  reveal: open
- means: Hice pis rosado.
  has:
  - rosad
  reveal: asked
- means: Tomo mate todo el día.
  has:
  - \bmate
  reveal: open
- means: Tengo miedo de que sea cáncer.
  has:
  - cancer
  reveal: trust
- means: Vómitos
  has:
  - vomit
  reveal: open
- means: Sin fiebre
  has:
  - fiebre
  negative: true
  reveal: open
- means: Sin ardor
  has:
  - ard[oe]
  negative: true
  reveal: open
- means: Sin diarrea
  has:
  - diarrea
  negative: true
  reveal: open
- means: Sudoración
  has:
  - sud[oa]|transpir
  reveal: open
- means: gota, dx 2019.
  has:
  - \bgota
  reveal: open
- means: apendicectomía.
  has:
  - apendic
  reveal: open
- means: allopurinol 100 mg c/24 h VO.
  has:
  - al+opurinol
  reveal: open
- means: dipirona (ronchas).
  has:
  - dipirona
  reveal: open
- means: TBQ (-).
  has:
  - tbq|fum|tabaco
  negative: true
  reveal: open
- means: padre c/ IAM a los 60.
  has:
  - padre|papa
  - iam|infarto
  reveal: open
- means: Trabaja de colectivero.
  has:
  - colectiv
  reveal: open
examiner:
- litiasis
- hidronefrosis
- endovenosa
directions:
- de postura
- con el puno
