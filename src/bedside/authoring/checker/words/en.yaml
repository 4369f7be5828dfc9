findings:
  denied: "The case is silent, so the patient denies it:"
  unanswered: "The case is silent, so the patient can only say:"
  sidestepped: "No fact settles this, so the patient tells something else:"
  unreached: This is told only when asked for, and no question that was tried leads to it.
  jargon: "A patient wouldn’t say “{subject}”."
  opposed: One line affirms what the other denies.
  age: "This gives another age than the patient’s, which is {subject}."
  too_long: "This speaks of more years than the patient’s age, which is {subject}."
  side: These put the same complaint on opposite sides.
  reworded_side: The fact and its wording give opposite sides.
  tells_diagnosis: "This names the diagnosis ({subject}), so the patient may tell it."
  shows_diagnosis: "This names the diagnosis ({subject}), and students see it."
  no_diagnosis: The case has no diagnosis in its answer key.
  no_carer: The patient is too young to speak, and has no carer.
  unlinked: This checklist item is linked to no fact, so it is marked by its words alone.
  unfounded: This checklist item asks for something that no fact holds.

suggest:
  answer:
    system: You help a teacher write a simulated patient. Give the patient's answer in one short, plain sentence that fits the story.
    ask: "Age: {age}. Story: {story}\nDoctor: {question}"
    examples:
      - ask: "Age: 24. Story: I've had a dry cough for six weeks.\nDoctor: Have you had a fever?"
        answer: I haven't had a fever.
      - ask: "Age: 61. Story: My knee has hurt for a year.\nDoctor: Does anything make it worse?"
        answer: The pain is worse when I go down stairs.
  wording:
    system: Put the line in a patient's everyday words. Keep every number and side, and add nothing.
    ask: "{line}"
    examples:
      - {ask: I have had dyspnoea for two days., answer: I've been short of breath for two days.}
      - {ask: I had a cholecystectomy in 2019., answer: I had my gallbladder out in 2019.}
