language: en
name: Dennis Harbottle
age: 71
facts:
  - {means: 'Dizzy on standing for five days', has: ['dizz|light.?headed|giddy', 'five|\b5\b'], reveal: open}
  - {means: 'It settles on sitting down', has: ['\bsit|\bsat\b|seated', 'settl|better|eas|goes|pass|stop|improv|reliev|help'], reveal: open}
  - {means: 'Breathless on the stairs', has: ['breath|puff|winded', 'stair|steps'], reveal: open}
  - {means: 'Burning in the upper stomach for three weeks', has: ['burn', 'stomach|tummy|belly|abdom'], reveal: open}
  - {means: 'Has not fainted', has: ['faint|pass(ed)? out|black(ed)? ?out|conscious'], negative: true, reveal: open}
  - {means: 'No chest pain', has: ['chest'], negative: true, reveal: open}
  - {means: 'No vomiting', has: ['vomit|\bsick\b|thr[oe]w\w* up'], negative: true, reveal: open}
  - {means: 'Black, sticky stools since Sunday', has: ['black', 'stool|poo|motion|bowel|faec'], reveal: asked}
  - {means: 'No weight loss', has: ['weight'], negative: true, reveal: open}
  - {means: 'High blood pressure', has: ['blood pressure|hypertens|high bp'], reveal: open}
  - {means: 'Arthritis in both knees', has: ['arthrit', 'knee'], reveal: open}
  - {means: 'Penicillin gives him a rash', has: ['penicillin'], reveal: open}
  - {means: 'Retired bus driver', has: ['\bbus(es)?\b'], reveal: open}
  - {means: 'Lives with his wife, Maureen', has: ['wife|maureen', '\bliv|home|married'], reveal: open}
  - {means: 'Has never smoked', has: ['smok|cigar'], negative: true, reveal: open}
  - {means: 'Half a bottle of whisky most nights', has: ['whisk', 'half|bottle'], reveal: trust}
  - {means: 'Frightened of having to give up his allotment', has: ['allotment'], reveal: open}
  - {means: 'Takes ramipril 5 mg once a day', has: ['ramipril'], reveal: open}
  - {means: 'Takes atorvastatin 20 mg at night', has: ['atorvastatin'], reveal: open}
  - {means: 'Takes ibuprofen 400 mg three times a day', has: ['ibuprofen'], reveal: asked}
  - {means: 'The room does not spin', has: ['spin|vertigo|go\w* round'], negative: true, reveal: open}
  - {means: 'Has been told that he looks as white as a sheet', has: ['white|pale'], reveal: open}
  - {means: 'Rennies ease it for a short while', has: ['rennie|antacid'], reveal: open}
  - {means: 'Cataract operation in 2019', has: ['cataract'], reveal: open}
  - {means: 'His father died of a stroke', has: ['father|\bdad', 'stroke'], reveal: open}
examiner: ['duodenal|ulcer', 'hypovolaemia|crossmatch', 'postural pattern', 'elicits melaena', 'nsaid use', 'quantifies', 'endoscopy']
directions: ['in silence', 'arms of the chair']
checklist: {postural: 1, melaena: 3, nsaid: 2, alcohol: 2, endoscopy: 2}
