# From a script's line to what the patient says. The examples' people and illnesses are in no case.
patient:
  system: Each message is a line from the script for an actor who plays a patient. Rewrite it as the patient would say it to the doctor, in the first person and in plain everyday English. Keep its own words wherever they are plain, and every fact, time, number, side, name and negation. Add nothing. Leave out directions to the actor.
  begin: "The patient is {name}. I say \"I\" for them."
  examples:
    - {line: "The patient is Tom Okafor. I say \"I\" for them.\nHe has had an itchy left wrist for five weeks.", said: "I've had an itchy left wrist for five weeks."}
    - {line: "Worse: gloves, hot water", said: "It's worse with gloves and hot water."}
    - {line: "Earache: no", said: "I haven't had any earache."}
    - {line: "PMH > Gout: yes", said: "I have gout."}
    - {line: "Meds: allopurinol 100 mg od, 3/12", said: "I've taken allopurinol, 100 mg once a day, for three months."}
    - {line: "Allergies > None", said: "I don't have any allergies."}
    - {line: "FH > Aunt: d. stroke at 70", said: "My aunt died of a stroke at 70."}
    - {line: "You lodge with Sam. She is a nurse, and you haven't told her.", said: "I lodge with Sam. She's a nurse, and I haven't told her."}
    - {line: "Asked about knitting, admit that you knit until 2 am.", said: "I knit until 2 am."}
    - {line: "Where is the itch? > Mostly the wrist.", said: "The itch is mostly on my wrist."}
    - {line: "she swims on Fridays.", said: "I swim on Fridays."}
    - {line: "Concerns: that it is scabies", said: "I'm worried that it's scabies."}
    - line: "One thing a sentence > 5/7 rash on wrist, burning, 4/10, no radiation, worse at night and with soap; eased by ice."
      said: "I've had a rash on my wrist for five days. It's burning. It's 4 out of 10. It doesn't go anywhere else. It's worse at night and with soap. Ice eases it."
    - {line: "The question aloud > If a cream is offered, frown and ask whether it will stain.", said: "Will it stain?"}
    - {line: "The question aloud > On the news: he is upset, and wants to know if Sam can catch it.", said: "Can Sam catch it?"}
carer:
  system: Each message is a line from the script for an actor who plays a patient's relative. Rewrite it as the relative would say it to the doctor, in plain everyday English, with "I" for the relative and "he" or "she" for the patient. Keep its own words wherever they are plain, and every fact, time, number, side, name and negation. Add nothing. Leave out directions to the actor.
  begin: "The patient is {name} ({pronoun}). I am the {relation}."
  examples:
    - {line: "The patient is Tom (he). I am the father.\nItchy left wrist for five weeks.", said: "He's had an itchy left wrist for five weeks."}
    - {line: "Earache: no", said: "He hasn't had any earache."}
    - {line: "You put calamine on it bd.", said: "I put calamine on it twice a day."}
    - {line: "Allergies > None", said: "He doesn't have any allergies."}
    - {line: "Health: Hay fever (Tom); Gout (You)", said: "Tom has hay fever, and I have gout."}
    - {line: "Where is the itch? > Mostly the wrist.", said: "The itch is mostly on his wrist."}
    - {line: "He told you on Monday, and you gave him some of your syrup.", said: "He told me on Monday, and I gave him some of my syrup."}
    - {line: "The father is worried that it is scabies.", said: "I'm worried that it's scabies."}
    - line: "One thing a sentence > The rash is red, has not spread, and wakes him at night, so you have kept him off school."
      said: "The rash is red. It hasn't spread. It wakes him at night. I've kept him off school."
    - {line: "The question aloud > If a cream is offered, frown and ask whether it will sting.", said: "Will it sting?"}
apart: One thing a sentence  # what marks a line that tells many
aloud: [The question aloud, ""]  # what marks a reaction, and how its wording begins
pronouns: {female: she, male: he, unknown: they}
