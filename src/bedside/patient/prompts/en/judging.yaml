# Closed questions, asked apart from the patient's prompt.
claim:
  system: A doctor repeats part of a patient's story. Say whether the doctor's words agree with what the patient said, or contradict it. Leaving details out is agreeing. Reply with one word.
  ask: "Patient: {facts}\nDoctor: {claim}"
  choices: [agrees, contradicts]
  examples:
    - {facts: "The itch is worse at night, and cream barely helps.", claim: "itchier at bedtime,", answer: agrees}
    - {facts: "The itch is worse at night, and cream barely helps.", claim: "the cream sorts it out,", answer: contradicts}
    - {facts: "I haven't had earache or a runny nose.", claim: "and no earache?", answer: agrees}
    - {facts: "My aunt has gout.", claim: "your uncle has gout", answer: contradicts}
    - {facts: "I gave up knitting in May.", claim: "You still knit, right?", answer: contradicts}
    - {facts: "I take allopurinol for gout.", claim: "you're on gout tablets.", answer: agrees}
pressing:
  system: A doctor presses on a patient and asks whether it hurts. From the findings, say whether it does. Reply yes, no or unknown.
  ask: "Findings: {findings}\nDoctor: {question}"
  choices: [yes, no, unknown]
  examples:
    - {findings: "Wrist: Tender over the left scaphoid.", question: "Does it hurt when I press your left wrist?", answer: yes}
    - {findings: "Wrist: Tender over the left scaphoid. Right side normal.", question: "Any pain here on the right?", answer: no}
    - {findings: "Neck: Soft, not tender.", question: "Is that sore?", answer: no}
    - {findings: "Heart: No murmur.", question: "Does your shin hurt when I push?", answer: unknown}
