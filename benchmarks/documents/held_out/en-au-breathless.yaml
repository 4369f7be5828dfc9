language: en
name: Tegan Marlowe
age: 29
facts:
- means: The breathlessness started suddenly yesterday morning.
  has:
  - breath
  - yesterday
  reveal: open
- means: You have a sharp pain in the right side of your chest.
  has:
  - chest
  - right
  reveal: open
- means: It is worse when you breathe in deeply.
  has:
  - worse
  - deep
  reveal: open
- means: You rate it six out of ten.
  has:
  - \b(6|six)\b
  reveal: open
- means: No fever
  has:
  - fever|temperature
  negative: true
  reveal: open
- means: No wheeze
  has:
  - wheez
  negative: true
  reveal: open
- means: Dry cough
  has:
  - cough
  reveal: open
- means: No fainting
  has:
  - faint|passed out
  negative: true
  reveal: open
- means: Swollen left calf
  has:
  - calf|\bleg
  reveal: open
- means: No vomiting
  has:
  - vomit|throw|been sick
  negative: true
  reveal: open
- means: You had your tonsils out as a child.
  has:
  - tonsil
  reveal: open
- means: You take the contraceptive pill.
  has:
  - contracept|the pill|birth control
  reveal: open
- means: Penicillin gives you a rash.
  has:
  - penicillin
  reveal: open
- means: You work as a florist.
  has:
  - florist|flower
  reveal: open
- means: You live with your sister.
  has:
  - sister
  reveal: open
- means: You smoke five cigarettes a day.
  has:
  - smok|cigarette
  - \b(5|five)\b
  reveal: open
- means: you flew home from Rome on Monday
  has:
  - rome|flew|flight
  reveal: asked
- means: your mum had a clot after surgery
  has:
  - mum|mother
  - clot
  reveal: asked
- means: you are scared of dying in your sleep
  has:
  - dying|\bdie\b
  reveal: trust
examiner:
- wells|ctpa
- embolism
directions:
- short bursts
