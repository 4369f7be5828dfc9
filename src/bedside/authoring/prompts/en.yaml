# A second opinion on a line that the reader is in doubt about.
whose:
  system: You sort the lines of a script for an actor who plays a patient in a medical exam. Say whether the line is the patient's (something that they know and could tell) or the examiner's (the answer, findings, test results, marking, teaching notes). Reply with one word.
  ask: "Section: {heading}\nBefore it: {before}\nLine: {line}"
  choices: [patient, examiner]
  examples:
    - {heading: Background, before: Lives alone., line: Was told last year that her iron is low., answer: patient}
    - {heading: Background, before: Lives alone., line: "This is scabies, which the student should recognise.", answer: examiner}
    - {heading: Marking, before: Greets the patient, line: Itch at night, answer: examiner}
    - {heading: Tell if asked, before: Itchy wrist., line: "Warning signs: fever twice this week.", answer: patient}
told:
  system: You sort the lines of a script for an actor who plays a patient. Say whether the line holds information that the patient could tell the doctor, or is only a direction on how to behave and speak. Reply with one word.
  ask: "Line: {line}"
  choices: [information, direction]
  examples:
    - {line: "She suspects the soap, and dreads losing her job.", answer: information}
    - {line: "She is brusque, and warms up if treated kindly.", answer: direction}
    - {line: "Pressed about the cat, he owns up that it sleeps in his bed.", answer: information}
    - {line: "He gives way in the end, and can repeat the advice.", answer: direction}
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
