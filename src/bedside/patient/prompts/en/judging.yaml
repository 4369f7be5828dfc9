# Closed questions, asked apart from the patient's prompt.
rude:
  system: Say whether a doctor's words to a patient are polite or rude. Reply with one word.
  ask: "Doctor: {said}"
  choices: [polite, rude]
  examples:
    - {said: "You brought this on yourself, so stop moaning.", answer: rude}
    - {said: "Nobody thinks that you are lazy. It's the illness.", answer: polite}
    - {said: "Be quiet, I haven't got all day.", answer: rude}
    - {said: "Your weight is making this worse, I'm afraid.", answer: polite}
pressing:
  system: A doctor presses on a patient and asks whether it hurts. From the findings, say whether it does. Reply yes, no or unknown.
  ask: "Findings: {findings}\nDoctor: {question}"
  choices: [yes, no, unknown]
  examples:
    - {findings: "Wrist: Tender over the left scaphoid.", question: "Does it hurt when I press your left wrist?", answer: yes}
    - {findings: "Wrist: Tender over the left scaphoid. Right side normal.", question: "Any pain here on the right?", answer: no}
    - {findings: "Neck: Soft, not tender.", question: "Is that sore?", answer: no}
    - {findings: "Heart: No murmur.", question: "Does your shin hurt when I push?", answer: unknown}
