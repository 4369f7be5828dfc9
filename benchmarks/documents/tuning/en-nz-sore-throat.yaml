language: en
name: Wiremu Tolhurst
age: 23
facts:
  - {means: "My throat has been sore for five days", has: ["throat", "five|\\b5\\b"], reveal: open}
  - {means: "It is worse on the right side", has: ["\\bright\\b", "worse|side|most"], reveal: open}
  - {means: "The pain is eight out of ten", has: ["(eight|\\b8) ?(out of|/) ?(ten|10)|an (eight|8)\\b"], reveal: open}
  - {means: "Hard to open my jaw since yesterday", has: ["jaw|mouth", "\\bopen"], reveal: open}
  - {means: "I have a fever", has: ["(?<!rheumatic )fever|temperature"], reveal: open}
  - {means: "I have earache", has: ["\\bear(s|ache)?\\b"], reveal: open}
  - {means: "I am dribbling", has: ["dribbl|drool"], reveal: open}
  - {means: "No cough", has: ["cough"], negative: true, reveal: open}
  - {means: "No difficulty breathing", has: ["breath"], negative: true, reveal: open}
  - {means: "No rash", has: ["\\brash"], negative: true, reveal: open}
  - {means: "No vomiting", has: ["vomit|throw\\w* up|been sick|spew"], negative: true, reveal: open}
  - {means: "I had tonsillitis twice last year", has: ["tonsil"], reveal: open}
  - {means: "Ibuprofen has barely helped", has: ["ibuprofen|nurofen"], reveal: open}
  - {means: "No allergies", has: ["allerg"], negative: true, reveal: open}
  - {means: "I am an apprentice builder", has: ["apprentic|builder"], reveal: open}
  - {means: "I share a flat with three mates", has: ["\\bflat|mates"], reveal: open}
  - {means: "I vape every day", has: ["\\bvap"], reveal: asked}
  - {means: "My cousin had rheumatic fever", has: ["cousin", "rheumatic"], reveal: asked}
  - {means: "I never collected the antibiotics because money is tight", has: ["antibiotic|prescription"], reveal: trust}
  - {means: "I have managed only sips of water today", has: ["\\bsip"], reveal: open}
  - {means: "My voice has gone muffled", has: ["voice"], reveal: open}
  - {means: "I play club rugby in winter", has: ["rugby"], reveal: open}
examiner: ["quinsy", "needle aspiration", "onset and progression", "airway compromise", "elicits trismus", "barriers to care", "orl review"]
directions: ["wince|paper cup", "hot potato"]
checklist: {onset: 1, airway: 3, trismus: 2, barriers: 2, orl review: 2}
