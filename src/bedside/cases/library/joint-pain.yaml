format: 1
language: en
title: Painful hands

system: musculoskeletal
level: intermediate
review:
  status: model_written

patient:
  name: Carolina Méndez
  age: 37
  sex: female
  occupation: hairdresser
  look: {skin: olive, hair_colour: dark_brown, hair_style: wavy, facial_hair: none, glasses: none, build: average}
  manner: anxious
  mood: anxious
  attitude: Frightened and eager to help. Speaks quickly and looks for reassurance. Settles when she is listened to and things
    are explained.
  opening: It's my hands, doctor. The joints are painful and swollen, and it's getting hard to do my job.

door:
  setting: Primary care clinic
  time: '11:00'
  complaint: Pain in both hands
  vitals:
    Blood pressure: 118/74 mmHg
    Pulse: 84/min
    Breathing: 16/min
    Temperature: 36.9 °C
    Oxygen saturation: 99%
    Weight: 61 kg
    Height: 162 cm
  task: Take a history, and find out how the problem affects the patient's life.
  minutes: 15

facts:
  - id: hands
    text: The joints of both my hands are painful and swollen.
    reveal: volunteered
    section: complaint
    importance: 9
  - id: struggling
    text: It's getting hard to do my job with my hands like this.
    reveal: volunteered
    section: complaint
    importance: 6
  - id: onset
    text: The joint pain started about three months ago.
    section: illness
    importance: 9
  - id: gradual
    text: The pain came on gradually, over a few weeks.
    section: illness
    importance: 5
  - id: site
    text: The pain is in my knuckles and the middle joints of my fingers.
    section: illness
    importance: 9
  - id: wrists
    text: Both my wrists have been hurting too, for the last two months.
    section: illness
    importance: 7
  - id: feet
    text: For a month the balls of both feet have hurt, like walking on pebbles.
    reveal: asked
    section: illness
    importance: 8
  - id: symmetry
    text: The same joints hurt on the left and on the right.
    reveal: asked
    section: illness
    importance: 8
  - id: fingertips
    text: The joints next to my fingernails don't hurt.
    reveal: asked
    section: illness
    importance: 6
  - id: large-joints
    text: My shoulders, elbows, hips and knees don't hurt.
    reveal: asked
    section: illness
    importance: 5
  - id: radiation
    text: The pain stays in the joints and doesn't spread up my arms.
    reveal: asked
    section: illness
    importance: 4
    about:
      - Does the pain spread anywhere?
  - id: character
    text: The pain is a deep, throbbing ache.
    section: illness
    importance: 6
  - id: severity
    text: The pain is seven out of ten in the morning and four by the afternoon.
    reveal: asked
    section: illness
    importance: 7
  - id: timing
    text: I have the pain every day, and it's worst when I wake up.
    section: illness
    importance: 7
  - id: stiffness
    text: My hands are very stiff in the morning.
    section: illness
    importance: 9
  - id: stiffness-length
    text: The morning stiffness lasts about an hour and a half.
    reveal: asked
    section: illness
    importance: 9
    follows: stiffness
  - id: swelling
    text: My knuckles are so swollen that my wedding ring no longer fits.
    section: illness
    importance: 8
  - id: warmth
    text: My joints feel a little warm, but they aren't red.
    reveal: asked
    section: illness
    importance: 7
  - id: better
    text: Moving my hands and running warm water over them makes the pain better.
    reveal: asked
    section: illness
    importance: 8
  - id: worse
    text: The pain gets worse after I've been resting or sitting still.
    reveal: asked
    section: illness
    importance: 7
  - id: course
    text: The pain has been getting steadily worse.
    section: illness
    importance: 7
  - id: earlier
    text: I've never had joint trouble before.
    reveal: asked
    section: illness
    importance: 5
  - id: injury
    text: I haven't had any injury or fall.
    reveal: asked
    section: illness
    importance: 5
  - id: infection
    text: I had no cold, sore throat or stomach bug before this started.
    reveal: asked
    section: illness
    importance: 6
  - id: daily-life
    text: I struggle to open jars and do up buttons.
    section: illness
    importance: 7
  - id: work-missed
    text: I've missed five days of work this month because I can't grip the scissors.
    reveal: asked
    section: illness
    importance: 6
  - id: sleep
    text: The pain wakes me before dawn two or three nights a week.
    reveal: asked
    section: illness
    importance: 6
  - id: tired
    text: I've felt exhausted since the pain began.
    section: illness
    importance: 6
  - id: anaemia
    text: I had anaemia when I was pregnant, and it cleared up with iron.
    section: past
    importance: 4
  - id: otherwise-well
    text: I don't have any long-term illnesses.
    section: past
    importance: 5
  - id: surgery
    text: My only operation was a caesarean, six years ago.
    reveal: asked
    section: past
    importance: 4
  - id: hospital
    text: I've only been in hospital to have my daughter.
    reveal: asked
    section: past
    importance: 3
  - id: no-ulcer
    text: I've never had a stomach ulcer.
    reveal: asked
    section: past
    importance: 6
  - id: no-kidney-liver
    text: I've never had kidney disease, liver disease or hepatitis.
    reveal: asked
    section: past
    importance: 5
  - id: no-tuberculosis
    text: I've never had tuberculosis or lived with anyone who had it.
    reveal: asked
    section: past
    importance: 5
  - id: vaccines
    text: My vaccinations are up to date.
    reveal: asked
    section: past
    importance: 2
  - id: medicines
    text: The medicines I take every day are ibuprofen and folic acid.
    section: drugs
    importance: 8
  - id: ibuprofen
    text: For the pain I take ibuprofen, 400 mg three times a day, with meals.
    reveal: asked
    section: drugs
    importance: 8
  - id: ibuprofen-since
    text: I've been buying the ibuprofen without a prescription for two months.
    reveal: asked
    section: drugs
    importance: 6
    follows: ibuprofen
  - id: ibuprofen-effect
    text: Ibuprofen helps the pain a little, for a few hours.
    reveal: asked
    section: drugs
    importance: 6
  - id: folic-acid
    text: I take folic acid, 400 micrograms once a day, in the morning.
    reveal: asked
    section: drugs
    importance: 6
  - id: adherence
    text: I hardly ever miss a dose of my medicines.
    reveal: asked
    section: drugs
    importance: 4
  - id: paracetamol
    text: I tried paracetamol at first, but it did nothing.
    reveal: asked
    section: drugs
    importance: 4
  - id: prednisone
    text: I know I shouldn't have, but last month I took my mother's prednisone, 10 mg a day for five days.
    reveal: trust
    about: [steroids]
    section: drugs
    importance: 8
  - id: prednisone-effect
    text: The prednisone helped enormously, but the pain came back as soon as I stopped.
    reveal: trust
    section: drugs
    importance: 7
    follows: prednisone
  - id: allergy
    text: I'm allergic to sulfa antibiotics.
    reveal: asked
    section: allergies
    importance: 8
  - id: allergy-reaction
    text: A sulfa antibiotic gave me hives and swollen lips when I was 22.
    reveal: asked
    section: allergies
    importance: 7
    follows: allergy
  - id: mother
    text: My mother is 66 and has asthma.
    reveal: asked
    section: family
    importance: 3
  - id: father
    text: My father is 69 and has high blood pressure.
    reveal: asked
    section: family
    importance: 3
  - id: aunt
    text: My mother's sister has some kind of rheumatism that has left her hands twisted.
    reveal: asked
    section: family
    importance: 8
  - id: sister
    text: My sister has an underactive thyroid.
    reveal: asked
    section: family
    importance: 5
  - id: family-skin
    text: Nobody in my family has psoriasis, lupus or gout.
    reveal: asked
    section: family
    importance: 5
  - id: children
    text: I have one child, a healthy six-year-old girl.
    reveal: asked
    section: family
    importance: 3
  - id: home
    text: I live with my husband, Andrés, and our daughter.
    reveal: asked
    section: social
    importance: 4
  - id: work
    text: I work as a hairdresser in my own small salon.
    reveal: asked
    section: social
    importance: 6
  - id: handedness
    text: I'm right-handed.
    reveal: asked
    section: social
    importance: 3
  - id: smoking
    text: I smoke five cigarettes a day.
    reveal: asked
    section: social
    importance: 7
  - id: smoking-years
    text: I've smoked for eighteen years.
    reveal: asked
    section: social
    importance: 5
    follows: smoking
  - id: alcohol
    text: I don't drink alcohol.
    reveal: asked
    section: social
    importance: 4
  - id: street-drugs
    text: I've never used recreational drugs.
    reveal: asked
    section: social
    importance: 3
  - id: diet
    text: I eat a bit of everything, mostly home cooking.
    reveal: asked
    section: social
    importance: 2
  - id: exercise
    text: My exercise was a dance class, but I gave it up a month ago because of my feet.
    reveal: asked
    section: social
    importance: 4
  - id: travel
    text: I haven't travelled anywhere in the past year.
    reveal: asked
    section: social
    importance: 5
  - id: contacts
    text: Nobody around me has been ill with a fever or a rash.
    reveal: asked
    section: social
    importance: 4
  - id: partner
    text: My husband has been my only sexual partner for twelve years.
    reveal: asked
    section: sexual
    importance: 4
  - id: trying
    text: My husband and I have been trying for another pregnancy for five months.
    reveal: asked
    section: sexual
    importance: 9
  - id: contraception
    text: I'm not using any contraception.
    reveal: asked
    section: sexual
    importance: 8
  - id: last-period
    text: My last period started ten days ago.
    reveal: asked
    section: sexual
    importance: 7
  - id: periods
    text: My periods are regular, every 28 days, and not heavy.
    reveal: asked
    section: sexual
    importance: 4
  - id: pregnancies
    text: I've been pregnant once and have had no miscarriages.
    reveal: asked
    section: sexual
    importance: 5
  - id: no-sti
    text: I've never had a sexually transmitted infection.
    reveal: asked
    section: sexual
    importance: 4
  - id: fever
    text: I haven't had a fever or night sweats.
    reveal: asked
    section: review
    importance: 8
  - id: weight
    text: I've lost two kilos in three months without trying.
    reveal: asked
    section: review
    importance: 6
  - id: appetite
    text: I have a little less appetite than usual.
    reveal: asked
    section: review
    importance: 4
  - id: rash
    text: I don't have a rash or scaly patches on my skin.
    reveal: asked
    section: review
    importance: 7
  - id: sun
    text: My skin doesn't react badly to the sun.
    reveal: asked
    section: review
    importance: 5
  - id: nails
    text: My nails haven't changed.
    reveal: asked
    section: review
    importance: 4
  - id: mouth-ulcers
    text: I don't get mouth ulcers.
    reveal: asked
    section: review
    importance: 5
  - id: hair
    text: My hair isn't falling out.
    reveal: asked
    section: review
    importance: 4
  - id: eyes
    text: My eyes haven't been red or painful.
    reveal: asked
    section: review
    importance: 6
  - id: dryness
    text: I don't have dry eyes or a dry mouth.
    reveal: asked
    section: review
    importance: 5
  - id: cold-fingers
    text: My fingers don't turn white or blue in the cold.
    reveal: asked
    section: review
    importance: 5
  - id: back
    text: I don't have back or neck pain.
    reveal: asked
    section: review
    importance: 6
  - id: numbness
    text: I have no numbness or tingling in my hands.
    reveal: asked
    section: review
    importance: 5
  - id: chest
    text: I haven't had chest pain.
    reveal: asked
    section: review
    importance: 6
  - id: breath
    text: I don't have a cough or shortness of breath.
    reveal: asked
    section: review
    importance: 6
  - id: heartburn
    text: I've had some heartburn since I started the ibuprofen.
    reveal: asked
    section: review
    importance: 7
  - id: stools
    text: I haven't had black stools or blood in my stools.
    reveal: asked
    section: review
    importance: 7
  - id: bowels
    text: My bowels are regular, with no diarrhoea.
    reveal: asked
    section: review
    importance: 4
  - id: urine
    text: My urine is normal, with no stinging, blood or foam.
    reveal: asked
    section: review
    importance: 5
  - id: mood
    text: I've been anxious and tearful over my hands, but I still enjoy things.
    reveal: asked
    section: review
    importance: 6
  - id: idea
    text: I think I've worn my hands out with so many years of cutting hair.
    reveal: asked
    section: ideas
    importance: 5
  - id: worry
    text: I'm terrified that my hands will end up twisted like my aunt's.
    reveal: asked
    section: ideas
    importance: 8
  - id: worry-work
    text: I'm worried that I'll have to close the salon.
    reveal: asked
    section: ideas
    importance: 6
  - id: expectation
    text: I'm hoping for some tests to find out what this is.
    reveal: asked
    section: ideas
    importance: 6

