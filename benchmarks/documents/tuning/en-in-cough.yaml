language: en
name: Raghunath Salvekar
age: 42
facts:
  - {means: 'Cough for six weeks', has: ['cough', '\b6\b|\bsix\b'], reveal: open}
  - {means: 'Brings up about two spoonfuls of yellow phlegm a day', has: ['yellow', 'expector|phlegm|sputum|mucus|spoon'], reveal: open}
  - {means: 'Low fever that rises in the evening', has: ['fever|temperature', 'evening'], reveal: open}
  - {means: 'Has lost 5 kg', has: ['\bwt\b|weight|los[ts]', '\b5 ?k|five'], reveal: open}
  - {means: 'Coughed up streaks of blood twice', has: ['blood', 'streak|cough'], reveal: asked}
  - {means: 'Night sweats', has: ['sweat'], reveal: open}
  - {means: 'Loss of appetite', has: ['appetite|hungry|feel like eating|off (my|his) food'], reveal: open}
  - {means: 'No breathlessness', has: ['breath'], negative: true, reveal: open}
  - {means: 'No chest pain', has: ['chest'], negative: true, reveal: open}
  - {means: 'No hoarseness', has: ['hoars|voice'], negative: true, reveal: open}
  - {means: 'Diabetes for four years', has: ['\bdm\b|diabet|sugar', '\b4\b|four'], reveal: open}
  - {means: 'No high blood pressure', has: ['\bhtn\b|hypertens|blood pressure|\bbp\b'], negative: true, reveal: open}
  - {means: 'No known drug allergies', has: ['nkda|allerg'], negative: true, reveal: open}
  - {means: 'Takes metformin 500 mg twice a day', has: ['metformin'], reveal: open}
  - {means: 'Power-loom worker', has: ['loom'], reveal: open}
  - {means: 'Smokes 15 bidis a day', has: ['bidi|beedi', '\b15\b|fifteen'], reveal: open}
  - {means: 'Does not drink alcohol', has: ['alcohol|drink'], negative: true, reveal: open}
  - {means: 'Lives in a one-room chawl with his wife and two children', has: ['chawl|(one|1|single).room|wife'], reveal: open}
  - {means: 'His elder brother was treated for TB last year', has: ['brother', '\btb\b|tubercul'], reveal: trust}
  - {means: 'Tires easily by the afternoon', has: ['\btire|fatigue|exhaust'], reveal: open}
  - {means: 'Took antibiotics from the chemist for a week', has: ['antibiotic'], reveal: open}
  - {means: 'No swelling in the neck', has: ['swell|swollen|lump', 'neck'], negative: true, reveal: open}
  - {means: 'Chews gutkha after meals', has: ['gutk'], reveal: open}
  - {means: 'Vegetarian', has: ['vegetarian|\bveg\b|meat'], reveal: open}
  - {means: 'Worried that he will lose his job', has: ['\bjob\b|sack|fired', 'remov|\blos[ei]|sack|fire|worr|afraid'], reveal: open}
examiner: ['cavity', 'koch', 'introduces self', 'duration of complaints', 'enquires about', 'contact history', 'cbnaat']
directions: ['not prompt', 'handkerchief']
checklist: {introduces: 0.5, duration: 1, haemoptysis: 1, contact: 1.5, cbnaat: 1}
