language: en
name: Lucille Gaudreau
age: 63
facts:
- means: Three days ago you began seeing flashes of light.
  has:
  - flash
  reveal: open
- means: Then came a shower of floaters.
  has:
  - floater|specks|spots
  reveal: open
- means: Since this morning a curtain has covered part of your right eye.
  has:
  - curtain|shadow
  reveal: open
- means: You can still read the newspaper.
  has:
  - \bread
  reveal: open
- means: Your left eye is fine.
  has:
  - left
  reveal: open
- means: The eye is not painful.
  has:
  - pain|hurt|sore
  negative: true
  reveal: open
- means: There is no redness.
  has:
  - \bred(ness)?\b
  negative: true
  reveal: open
- means: You have had no headache.
  has:
  - headache
  negative: true
  reveal: open
- means: You do not have diabetes.
  has:
  - diabet
  negative: true
  reveal: open
- means: You have been very nearsighted since childhood.
  has:
  - near.?sight|short.?sight
  reveal: open
- means: You had cataract surgery last spring.
  has:
  - cataract
  reveal: open
- means: You take levothyroxine every morning.
  has:
  - levothyrox
  reveal: open
- means: Codeine makes you vomit.
  has:
  - codeine
  reveal: open
- means: You are a retired librarian.
  has:
  - librar
  reveal: open
- means: You quit smoking twenty years ago.
  has:
  - smok
  reveal: open
- means: Your brother has glaucoma.
  has:
  - glaucoma
  reveal: open
- means: a pickleball hit your face last week
  has:
  - pickleball
  reveal: asked
- means: you drove yourself
  has:
  - drove|driv
  reveal: asked
- means: you are the only caregiver for your husband
  has:
  - husband
  reveal: trust
examiner:
- detachment
- vitrectomy
directions:
- cover one eye