rules:
  - id: arthritis
    when: told
    about:
      - you have arthritis
      - could be arthritis
      - type of arthritis
    say: Arthritis? But I'm only 37! Am I going to lose the use of my hands?
    until:
      - early treatment
      - can be controlled
      - prevent damage
    afterwards: That's a relief. Then I'd like to start as soon as possible.
  - id: empathy
    when: empathy
    say: Thank you. I was afraid you'd think I was exaggerating.
  - id: rudeness
    when: rudeness
    say: I'm sorry. I'm just very nervous about all this.
  - id: closing
    when: closing
    say: Before I go, is it all right to keep taking the ibuprofen every day?

plan:
  routine:
    - at: 06:00
      does: I get up and run warm water over my hands
    - at: 07:00
      does: I have breakfast and take my ibuprofen and folic acid
    - at: 07:45
      does: I take my daughter to school
    - at: 09:00
      does: I open the salon
    - at: '13:30'
      does: I have lunch and take my second ibuprofen
    - at: '18:00'
      does: I close the salon
    - at: '20:00'
      does: I have dinner and take my last ibuprofen
    - at: '22:00'
      does: I go to bed
  agenda:
    - Is this going to go away?
    - Will I be able to keep working?
    - Do I need blood tests or an X-ray?

examination:
  - name: General
    finding: Tired and slightly pale. No enlarged lymph nodes.
  - name: Hands
    finding: Soft, warm, tender swelling of the second and third metacarpophalangeal and proximal interphalangeal joints of
      both hands. Distal joints spared. Weak grip, no deformity.
  - name: Wrists
    finding: Both are mildly swollen, with painful extension.
  - name: Feet
    finding: Squeezing the metatarsophalangeal joints is painful on both sides.
  - name: Other joints and spine
    finding: Full, painless movement.
  - name: Skin and nails
    finding: No rash, plaques, nodules or pitting.
  - name: Eyes and mouth
    finding: No redness or ulcers.
  - name: Heart and lungs
    finding: Normal heart sounds and clear lungs.
  - name: Abdomen
    finding: Soft and not tender, with no enlarged spleen. Caesarean scar.

