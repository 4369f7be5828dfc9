language: en
name: Kendra Voskuijlen
age: 34
facts:
  - {means: 'Sharp right-sided chest pain since yesterday morning', has: ['chest', 'yesterday|sharp|right'], reveal: open}
  - {means: 'Worse with a deep breath', has: ['deep|breathe in|breathing in|inhal', 'wors|hurts more'], reveal: open}
  - {means: 'Rates it 7 out of 10', has: ['\b7\b|seven', '\b10\b|\bten\b'], reveal: open}
  - {means: 'Tylenol did not help', has: ['help|relie|work|better|touch|difference|nothing|\beas', 'tylenol|acetaminophen|paracetamol'], negative: true, reveal: open}
  - {means: 'Winded walking to the mailbox', has: ['mail ?box', 'winded|breath'], reveal: open}
  - {means: 'Flew home from Seoul four days ago', has: ['seoul|korea'], reveal: open}
  - {means: 'Left calf swollen since the weekend', has: ['calf|\bleg', 'swell|swollen|puff'], reveal: asked}
  - {means: 'Works in software sales', has: ['software'], reveal: open}
  - {means: 'Lives with her boyfriend', has: ['boyfriend|partner'], reveal: open}
  - {means: 'Smokes half a pack a day', has: ['smok|cigar', 'half|pack'], reveal: open}
  - {means: 'Takes a birth control pill', has: ['birth control|contracept|the pill'], reveal: open}
  - {means: 'No drug allergies', has: ['allerg'], negative: true, reveal: open}
  - {means: 'Appendix removed in high school', has: ['append'], reveal: open}
  - {means: 'No fever', has: ['fever|temperature'], negative: true, reveal: open}
  - {means: 'Has palpitations', has: ['palpitat|heart\b.*(rac|pound|flutter|fast|skip)|(rac|pound|flutter)\w* heart'], reveal: open}
  - {means: 'Not coughing up blood', has: ['cough|hemoptysis', 'blood|hemoptysis'], negative: true, reveal: open}
  - {means: 'No wheezing', has: ['wheez'], negative: true, reveal: open}
  - {means: 'No nausea', has: ['nause|queasy|\bsick\b'], negative: true, reveal: open}
  - {means: 'Her mother had a blood clot after hip surgery', has: ['mother|\bmom', 'clot'], reveal: asked}
  - {means: 'Miscarriage two years ago', has: ['miscarr|lost a (baby|pregnancy)'], reveal: asked}
  - {means: 'Her insurance lapsed and she dreads the bill', has: ['insur|\bbill\b'], reveal: trust}
  - {means: 'No injury', has: ['injur|trauma|accident|hurt (my|her)self'], negative: true, reveal: open}
  - {means: 'Has never passed out', has: ['pass(ed)? out|faint|black(ed)? ?out'], negative: true, reveal: open}
  - {means: 'Two glasses of wine a week', has: ['\bwine'], reveal: open}
  - {means: 'No recreational drugs', has: ['recreational|street drug|illegal|illicit|(use|do) (any )?drugs'], negative: true, reveal: open}
  - {means: 'Afraid that it is a heart attack', has: ['heart attack'], reveal: open}
examiner: ['embolism', 'leiden', 'angiogram|filling defect', 'wells score|remediation']
directions: ['short phrases', '\bwince']
