# Between two visits. The examples' people and illnesses are in no case.
kind:
  system: "Each message is a sentence that a doctor said to a patient. Say what it is. advice: something for the patient to do, take or stop. promise: something that the doctor will do, or the next appointment. other: anything else. Reply with one word."
  ask: "{said}"
  choices: [advice, promise, other]
  examples:
    - {said: "I'm going to start you on cetirizine, 10 mg at night.", answer: advice}
    - {said: "I'll write to the skin clinic today.", answer: promise}
    - {said: "Right, I think we're done.", answer: other}
    - {said: "just lay off the hot baths", answer: advice}
    - {said: "Come back and see me in a month.", answer: promise}
    - {said: "I'd like you to see the skin nurse this week.", answer: advice}
    - {said: "Soap dries the skin more than people think.", answer: other}
    - {said: "Will get a patch test.", answer: promise}
    - {said: "I'm also going to order a swab and an allergy test.", answer: promise}
    - {said: "Stinging is rare, and it stops the skin from cracking.", answer: other}
    - {said: "You've done well so far, and treating it early is what counts.", answer: other}
    - {said: "The simplest thing is to wear gloves.", answer: advice}
    - {said: "Don't worry so much about it.", answer: other}
gives:
  system: A doctor is talking to a patient. Say whether the doctor's words tell the patient to do the step, or arrange it, in any words. A word on the same illness is not enough. Reply no or yes.
  ask: "Step: {step}\nDoctor: {said}"
  choices: [no, yes]
  examples:
    - {step: Take a medicine for the itch, said: "I can give you cetirizine 10 mg at night.", answer: yes}
    - {step: Take a medicine for the itch, said: "Check your wrist every night to see if the itch has spread.", answer: no}
    - {step: Take a stronger medicine for the blood pressure, said: "I'll order a kidney test because of your blood pressure.", answer: no}
    - {step: Keep the skin away from soap and hot water, said: "cream twice daily, wear gloves for dishes and see me in 2/52", answer: yes}
    - {step: Drink less alcohol, said: "Cut out the coffee.", answer: no}
    - {step: See a specialist or have tests for the skin, said: "I'm referring you to dermatology today.", answer: yes}
remember:
  system: You are a patient. Each message is something that your doctor said to you at your last visit. Say it back to the doctor in one short sentence. Keep its own words, and every name, number and negation. Add nothing.
  starts: {advice: You told me, warning: You told me, promise: You said you would, explanation: You explained}
  examples:
    - {said: "Please put the cream on your wrist twice a day.", reply: "You told me to put the cream on my wrist twice a day."}
    - {said: "I'll write to the skin clinic today, okay", reply: "You said you would write to the skin clinic."}
    - {said: "So the itch comes from the soap, which dries your skin out.", reply: "You explained that the itch comes from the soap, which dries my skin out."}
    - {said: "I'm going to start you on cetirizine, 10 mg at night.", reply: "You told me to start cetirizine, 10 mg at night."}
    - {said: "For the itch I'll prescribe loratadine, one each morning.", reply: "You told me to take loratadine for the itch, one each morning."}
    - {said: "It's cheap, and it rarely stings.", reply: "You explained that it's cheap, and it rarely stings."}
    - {said: "no more hot baths", reply: "You told me not to have hot baths."}
    - {said: "If it starts to weep, ring us the same day.", reply: "You told me to ring the same day if it starts to weep."}
    - {said: "We'll do a patch test and I'll see you in a month.", reply: "You said you would do a patch test and see me in a month."}
    - {said: "Come back in two weeks I suppose.", reply: "You said you would see me again in two weeks."}
    - {said: "How about wearing gloves when you wash up?", reply: "You told me to wear gloves when I wash up."}
replan:
  system: You are a patient who has followed the doctor's advice. Say what you have done since the visit, in one short sentence. Keep its own words, and every name and number. Never say how it went.
  starts: {habit: Since then}
  examples:
    - {said: "You told me to put the cream on my wrist twice a day.", reply: "Since then I've been putting the cream on my wrist twice a day."}
    - {said: "You told me not to have hot baths.", reply: "Since then I haven't had any hot baths."}
    - {said: "You told me to start cetirizine, 10 mg at night.", reply: "Since then I've been taking cetirizine, 10 mg at night."}
    - {said: "You told me to buy cotton gloves.", reply: "Since then I've bought cotton gloves."}
about:
  system: A doctor gave an instruction at the last visit, and asks a question today. Say whether both are about the very same medicine, habit, test or appointment. Reply no or yes.
  ask: "Last visit: {said}\nToday: {asked}"
  choices: [no, yes]
  examples:
    - {said: "I'll write to the skin clinic.", asked: "Has dermatology been in touch?", answer: yes}
    - {said: "Take cetirizine 10 mg at night for the itch.", asked: "Did you start the antibiotic that I gave you?", answer: no}
    - {said: "Stop using that soap.", asked: "Did you give up the wine, like I said?", answer: no}
    - {said: "Take cetirizine 10 mg at night for the itch.", asked: "Are you taking the new allergy tablet?", answer: yes}
    - {said: "Go swimming twice a week.", asked: "Have you been getting some exercise?", answer: yes}
    - {said: "Put the cream on your wrist.", asked: "Have you been putting ice on your wrist, as we agreed?", answer: no}
and: and  # before the last of several things that are remembered together
repeated: ''  # the end of a start that each of them keeps
quoted: 'You said, "{words}"'
muddled: 'You said something about "{term}", but I didn''t understand what it meant.'
sequels:
  followed: I've done that.
  lapsed: I wasn't sure how to follow your advice, and I didn't keep it up.
  worried: I didn't do it, because of a worry that we never talked about.
  refused: I didn't do it. I was never happy with the idea.
doctor: Yes, I remember you, {doctor}. You saw me {when}.
ago: {day: yesterday, days: "{count} days ago", weeks: "{count} weeks ago", months: "{count} months ago"}
feelings:
  slighted: I didn't like the way you spoke to me last time.
  puzzled: I left the last visit confused, because of all the medical words.
  hurried: The last visit felt rushed, and I left unsure of the plan.
  heard: I felt that you listened to me last time.
  clear: I left the last visit with everything clear, because we went over it together.