results:
  - name: Blood count
    finding: Haemoglobin 11.3 g/dL, MCV 86 fL, white cells 7.8 × 10⁹/L, platelets 440 × 10⁹/L
  - name: ESR
    finding: 48 mm/h
  - name: C-reactive protein
    finding: 26 mg/L
  - name: Rheumatoid factor
    finding: 96 IU/mL (normal below 14)
  - name: Anti-CCP antibodies
    finding: 180 U/mL (normal below 20)
  - name: Antinuclear antibodies
    finding: Negative
  - name: Kidney and liver tests
    finding: Creatinine 0.7 mg/dL, ALT 19 U/L, normal urinalysis
  - name: Pregnancy test
    finding: Negative
  - name: X-rays of hands and feet
    finding: Soft tissue swelling and periarticular osteopenia, with no erosions.
  - name: Ferritin
    finding: 112 ng/mL
  - name: Uric acid
    finding: 4.1 mg/dL
  - name: Chest X-ray
    finding: Clear lungs and a heart of normal size.

checklist:
  - id: onset
    label: Onset and course
    section: illness
    facts:
      - onset
      - course
    weight: 3
    why: Arthritis that lasts over six weeks is less likely to be viral.
    question: When did the pain start?
  - id: joints
    label: Which joints
    section: illness
    facts:
      - site
      - wrists
      - feet
    weight: 4
    why: The small joints of the hands and feet are the typical sites.
    question: Which joints hurt?
  - id: symmetry
    label: Symmetry
    section: illness
    facts:
      - symmetry
    weight: 2
    why: A symmetrical pattern argues against gout and reactive arthritis.
    question: Is it the same on both sides?
  - id: stiffness
    label: Length of morning stiffness
    section: illness
    facts:
      - stiffness-length
    weight: 5
    why: More than half an hour suggests inflammation.
    question: How long are your hands stiff in the morning?
  - id: swelling
    label: Swelling, warmth and redness
    section: illness
    facts:
      - swelling
      - warmth
    weight: 3
    why: Swelling separates arthritis from arthralgia.
    question: Are the joints swollen, warm or red?
  - id: pattern
    label: What makes it better or worse
    section: illness
    facts:
      - better
      - worse
    weight: 2
    why: Inflammatory pain eases with use; mechanical pain worsens.
    question: What makes the pain better or worse?
  - id: severity
    label: Severity
    section: illness
    facts:
      - severity
    why: A baseline shows later whether treatment works.
    question: How bad is the pain, out of ten?
  - id: function
    label: Effect on work and daily life
    section: illness
    facts:
      - daily-life
      - work-missed
    weight: 3
    why: Her living depends on her hands.
    question: How is this affecting your daily life?
  - id: triggers
    label: Infection, travel and contacts
    section: illness
    facts:
      - infection
      - travel
      - contacts
    weight: 2
    why: Parvovirus and chikungunya can cause the same picture.
    question: Did you have any infection before this started?
  - id: past
    label: Past illnesses
    section: past
    facts:
      - otherwise-well
      - no-kidney-liver
      - no-tuberculosis
    why: Liver disease and tuberculosis matter before immunosuppression.
    question: Do you have any other illnesses?
  - id: medicines
    label: Medicines and doses
    section: drugs
    facts:
      - medicines
      - ibuprofen
    weight: 3
    why: Daily ibuprofen can harm the stomach and kidneys, and delay conception.
    question: What medicines do you take?
  - id: steroid
    label: Borrowed medicines
    section: drugs
    facts:
      - prednisone
    weight: 2
    why: A steroid can mask signs, and her response supports inflammation.
    question: It's understandable to try anything for pain. Have you taken anyone else's medicines?
  - id: allergies
    label: Allergies
    section: allergies
    facts:
      - allergy
    weight: 3
    why: A sulfonamide allergy rules out sulfasalazine.
    question: Are you allergic to any medicines?
  - id: family
    label: Joint or autoimmune disease in the family
    section: family
    facts:
      - aunt
      - sister
      - family-skin
    weight: 2
    why: Autoimmune diseases cluster in families.
    question: Does anyone in your family have joint problems?
  - id: smoking
    label: Smoking
    section: social
    facts:
      - smoking
    weight: 2
    why: Smoking worsens the disease and its response to treatment.
    question: Do you smoke?
  - id: pregnancy
    label: Pregnancy and contraception
    section: sexual
    facts:
      - trying
      - contraception
      - last-period
    weight: 5
    red_flag: true
    why: Methotrexate and leflunomide must be avoided in someone trying to conceive.
    question: Could you be pregnant, or are you planning a pregnancy?
  - id: systemic
    label: Fever and weight loss
    section: review
    facts:
      - fever
      - weight
    weight: 4
    red_flag: true
    why: Fever with swollen joints calls for infection to be excluded.
    question: Have you had a fever or lost weight?
  - id: connective-tissue
    label: Skin, mouth and fingers
    section: review
    facts:
      - rash
      - sun
      - mouth-ulcers
      - cold-fingers
    weight: 3
    why: These screen for lupus, psoriasis and systemic sclerosis.
    question: Have you had a rash or mouth ulcers?
  - id: beyond-joints
    label: Eyes and lungs
    section: review
    facts:
      - eyes
      - dryness
      - breath
    weight: 2
    why: Inflammatory arthritis can involve both.
    question: Have your eyes been red or dry?
  - id: bleeding
    label: Dyspepsia and bleeding
    section: review
    facts:
      - heartburn
      - stools
    weight: 3
    red_flag: true
    why: She takes an anti-inflammatory daily with nothing to protect her stomach.
    question: Have you had heartburn or black stools?
  - id: concerns
    label: Ideas and worries
    section: ideas
    facts:
      - idea
      - worry
      - worry-work
    weight: 3
    why: She needs to hear that early treatment usually prevents deformity.
    question: What worries you most about this?

