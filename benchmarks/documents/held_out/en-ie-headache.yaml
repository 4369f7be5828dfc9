language: en
name: Orla Devaney
age: 34
facts:
- means: She has been getting headaches for six months.
  has:
  - headache
  - \b(6|six)\b
  reveal: open
- means: They come about twice a month.
  has:
  - twice|two times
  reveal: open
- means: The pain is a throbbing behind her left eye.
  has:
  - throb|pound
  - left
  reveal: open
- means: Beforehand she sees zigzag lines for twenty minutes.
  has:
  - zig
  reveal: open
- means: She feels nauseated during an attack.
  has:
  - nause|sick|queasy
  reveal: open
- means: Lying in a dark room helps.
  has:
  - dark
  reveal: open
- means: Red wine seems to set them off.
  has:
  - wine
  reveal: open
- means: She has had no weakness in her limbs.
  has:
  - weak
  negative: true
  reveal: open
- means: Her neck is not stiff.
  has:
  - neck
  negative: true
  reveal: open
- means: She has never had a seizure.
  has:
  - seizure|\bfits?\b
  negative: true
  reveal: open
- means: The pain never wakes her at night.
  has:
  - wak|woke
  negative: true
  reveal: open
- means: She had eczema as a child.
  has:
  - eczema
  reveal: open
- means: She takes paracetamol for the attacks.
  has:
  - paracetamol
  reveal: open
- means: She has no allergies.
  has:
  - allerg
  negative: true
  reveal: open
- means: she is on the contraceptive pill
  has:
  - contracept|the pill
  reveal: asked
- means: She teaches in a primary school.
  has:
  - teach
  reveal: open
- means: She lives with her husband.
  has:
  - husband
  reveal: open
- means: she drinks five coffees a day
  has:
  - coffee
  reveal: asked
- means: her cousin died of a brain tumour
  has:
  - cousin
  reveal: trust
- means: She is hoping for a scan.
  has:
  - scan
  reveal: open
examiner:
- migraine|\baura
- oestrogen|borderline
directions:
- rub (her|my) temple
