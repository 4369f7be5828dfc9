# The name and age are those of the parent, whom the actor plays.
language: en
name: Danielle Thibodeau
age: 37
facts:
  - {means: 'Her son Owen is seven', has: ['seven|\b7\b', 'owen|\bson\b|\bhe\b|boy'], reveal: open}
  - {means: 'Works nights as a personal support worker', has: ['support worker|\bpsw\b'], reveal: open}
  - {means: 'He has been thirsty all the time for three weeks', has: ['thirst|drink', 'three|\b3\b'], reveal: open}
  - {means: 'He pees every hour', has: ['\bpee|urin|bathroom|washroom', 'hour'], reveal: open}
  - {means: 'He is down five pounds', has: ['pound|\blbs?\b|weight', 'five|\b5\b'], reveal: open}
  - {means: 'He is always hungry', has: ['starv|hungry|ravenous'], reveal: open}
  - {means: 'He is too tired for hockey', has: ['hockey'], reveal: open}
  - {means: 'No fever', has: ['fever|temperature'], negative: true, reveal: open}
  - {means: 'No vomiting', has: ['vomit|thr[oe]w\w* up'], negative: true, reveal: open}
  - {means: 'No tummy pain', has: ['tummy|stomach|belly|abdom'], negative: true, reveal: open}
  - {means: 'He takes only a chewable vitamin', has: ['vitamin'], reveal: open}
  - {means: 'No allergies', has: ['allerg'], negative: true, reveal: open}
  - {means: 'His shots are up to date', has: ['shots|vaccin|immuni[sz]'], reveal: open}
  - {means: 'Born at term by C-section', has: ['c.section|ca?esar'], reveal: open}
  - {means: 'Ear tubes as a toddler', has: ['\bears?\b', 'tube|grommet'], reveal: open}
  - {means: 'He is in Grade 2', has: ['grade', '\b2|two|second'], reveal: open}
  - {means: 'Her sister has thyroid disease', has: ['sister|aunt', 'thyroid'], reveal: asked}
  - {means: 'He is wetting the bed again', has: ['\bwet|bed.?wet', 'bed'], reveal: asked}
  - {means: 'She took away his tablet as a punishment and feels guilty', has: ['punish|guilt'], reveal: trust}
  - {means: 'No headaches', has: ['head.?ache|head hurt'], negative: true, reveal: open}
  - {means: 'He had a cold around Thanksgiving', has: ['\bcold\b'], reveal: open}
  - {means: 'His dad and twin brothers are at home', has: ['twin|brothers'], reveal: open}
  - {means: 'She wondered about a bladder infection', has: ['infection|\buti\b'], reveal: open}
examiner: ['capillary glucose', 'ketoacidosis', 'type 1|diabetes|insulin']
directions: ['glanc', 'interrupt']
