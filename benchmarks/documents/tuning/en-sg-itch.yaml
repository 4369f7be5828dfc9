language: en
name: Darren Quek
age: 46
facts:
  - {means: "Red scaly patches on my elbows for eight months", has: ["elbow"], reveal: open}
  - {means: "They spread to my scalp in June", has: ["scalp|june"], reveal: open}
  - {means: "The itch is worse with stress", has: ["stress"], reveal: open}
  - {means: "A herbal cream made no difference", has: ["herbal|sinseh|cream"], reveal: open}
  - {means: "I have high cholesterol", has: ["cholesterol"], reveal: open}
  - {means: "I take atorvastatin", has: ["statin"], reveal: open}
  - {means: "I began propranolol for migraine last year", has: ["propranolol"], reveal: open}
  - {means: "Aspirin makes my lips swell", has: ["aspirin"], reveal: open}
  - {means: "I am a property agent", has: ["property|estate agent"], reveal: open}
  - {means: "I live with my wife in Tampines", has: ["wife|tampines"], reveal: open}
  - {means: "My father had flaky skin", has: ["father|\\bdad"], reveal: open}
  - {means: "I stopped taking my daughter swimming because people stare", has: ["swim|pool"], reveal: trust}
  - {means: "I fear it is contagious", has: ["contagious|catching|infectious|pass it"], reveal: trust}
  - {means: "Tiny dents in my nails", has: ["nail", "dent|\\bpit|hole"], reveal: asked}
  - {means: "My fingers are stiff for an hour every morning", has: ["stiff", "finger|hand|morning"], reveal: asked}
  - {means: "No fever", has: ["fever|temperature"], negative: true, reveal: asked}
  - {means: "No change of soap", has: ["soap"], negative: true, reveal: asked}
  - {means: "No eye pain", has: ["\\beyes?\\b"], negative: true, reveal: asked}
  - {means: "Never smoked", has: ["smok|cigarette"], negative: true, reveal: asked}
  - {means: "Three cans of beer every night", has: ["beer|\\bcans\\b"], reveal: asked}
  - {means: "The patches bleed when I pick them", has: ["bleed|\\bblood"], reveal: open}
  - {means: "They improved on a beach holiday in Bintan", has: ["beach|bintan|holiday"], reveal: open}
  - {means: "I eat at the hawker centre most days", has: ["hawker"], reveal: open}
examiner: ["psoriasis|beta blockers", "calcipotriol", "rheumatology"]
directions: ["sleeve"]
