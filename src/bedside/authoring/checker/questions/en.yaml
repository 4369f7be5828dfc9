# The standard history questions, by the names in history.yaml. Model-written.
# After a question comes the fact that a teacher adds by confirming the patient's no.
questions:
  onset: ["When did it start?"]
  illnesses: ["Do you have any medical conditions?", I don't have any other medical problems that I know of.]
  medicines: ["Do you take any medicines?", I don't take any medicines.]
  allergies: ["Do you have any allergies?", I don't have any allergies that I know of.]
  smoking: ["Do you smoke?", I don't smoke.]
  alcohol: ["Do you drink alcohol?", I don't drink alcohol.]
  course: ["Is it getting better or worse?"]
  previous: ["Have you had this before?"]
  treatment: ["Have you tried anything for it?"]
  fever: ["Have you had a fever?", I haven't had a fever.]
  night_sweats: ["Any night sweats?", I haven't had any night sweats.]
  weight_change: ["Has your weight changed?", My weight hasn't changed.]
  appetite: ["How is your appetite?", I haven't noticed any change in my appetite.]
  fatigue: ["Have you been more tired than usual?", I haven't been more tired than usual.]
  sleep: ["How are you sleeping?", I haven't noticed any change in my sleep.]
  mood: ["How is your mood?", I haven't noticed any change in my mood.]
  headache: ["Have you had any headaches?", I haven't had any headaches.]
  dizziness: ["Have you felt dizzy?", I haven't felt dizzy.]
  fainting: ["Have you fainted?", I haven't fainted or blacked out.]
  vision: ["How is your eyesight?", I haven't noticed any change in my eyesight.]
  weakness: ["Have you felt weak?", I haven't noticed any weakness.]
  numbness: ["Any numbness?", I haven't had any numbness.]
  chest_pain: ["Have you had any chest pain?", I haven't had any chest pain.]
  palpitations: ["Any palpitations?", I haven't had any palpitations.]
  breathlessness: ["Have you been short of breath?", I haven't been short of breath.]
  cough: ["Do you have a cough?", I haven't had a cough.]
  leg_swelling: ["Have your ankles been swollen?", I haven't had any swelling in my legs or ankles.]
  abdominal_pain: ["Any tummy pain?", I haven't had any tummy pain.]
  nausea: ["Have you felt sick?", I haven't felt sick.]
  vomiting: ["Have you vomited?", I haven't vomited.]
  stools: ["How are your bowels?", I haven't noticed any change in my bowels.]
  urine: ["How are your waterworks?", I haven't noticed any change in my urine.]
  rash: ["Do you have a rash?", I haven't had a rash.]
  joint_pain: ["Any joint pain?", I haven't had any joint pain.]
  last_period: ["When was your last period?"]
  pregnant: ["Could you be pregnant?", "I'm not pregnant, as far as I know."]
  contraception: ["Do you use contraception?", I don't use any contraception.]
  hypertension: ["Any history of high blood pressure?", I've never been told I have high blood pressure.]
  diabetes: ["Have you been diagnosed with diabetes?", "I haven't had diabetes, as far as I know."]
  heart_disease: ["Have you ever had heart trouble?", I've never had heart trouble.]
  asthma: ["Have you been diagnosed with asthma?", "I haven't had asthma, as far as I know."]
  cancer: ["Have you ever had cancer?", I've never had cancer.]
  operations: ["Have you ever had an operation?", I've never had an operation.]
  admissions: ["Have you ever been admitted to hospital?", I haven't had to stay in hospital.]
  vaccinations: ["Are your vaccinations up to date?", "No vaccinations have been missed, as far as I know."]
  birth: ["Was the baby born on time?", There weren't any problems at birth that I know of.]
  development: ["Is the child meeting the usual milestones?", Nobody has raised any worries about development.]
  over_the_counter: ["Do you take anything over the counter?", I don't take anything over the counter.]
  family_history: ["Does anything run in your family?", Nothing runs in the family that I know of.]
  street_drugs: ["Do you use any recreational drugs?", I don't use drugs.]
  occupation: ["What do you do for a living?"]
  household: ["Who do you live with?"]
  diet: ["What's your diet like?", I eat a fairly ordinary diet.]
  exercise: ["Do you get any exercise?", I don't do any particular exercise.]
  travel: ["Have you been abroad recently?", I haven't travelled anywhere recently.]
  sexual_activity: ["Are you sexually active?"]
  ideas: ["What do you think is causing it?", I don't really know what's causing it.]
  concerns: ["Is anything worrying you in particular?", "There's nothing in particular, apart from wanting to know what it is."]
  expectations: ["What were you hoping we could do today?", "I don't have anything specific in mind, just whatever you think will help."]
  site: ["Where exactly is the pain?"]
  character: ["What does the pain feel like?"]
  severity: ["How bad is it, from 0 to 10?"]
  worse: ["Does anything make it worse?"]
  better: ["Does anything make it better?"]
  radiation: ["Does the pain spread anywhere?"]
  sweating: ["Have you been sweating?", I haven't been sweating more than usual.]
  high_cholesterol: ["Any history of high cholesterol?", I've never been told I have high cholesterol.]
  caffeine: ["How much coffee or tea do you drink?", I don't have a lot of caffeine.]
  wheeze: ["Any wheezing?", I haven't been wheezing.]
  orthopnoea: ["Are you breathless lying flat?", I don't get breathless lying flat.]
  coughing_blood: ["Have you coughed up blood?", I haven't coughed up any blood.]
  sputum: ["Any phlegm?", I haven't had any phlegm.]
  immobility: ["Have you been laid up or off your feet recently?", I haven't been laid up.]
  blood_clots: ["Have you been diagnosed with a blood clot?", "I haven't had a blood clot, as far as I know."]
  injuries: ["Have you injured yourself?", I haven't had any injuries.]
  rectal_bleeding: ["Any blood in your stool?", I haven't seen any blood in my stool.]
  vomiting_blood: ["Have you vomited blood?", I haven't vomited any blood.]
  fluids: ["Are you drinking enough water?", I get about the usual amount of water.]
  swallowing_trouble: ["Any trouble swallowing?", I haven't had any trouble swallowing.]
  black_stools: ["Have your stools been black?", I haven't had black stools.]
  anti_inflammatories: ["Are you on anti-inflammatories?", I'm not on anti-inflammatories.]
  dark_urine: ["Is your urine dark?", I haven't had dark urine.]
  pale_stools: ["Are your stools pale?", I haven't had pale or greasy stools.]
  itching: ["Any itching?", I haven't had any itching.]
  bruising: ["Do you bruise easily?", I haven't noticed any bruising.]
  bleeding_after_sex: ["Do you bleed after sex?", I haven't had any bleeding after sex.]
  vaginal_discharge: ["Any unusual vaginal discharge?", I haven't had any unusual vaginal discharge.]
  smear: ["When was your last smear test?"]
  condoms: ["Do you use condoms?"]
  sti: ["Any history of a sexually transmitted infection?", I've never been told I have a sexually transmitted infection.]
  painful_urination: ["Does it burn when you pee?", It doesn't hurt or burn when I pee.]
  urinary_frequency: ["Are you peeing more often?", I haven't been peeing more than usual.]
  blood_in_urine: ["Any blood in your urine?", I haven't seen any blood in my urine.]
  flank_pain: ["Any pain in your side?", I haven't had any pain in my side.]
  thirst: ["Are you more thirsty than usual?", I haven't been more thirsty than usual.]
  neck_stiffness: ["Is your neck stiff?", I haven't had a stiff neck.]
  light_sensitivity: ["Does light bother you?", Light doesn't bother me.]
  head_injury: ["Have you hit your head?", I haven't hit my head.]
  painkillers: ["Have you been using painkillers?", I'm not taking painkillers.]
  hearing: ["How is your hearing?", I haven't noticed any change in my hearing.]
  faint_warning: ["Did you get any warning?", I didn't get any warning.]
  tongue_biting: ["Did you bite your tongue?", I haven't bitten my tongue.]
  incontinence: ["Any incontinence?", I haven't had any incontinence.]
  confusion: ["Have you been confused?", I haven't been confused.]
  driving: ["Do you drive?"]
  speech_trouble: ["Any trouble speaking?", I haven't had any trouble with my speech.]
  back_pain: ["Any back pain?", I haven't had any back pain.]
  independence: ["Can you look after yourself?", I don't usually need help with everyday things.]
  eye_pain: ["Any pain in your eyes?", I haven't had any eye pain.]
  flashes_floaters: ["Any flashing lights?", I haven't seen any flashes or floaters.]
  breathing: ["How is your breathing?", I haven't noticed any change in my breathing.]
  sick_contacts: ["Has anyone around you been ill?", "Nobody around me has been ill, that I know of."]
  suicidal_thoughts: ["Have you had thoughts of ending your life?", I haven't had any thoughts of ending my life.]
  self_harm: ["Have you harmed yourself?", I haven't harmed myself or thought of it.]
  anhedonia: ["Do you still enjoy things?", I haven't lost interest in things.]
  energy: ["How are your energy levels?", I haven't noticed any change in my energy.]
  concentration: ["How is your concentration?", I haven't noticed any change in my concentration.]
  mania: ["Have you had times of feeling unusually high?", I haven't had any spells of feeling elated.]
  hallucinations: ["Do you hear voices?", I haven't had any hallucinations.]
  support: ["Who do you have for support?"]
  stress: ["Are you under stress?", I haven't been under any particular stress.]
  snoring: ["Do you snore?", "I don't snore, as far as I know."]
  periods: ["How are your periods?"]
  feeding: ["How is he feeding?", I haven't noticed any change in feeding.]
  drowsiness: ["Any unusual drowsiness?", I haven't been unusually sleepy.]
  swelling: ["Have you noticed any swelling?", I haven't noticed any swelling.]
  stiffness: ["Any stiffness?", I haven't had any stiffness.]
  saddle_numbness: ["Any numbness between your legs?", I haven't had any numbness between my legs.]
  new_products: ["Have you changed your soap or washing powder?", I haven't changed my soap or any other products.]

# Each is put to the case's complaint, as `about` words it.
about: "Any {subject}?"
complaints:
  pain: pain
  chest_pain: chest pain
  chest_tightness: chest tightness
  pleuritic_pain: pain on breathing
  palpitations: palpitations
  breathing_trouble: trouble breathing
  cough: cough
  leg_swelling: swollen legs or ankles
  calf_pain: calf pain
  abdominal_pain: tummy pain
  flank_pain: kidney pain
  pelvic_pain: pelvic pain
  vomiting: vomiting
  nausea: nausea
  diarrhoea: diarrhoea
  constipation: constipation
  heartburn: heartburn
  indigestion: indigestion
  swallowing_trouble: trouble swallowing
  jaundice: jaundice
  bleeding: bleeding
  rectal_bleeding: blood in the stool
  black_stools: black stools
  vaginal_bleeding: vaginal bleeding
  periods: periods
  vaginal_discharge: vaginal discharge
  penile_discharge: discharge from the penis
  genital_sores: genital sores
  testicular_pain: pain in the testicles
  urinary_trouble: urinary trouble
  headache: headache
  dizziness: dizziness
  fainting: fainting
  fits: fits
  limb_weakness: weakness in an arm or leg
  facial_droop: drooping face
  speech_trouble: trouble speaking
  numbness: numbness
  tingling: pins and needles
  confusion: confusion
  memory_loss: forgetfulness
  vision_trouble: trouble with eyesight
  red_eye: red eyes
  eye_pain: eye pain
  sore_throat: sore throat
  ear_pain: earache
  low_mood: low mood
  anhedonia: loss of interest
  hopelessness: hopelessness
  tearfulness: tearfulness
  suicidal_thoughts: thoughts of suicide
  feeling_anxious: feeling anxious
  panic_attacks: panic attacks
  sleep_trouble: trouble sleeping
  fatigue: tiredness
  weight_loss: weight loss
  fever: fever
  joint_pain: joint pain
  joint_swelling: swollen joints
  hand_pain: hand pain
  stiffness: stiffness
  back_pain: back pain
  sciatica: pain shooting down the leg
  skin_change: skin changes
  itching: itching
  lump: lumps
  thirst: thirst
  diabetes: diabetes
  high_cholesterol: high cholesterol
  hypertension: high blood pressure

age: How old are you?
# How a rehearsal begins.
opening: ["Hello. What brings you in today?", Tell me more about that.]
