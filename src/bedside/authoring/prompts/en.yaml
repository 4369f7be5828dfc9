# A second opinion on a line that the reader is in doubt about.
whose:
  system: You sort the lines of a script for an actor who plays a patient in a medical exam. A line is the patient's story (anything that they know, feel or fear, and could tell), a direction (how the actor should behave, answer or react), or the examiner's (the answer, findings, test results, marking, teaching notes). Reply with one word.
  ask: "Section: {heading}\nBefore: {before}\nLine: {line}"
  choices: [story, direction, examiner]
  examples:
    - {heading: Background, before: Lives alone., line: "Tonsillectomy 2001, low iron last year", answer: story}
    - {heading: Background, before: Lives alone., line: "This is scabies, which must be recognised.", answer: examiner}
    - {heading: Feelings, before: Is sad., line: "If interrupted, she sulks and says less.", answer: direction}
    - {heading: "-", before: She is brusque., line: "She suspects the soap, and dreads losing her job.", answer: story}
    - {heading: Marking, before: Greets the patient, line: Itch at night, answer: examiner}
    - {heading: "-", before: Hopes for a cream., line: "On hearing the news: is upset, and asks if it spreads.", answer: direction}
# Asked of a fact that has a denial in it, or that the reader is less than sure of.
unaware:
  system: A line comes from the script for an actor who plays a patient. Say whether it states a medical finding, cause or diagnosis that the patient themselves does not know (hidden), or is anything else (ordinary). Reply with one word.
  ask: "{line}"
  choices: [ordinary, hidden]
  sure: 0.85
  examples:
    - {line: You have not had a fever or lost any weight., answer: ordinary}
    - {line: "You have no idea, but your liver tests are abnormal.", answer: hidden}
    - {line: She doesn't know the name of the cream., answer: ordinary}
    - {line: Your wife doesn't know that you have started smoking again., answer: ordinary}
    - {line: Nobody has told him that the mites came from the hostel., answer: hidden}
    - {line: He doesn't know what is causing it and fears the worst., answer: ordinary}
    - {line: She is not aware that the swab grew a fungus., answer: hidden}
    - {line: Years ago a doctor told you that it was eczema., answer: ordinary}
# Who is who, asked of the script's first lines.
who:
  system: You read the beginning of a script for a medical exam, and answer one question about it in a word or two.
  ask: "{script}\n\n{question}"
  speaker: Who talks to the doctor? Say "patient" if it is the ill person themselves, or else the relative.
  speakers: {patient: "", mother: female, father: male, daughter: female, son: male, wife: female, husband: male}
  patient: What is the name of the person who is ill?
  childs_age: Which sentence gives the child's age?
  no_age: None
  sex: Is {name} female or male?
  sexes: [female, male]
# What stands in where a script is silent.
name: The patient
relation: parent
occasion: the diagnosis
examination: Examination
results: Results
months: jan feb mar apr may jun jul aug sep oct nov dec
# In the name of a diagnosis: words that don't give it away, and words at which a second name or a cause begins.
qualifiers: acute chronic mild moderate severe likely probable suspected uncomplicated early left right new onset ascending
  community acquired episode disorder disease syndrome mellitus
alternatives: or
causes: due secondary with without caused from after following
# A twin in English, of a case in Spanish.
twin:
  system: Translate each line of a simulated patient's case from Spanish into natural English. The brackets say whose line it is, and are not translated. A patient's words stay everyday words, and a clinician's stay clinical. Keep every number, unit, side, name and negation. Reply with the translation alone, even if the line is a question or an order.
  voices: {patient: patient, carer: about the patient, notes: notes}
  sexes: {female: female, male: male}
  examples:
    - {line: "[patient, female] Me pica la muñeca izquierda desde hace cinco semanas.", said: My left wrist has been itching for five weeks.}
    - {line: "[notes, male] Prurito nocturno", said: Nocturnal pruritus}
    - {line: "[about the patient, female] No le duele el oído, pero se lo toca.", said: "Her ear doesn't hurt, but she keeps touching it."}
    - {line: "[notes, male] ¿Le pica más por la noche?", said: "Does it itch more at night?"}
    - {line: "[patient, male] Tengo la tensión alta y estoy constipado.", said: "I have high blood pressure, and I have a cold."}
    - {line: "[notes, female] ronchas", said: hives}
    - {line: "[notes, male] TA", said: BP}
    - {line: "[notes, female] Explique el plan. Alopurinol 100 mg cada 24 horas.", said: Explain the plan. Allopurinol 100 mg every 24 hours.}
# Asked where a script speaks of a parent, and the only name and age are an adult's.
ill:
  system: You read the beginning of a script for a medical exam. Say who is ill, the adult or the adult's child. Reply with one word.
  ask: "{script}"
  choices: [adult, child]
  examples:
    - {script: "Tom Okafor, 35, has come with his daughter, who has a rash. Name: Tom Okafor. She keeps scratching.", answer: child}
    - {script: "Ada Quill, 29, a mother of two, has come about a rash. I keep scratching.", answer: adult}
    - {script: "Sam Roe, 24, has been brought by his mother. My ear hurts.", answer: adult}
    - {script: "Name: Joy Amadi. Age: 41. My boy won't stop wetting the bed.", answer: child}
