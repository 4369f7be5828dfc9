language: en
name: Aoife Mulqueeney
age: 29
facts:
  - {means: 'Heart racing for two months', has: ['heart|palpitat', 'two|\b2\b'], reveal: open}
  - {means: 'Has lost a stone despite eating more', has: ['\bstone\b|weight'], reveal: open}
  - {means: 'Her hands shake', has: ['hand', 'shak|trem'], reveal: open}
  - {means: 'Always too warm', has: ['warm|\bhot\b|\bheat\b'], reveal: open}
  - {means: 'Sleeps about four hours a night', has: ['sleep|slept', 'four|\b4\b'], reveal: open}
  - {means: 'Gritty eyes', has: ['\beye', 'grit|sand'], reveal: open}
  - {means: 'Bowels move three times a day', has: ['bowel|poo|toilet|stool', 'three|\b3\b'], reveal: asked}
  - {means: 'Periods have become lighter', has: ['period', 'light'], reveal: asked}
  - {means: 'No chest pain', has: ['chest'], negative: true, reveal: open}
  - {means: 'No blackouts', has: ['black(ed)?.?out|faint|pass(ed)? out'], negative: true, reveal: open}
  - {means: 'No trouble swallowing', has: ['swallow'], negative: true, reveal: open}
  - {means: 'No double vision', has: ['double'], negative: true, reveal: open}
  - {means: 'Has coeliac disease', has: ['co?eliac'], reveal: open}
  - {means: 'Her aunt has vitiligo', has: ['aunt', 'vitiligo|patches'], reveal: open}
  - {means: 'Takes folic acid daily', has: ['folic'], reveal: open}
  - {means: 'No allergies', has: ['allerg'], negative: true, reveal: open}
  - {means: 'Primary school teacher', has: ['teach'], reveal: open}
  - {means: 'Four pints of cider at the weekend', has: ['cider|pint'], reveal: open}
  - {means: 'Does not smoke', has: ['smok|cigar'], negative: true, reveal: open}
  - {means: 'Has been taking her sister''s Xanax', has: ['xanax|alprazolam'], reveal: trust}
  - {means: 'Trying for a baby', has: ['baby|pregnan|conceiv'], reveal: asked}
  - {means: 'Has been snapping at everyone', has: ['snap|irritab|temper\b|cranky'], reveal: open}
  - {means: 'Her hair is coming out', has: ['\bhair'], reveal: open}
  - {means: 'Tonsils out at nine', has: ['tonsil'], reveal: open}
  - {means: 'Rents a house with her fiancé, Cathal', has: ['fiance|cathal'], reveal: open}
  - {means: 'Two coffees a day', has: ['coffee'], reveal: open}
examiner: ['graves', 'orbitopathy', 'carbimazole|teratogenic', '\btfts\b|receptor antibodies', 'panic disorder|clear fail']
directions: ['between topics', 'tap\w* (your|my|her) foot', 'leaflet']