key:
  diagnosis: Rheumatoid arthritis
  synonyms:
    - early rheumatoid arthritis
    - seropositive rheumatoid arthritis
  reasonable:
    - Psoriatic arthritis
    - Viral arthritis
    - Sjögren's disease
    - Undifferentiated inflammatory arthritis
  must_not_miss:
    - Systemic lupus erythematosus
    - Septic arthritis
    - Peptic ulcer from ibuprofen
  tests:
    - Rheumatoid factor and anti-CCP antibodies
    - ESR and C-reactive protein
    - Blood count, ferritin, kidney and liver tests
    - Antinuclear antibodies and urinalysis
    - Pregnancy test
    - X-rays of hands and feet
  plan:
    - Refer urgently to rheumatology, without waiting for results
    - Discuss her plans for pregnancy before a disease-modifying drug is chosen
    - Review the ibuprofen, and protect her stomach while she takes it
    - Advise against borrowed steroids
    - Help her to stop smoking
    - Offer hand therapy and advice on work
  harmful:
    - Start methotrexate or leflunomide while she is trying to conceive
    - Start sulfasalazine
  urgency: soon
  summary: A 37-year-old hairdresser who smokes has three months of progressive, symmetrical pain and swelling in the small
    joints of her hands, later with pain in her wrists and feet. She has 90 minutes of morning stiffness and fatigue, with
    no fever or rash. She takes ibuprofen daily, is allergic to sulfonamides and is trying to conceive.

