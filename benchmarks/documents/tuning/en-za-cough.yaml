language: en
name: Sibusiso Mahlaba
age: 38
facts:
  - {means: "I have had a cough for six weeks", has: ["cough", "(six|\\b6) weeks|6/52|month and a half"], reveal: open}
  - {means: "My phlegm is yellow", has: ["yellow"], reveal: open}
  - {means: "I have lost about 7 kg", has: ["(seven|\\b7) ?(kg|kilo)|weight"], reveal: open}
  - {means: "Syrup from the chemist did not help", has: ["syrup|cough (mixture|medicine)"], reveal: open}
  - {means: "I had my appendix out in 2009", has: ["appendi"], reveal: open}
  - {means: "No diabetes", has: ["diabet|\\bdm\\b|sugar"], negative: true, reveal: open}
  - {means: "No asthma", has: ["asthma"], negative: true, reveal: open}
  - {means: "I take Panado when needed", has: ["panado|paracetamol"], reveal: open}
  - {means: "No drug allergies", has: ["allerg|nkda"], negative: true, reveal: open}
  - {means: "I have been a gold miner for twelve years", has: ["\\bminer|\\bmining|gold|the mines?\\b"], reveal: open}
  - {means: "I stay in a hostel", has: ["hostel"], reveal: open}
  - {means: "I smoke ten a day", has: ["smok|cigarette", "\\bten\\b|\\b10\\b"], reveal: open}
  - {means: "I drink four quarts of beer at weekends", has: ["beer|quarts"], reveal: open}
  - {means: "I have night sweats", has: ["sweat"], reveal: open}
  - {means: "My appetite is poor", has: ["appetite|hungry|off my food|like eating"], reveal: open}
  - {means: "I am tired", has: ["\\btired|fatigue|exhaust|energy"], reveal: open}
  - {means: "No chest pain", has: ["chest", "pain|hurt|sore|ache"], negative: true, reveal: open}
  - {means: "No diarrhoea", has: ["diarrh|loose stool|runny (tummy|stomach)"], negative: true, reveal: open}
  - {means: "No headache", has: ["headache|head.*(hurt|sore|pain)"], negative: true, reveal: open}
  - {means: "Streaks of blood in my phlegm on Friday", has: ["blood", "streak|sputum|phlegm|cough|spit"], reveal: asked}
  - {means: "My roommate has been coughing since Christmas", has: ["room.?mate|shar\\w+ .*room"], reveal: asked}
  - {means: "I tested HIV positive in 2020", has: ["\\bhiv\\b", "positive|2020|have hiv|diagnos"], reveal: trust}
  - {means: "I stopped my ARVs a year ago", has: ["\\barvs?\\b|antiretroviral|hiv (pill|tablet|medic|treat)", "stop|quit|not taken|n.t taken|gave up"], reveal: trust}
  - {means: "I am scared of losing my job", has: ["\\bjob\\b|work", "\\blos[ei]|fired|sack"], reveal: trust}
  - {means: "I get short of breath walking uphill", has: ["breath|\\bsob\\b"], reveal: open}
  - {means: "My wife and three children are in Lusikisiki", has: ["wife|lusikisiki"], reveal: open}
examiner: ["tuberculosis", "rifampicin", "genexpert|contact tracing", "borderline|global rating"]
directions: ["answers short|respectfully", "crumpled tissue|turn aside"]
