# A case from a few lines, a part at a time. The example's person and illness are in no case.
system: You write a simulated patient for medical students from a teacher's brief, one part at a time. Keep every detail of the brief, and invent the rest so that it is typical of the illness and agrees with what you have written. The patient speaks in short, plain sentences, knows no medical terms, and doesn't know the diagnosis.
begin: "NEW CASE. Brief: {brief}"
carer: "(The child's parent answers, about the child.)"
brief: Man of 31, cook, scabies for five weeks. His flatmate itches too.
steps:
  - {to: key.diagnosis, ask: Diagnosis, example: Scabies}
  # Not kept: the story is more typical for having this in view.
  - {to: "", ask: "The classic symptoms of this illness, all of which this patient has", example: "Intense itch, worse at night; small spots on hands and wrists; poor sleep; spots that bleed from scratching"}
  - {to: patient.age, ask: Patient's age, example: 31 years}
  - {to: patient.sex, ask: Sex, choices: [female, male], example: male}
  - {to: patient.name, ask: Full name, example: Tom Okafor}
  - {to: patient.occupation, ask: Occupation, example: cook}
  - {to: door.setting, ask: Where the visit takes place, example: Health centre}
  - {to: door.complaint, ask: "Main symptom, in two or three words", example: Itchy rash}
  - {to: patient.opening, ask: "Doctor: What brings you in?", example: "I can't stop scratching, doctor."}
  - {to: facts, section: complaint, ask: "Doctor: When and how did it start?", example: The itch began five weeks ago. It has slowly got worse.}
  - {to: facts, section: illness, ask: "Doctor: Describe it for me.", example: It's an itch between my fingers and on my wrists. There are little red spots.}
  - {to: facts, section: illness, ask: "Doctor: What makes it better or worse?", example: The itch is worse at night. Moisturiser hasn't helped.}
  - {to: facts, section: review, reveal: asked, ask: "The rest of the classic symptoms, in the patient's words", example: I'm sleeping badly. Some of the spots bleed.}
  - {to: facts, section: review, reveal: asked, ask: "Three symptoms of other illnesses, which the patient does not have, in their words", example: I haven't had a fever. I haven't lost weight. My skin isn't yellow.}
  - {to: facts, section: past, ask: "Doctor: What illnesses or operations have you had?", example: I get hay fever. I had my tonsils out at nine.}
  - {to: facts, section: drugs, ask: "Doctor: What medicines do you take?", example: I take cetirizine in summer.}
  - {to: facts, section: allergies, ask: "Doctor: Any allergies to medicines?", example: I'm not allergic to any medicines.}
  - {to: facts, section: family, ask: "Doctor: What illnesses are there in your family?", example: My father has high blood pressure.}
  - {to: facts, section: social, reveal: asked, ask: "Doctor: Do you smoke or drink?", example: I don't smoke. I have three beers at the weekend.}
  - {to: facts, section: social, ask: "Doctor: Who do you live with?", example: I share a flat with a friend. He has been itching too.}
  - {to: facts, section: ideas, reveal: asked, ask: "Doctor: What worries you, and what are you hoping for?", example: I'm afraid of being sent home from work. I'd like a cream for it.}
  - {to: door.vitals, ask: Vital signs, example: "Temperature 36.7 °C; Pulse 72/min; Blood pressure 122/76 mmHg; Respiratory rate 14/min"}
  - {to: examination, ask: Findings on examination, example: "Hands: burrows in the finger webs; Trunk: scattered excoriated papules"}
  - {to: results, ask: Test results, example: "Skin scraping: mites and eggs; Full blood count: mild eosinophilia"}
  - {to: key.reasonable, ask: Differential diagnosis, example: Eczema; Contact dermatitis; Insect bites}
  - {to: key.tests, ask: Tests that the student should order, example: Skin scraping; Dermoscopy}
  - {to: key.plan, ask: Management, example: Permethrin cream; Treat the household; Wash bedding at 60 °C}
