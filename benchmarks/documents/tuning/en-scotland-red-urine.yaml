language: en
name: Alasdair Rennoch
age: 67
facts:
  - {means: "I first saw blood in my urine three weeks ago", has: ["blood|\\bred\\b|bleed", "(three|\\b3) weeks"], reveal: open}
  - {means: "It has happened four times", has: ["(four|\\b4) (\\w+ )?(times|occasions|episodes)"], reveal: open}
  - {means: "I passed a small clot on Sunday", has: ["\\bclots?\\b"], reveal: open}
  - {means: "My stream has been weaker for a couple of years", has: ["stream|flow", "weak|poor|slow|strong"], reveal: open}
  - {means: "No stinging on passing water", has: ["sting|burn|(hurt|pain|sore).*(\\bpee|\\bwee\\b|urin|water)"], negative: true, reveal: open}
  - {means: "No fever", has: ["fever|temperature"], negative: true, reveal: open}
  - {means: "No back pain", has: ["\\bback\\b", "pain|ache|sore|hurt"], negative: true, reveal: open}
  - {means: "I have lost half a stone since Easter", has: ["half a stone|weight|(seven|7) (pounds|lb)"], reveal: asked}
  - {means: "I have high blood pressure", has: ["blood pressure|hypertens"], reveal: open}
  - {means: "I had a hernia repaired in 2011", has: ["hernia"], reveal: open}
  - {means: "Never had kidney stones", has: ["kidney stone|stones? in .*kidney"], negative: true, reveal: open}
  - {means: "I take amlodipine 5 mg every morning", has: ["amlodipine"], reveal: open}
  - {means: "No blood thinners", has: ["thinn|thin (my|the) blood|anticoag"], negative: true, reveal: open}
  - {means: "Penicillin gives me a rash", has: ["penicillin"], reveal: open}
  - {means: "I live with my wife, Morag", has: ["wife|morag"], reveal: open}
  - {means: "I worked in a dye works for thirty years", has: ["\\bdye"], reveal: open}
  - {means: "I have a whisky on Saturdays", has: ["whisk|\\bdram\\b"], reveal: open}
  - {means: "I smoke twenty a day", has: ["smok|cigarette", "twenty|\\b20\\b|pack"], reveal: asked}
  - {means: "My brother died of cancer last winter", has: ["brother", "cancer|died|passed"], reveal: trust}
  - {means: "I am frightened of ending up with a bag", has: ["\\bbag\\b"], reveal: trust}
examiner: ["carcinoma", "cystoscopy", "aromatic amines", "empirical antibiotics|clear fail"]
directions: ["look blank", "bunnet|fidget"]
