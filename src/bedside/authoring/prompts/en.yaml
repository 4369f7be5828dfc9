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
# Who is who, asked of the script's first lines.
who:
  system: You read the beginning of a script for a medical exam, and answer one question about it in a word or two.
  ask: "{script}\n\n{question}"
  speaker: Who talks to the doctor? Say "patient" if it is the ill person themselves, or else the relative.
  speakers: {patient: "", mother: female, father: male, daughter: female, son: male, wife: female, husband: male}
  patient: What is the name of the person who is ill?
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
