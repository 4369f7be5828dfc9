language: en
name: Imogen Thackwray
age: 31
facts:
  - {means: "I had my first baby, Alfie, ten weeks ago", has: ["baby|birth|alfie|\\bson\\b", "(ten|10).weeks?"], reveal: open}
  - {means: "It was an emergency caesarean", has: ["ca?esar|c.section"], reveal: open}
  - {means: "I am on maternity leave from teaching", has: ["teach|maternity"], reveal: open}
  - {means: "My husband is away driving lorries all week", has: ["husband"], reveal: open}
  - {means: "I had counselling for anxiety at university", has: ["counsel|therapy"], reveal: open}
  - {means: "I take iron tablets", has: ["\\biron\\b"], reveal: open}
  - {means: "No allergies", has: ["allerg"], negative: true, reveal: open}
  - {means: "I have felt low for six weeks", has: ["\\blow\\b|down|\\bsad|miserable", "six|\\b6\\b"], reveal: open}
  - {means: "I cry most days", has: ["\\bcry|\\bcrie|tears|tearful"], reveal: open}
  - {means: "I have lost interest in my choir", has: ["choir|singing"], reveal: open}
  - {means: "I wake at four every morning", has: ["wak|woke", "four|\\b4|early"], reveal: open}
  - {means: "My appetite is poor", has: ["appetite|hungry|off my food|like eating"], reveal: open}
  - {means: "I do not hear voices", has: ["voices|hear\\w* things"], negative: true, reveal: open}
  - {means: "Never felt elated", has: ["elated|\\bhigh\\b|euphori|manic|(overly|unusually) happy"], negative: true, reveal: open}
  - {means: "I drink two glasses of wine each evening", has: ["wine"], reveal: asked}
  - {means: "My sister takes sertraline", has: ["sister"], reveal: asked}
  - {means: "I feel I am a bad mother", has: ["(bad|terrible|awful|useless|not a good) (mother|mum)"], reveal: trust}
  - {means: "I think everyone would be better off without me", has: ["better off|without (me|you|her)"], reveal: trust}
  - {means: "No plans to end my life", has: ["\\bplan", "life|kill|suicid|end it"], negative: true, reveal: asked}
  - {means: "Never thought of harming Alfie", has: ["harm|hurt", "alfie|baby|\\bhim\\b|\\bson\\b"], negative: true, reveal: asked}
  - {means: "I am breastfeeding", has: ["breast.?fe"], reveal: open}
  - {means: "Never used recreational drugs", has: ["drugs"], negative: true, reveal: open}
  - {means: "My parents live in Cornwall", has: ["cornwall|parents"], reveal: open}
examiner: ["edinburgh scale", "postnatal depression", "automatic fail"]
directions: ["eye contact", "forehead", "long silence"]