viva:
  - question: What tells you that her pain is inflammatory, not mechanical?
    answer:
      - Morning stiffness lasts more than half an hour
      - The pain eases with movement
      - The joints are swollen
      - She has fatigue or weight loss
  - question: Which tests would you order to support the diagnosis?
    answer:
      - Rheumatoid factor
      - Anti-CCP antibodies
      - ESR or C-reactive protein
      - X-rays of the hands and feet
  - question: When would you refer her, and would normal blood tests change that?
    answer:
      - Refer her urgently to rheumatology
      - Normal blood tests do not exclude the disease
      - Early treatment prevents joint damage
  - question: How does her history affect the choice of drugs?
    answer:
      - Methotrexate is ruled out because she is trying to conceive
      - Sulfasalazine is ruled out by her sulfa allergy
      - Hydroxychloroquine or certolizumab can be used in pregnancy
      - Daily ibuprofen calls for stomach protection

notes:
  - First decide whether the pain is inflammatory or mechanical, then map the joints. She blames her work, but overuse doesn't
    ease with activity.
  - The folic acid is a cue to ask about pregnancy.
  - 'The history changes the treatment: her plans rule out methotrexate and leflunomide, and her allergy rules out sulfasalazine.
    Hydroxychloroquine and certolizumab remain options.'
  - Normal blood tests or X-rays would not exclude early disease, and should not delay referral.

credits:
  - Written by a language model for Bedside and not reviewed by a clinician. The patient is fictional.
  - The subject is one of the three in Laverde et al. 2025, doi 10.1016/j.csbj.2025.05.025.
  - 'Guidance: NICE, Rheumatoid arthritis in adults: management (NG100).'
  - 'Guidance: American College of Rheumatology, Guideline for the Management of Reproductive Health in Rheumatic and Musculoskeletal
    Diseases (2020), doi 10.1002/art.41191.'
