language: en
name: Norman Thackray
age: 76
facts:
- means: You have been dizzy for three weeks.
  has:
  - dizz|light.?head
  - \b(3|three)\b
  reveal: open
- means: It comes on when you stand up.
  has:
  - stand|get(ting)? up
  reveal: open
- means: It passes within a minute.
  has:
  - minute
  reveal: open
- means: On Sunday you fell in the kitchen.
  has:
  - fell|fall
  - kitchen|sunday
  reveal: open
- means: You did not hit your head.
  has:
  - \bhead\b
  - hit|bang|knock|bump
  negative: true
  reveal: open
- means: The room does not spin.
  has:
  - spin|go round
  negative: true
  reveal: open
- means: No chest pain.
  has:
  - chest
  negative: true
  reveal: open
- means: No palpitations.
  has:
  - palpitat|racing|flutter|pound
  negative: true
  reveal: open
- means: You drink just two cups of tea a day.
  has:
  - \btea\b
  reveal: asked
- means: You have a whisky at bedtime.
  has:
  - whisk
  reveal: asked
- means: Enlarged prostate.
  has:
  - prostate
  reveal: open
- means: HTN for ten years.
  has:
  - htn|hypertension|blood pressure
  reveal: open
- means: NKDA.
  has:
  - nkda|allerg
  negative: true
  reveal: open
- means: You are a retired postman.
  has:
  - postman|post office
  reveal: open
- means: You live alone.
  has:
  - alone|own|myself
  reveal: open
- means: You have never smoked.
  has:
  - smok
  negative: true
  reveal: open
- means: Your father died of a stroke.
  has:
  - father|dad
  - stroke
  reveal: open
- means: you fear being put in a care home
  has:
  - care home|nursing home|in a home
  reveal: trust
- means: Tamsulosin, 400 micrograms, OD, started last month
  has:
  - tamsulosin
  reveal: open
- means: Ramipril, 5 mg, OD
  has:
  - ramipril
  reveal: open
examiner:
- postural hypotension
- reconciliation
directions:
- grip the chair
checklist:
  triggers: 2
  red flags: 3
  concerns: 1
