language: en
name: Darnell Whitcomb
age: 47
facts:
- means: The pain started last night.
  has:
  - last night
  reveal: open
- means: It's in my upper belly.
  has:
  - upper|top of
  reveal: open
- means: It goes through to my back.
  has:
  - \bback\b
  reveal: open
- means: It's an eight out of ten.
  has:
  - \b(8|eight)\b
  reveal: open
- means: Eating makes it worse.
  has:
  - \beat|food
  - worse
  reveal: open
- means: Tums didn't help.
  has:
  - tums|antacid
  negative: true
  reveal: open
- means: I threw up three times.
  has:
  - thr[eo]w|vomit
  - \b(3|three)\b
  reveal: open
- means: I drink a pint of vodka every day.
  has:
  - vodka
  reveal: trust
- means: I smoke marijuana on weekends.
  has:
  - marijuana|weed|cannabis
  reveal: asked
- means: I was laid off from the warehouse in May.
  has:
  - laid off|warehouse
  reveal: open
- means: Sweating
  has:
  - sweat
  reveal: open
- means: No diarrhea
  has:
  - diarrh|loose
  negative: true
  reveal: open
- means: No black stools
  has:
  - black|tarry
  negative: true
  reveal: open
- means: No yellow eyes
  has:
  - yellow|jaundice
  negative: true
  reveal: open
- means: Bloating
  has:
  - bloat
  reveal: open
- means: GERD.
  has:
  - gerd|reflux|heartburn
  reveal: open
- means: s/p appendectomy 2004.
  has:
  - append
  reveal: open
- means: omeprazole 20 mg PO daily.
  has:
  - omeprazole
  reveal: open
- means: sulfa (hives).
  has:
  - sulfa
  reveal: open
- means: mother w/ T2DM.
  has:
  - mother|mom
  - t2dm|diabet
  reveal: open
- means: Divorced.
  has:
  - divorc
  reveal: open
examiner:
- pancreatitis
- lipase
- resuscitation
directions:
- on (your|my) knees
- flat hand
- at the floor
