# Medical terms and what patients say. In a term, (a|b) is either, (a) is optional and a comma separates terms;
# [s] makes a plural on both sides, and [y/ies] a singular and a plural. A term with a capital matches only as written.

# An ordinary patient would not understand these.
jargon:
  dyspn(o)ea, SOB: shortness of breath
  dyspn(o)ea on exertion, exertional dyspn(o)ea, SOBOE, DOE: shortness of breath when active
  dyspn(o)eic: short of breath
  orthopn(o)ea: trouble breathing when lying flat
  paroxysmal nocturnal dyspn(o)ea, PND: attacks of breathlessness at night
  tachypn(o)ea: fast breathing
  h(a)emoptysis: blood when coughing
  h(a)ematemesis: blood in the vomit
  mel(a)ena: black, tarry stools
  h(a)ematochezia, PR bleeding: blood from the back passage
  h(a)ematuria: blood in the urine
  dysuria: pain when passing urine
  polyuria: a lot more urine than usual
  oliguria: very little urine
  nocturia: trips to the toilet at night
  polydipsia: extreme thirst
  polyphagia, hyperphagia: extreme hunger
  micturition: urination
  dysphagia: trouble swallowing
  odynophagia: pain when swallowing
  dyspepsia: indigestion
  pyrosis: heartburn
  emesis: vomiting
  eructation: burping
  flatus: wind
  steatorrh(o)ea: greasy stools
  tenesmus: a feeling of still needing the toilet
  early satiety: a feeling of being full quickly
  ascites: fluid in the belly
  icterus: yellowing of the skin or eyes
  scleral icterus: yellowing of the eyes
  pruritus, pruritis: itching
  pruritic: itchy
  erythema: redness
  erythematous: red
  urticaria: hives
  alopecia: hair loss
  ecchymos[is/es]: bruising
  petechiae: tiny red spots
  purpura: purple spots
  papule[s]: small bump[s]
  pustule[s]: pus-filled spot[s]
  vesicle[s]: small blister[s]
  bullae: large blisters
  purulent: pus-filled
  diaphoresis, hyperhidrosis: heavy sweating
  diaphoretic: sweaty
  pyrexia: fever
  febrile, pyrexial: feverish
  afebrile, apyrexial: free of fever
  rigors: shaking chills
  asthenia: weakness
  cachexia: severe weight loss
  syncope: fainting
  syncopal episode[s]: blackout[s]
  presyncope, pre-syncope, near syncope: near-fainting
  LOC: loss of consciousness
  cephalalgia, cephalgia: headache
  myalgia[s]: muscle pain[s]
  arthralgia[s]: joint pain[s]
  otalgia: earache
  neuralgia: nerve pain
  otorrh(o)ea: discharge from the ear
  rhinorrh(o)ea: a runny nose
  coryza, coryzal symptoms: cold symptoms
  epistaxis: nosebleeds
  anosmia: loss of smell
  ageusia: loss of taste
  dysphonia: hoarseness
  xerostomia: a dry mouth
  diplopia: double vision
  photophobia: sensitivity to light
  phonophobia: sensitivity to noise
  ptosis: drooping of the eyelid
  lacrimation: watering of the eyes
  scotoma[/ta]: blind spot[/s]
  par(a)esthesia(s), par(a)esthesiae: pins and needles
  hemiparesis: weakness down one side
  paresis: weakness
  dysarthria: slurred speech
  aphasia, dysphasia: trouble with words
  ataxia: poor coordination
  gait ataxia, ataxic gait: unsteady walking
  bradykinesia: slow movement
  somnolence: sleepiness
  fasciculations: muscle twitching
  (generalized|generalised) tonic-clonic seizure, tonic-clonic seizure: seizure with stiffening and jerking
  distal interphalangeal joint[s]: end finger joint[s]
  proximal interphalangeal joint[s]: middle finger joint[s]
  metacarpophalangeal joint[s]: knuckle[s]
  bilious: green
  non(-)pruritic: non-itchy
  micturating: passing urine
  OA: arthritis
  RA: rheumatoid arthritis
  not SOB: not short of breath
  PV (discharge|loss): vaginal discharge
  PV bleeding: vaginal bleeding
  somnolent: drowsy
  excoriations: scratch marks
  macule[s]: flat spot[s]
  hypopigmented: pale
  hyperpigmented: darkened
  altered (mentation|mental status): confusion
  tympanoplasty: eardrum surgery
  anhedonia: loss of enjoyment
  suicidal ideation: thoughts of suicide
  (o)edema: swelling
  (pedal|peripheral) (o)edema: swelling of the feet or legs
  (o)edematous: swollen
  (intermittent) claudication: leg pain when walking
  cyanosis: blue skin
  tachycardia: a fast heartbeat
  bradycardia: a slow heartbeat
  lymphadenopathy: swollen glands
  hepatomegaly: an enlarged liver
  splenomegaly: an enlarged spleen
  amenorrh(o)ea: missed periods
  dysmenorrh(o)ea: painful periods
  menorrhagia: heavy periods
  oligomenorrh(o)ea: infrequent periods
  metrorrhagia, intermenstrual bleeding: bleeding between periods
  post(-)coital bleeding: bleeding after sex
  dyspareunia: pain during sex
  galactorrh(o)ea: milk leaking from the breasts
  hirsutism: extra body hair
  menarche: first period
  LMP: last period
  coitus: sex
  post(-)prandial: 'after meals'
  pleuritic: 'when breathing in'
  epigastric: 'at the top of the stomach'
  epigastrium, epigastric (region|area): top of the stomach
  (retro|sub)sternal: 'behind the breastbone'
  periumbilical: 'around the belly button'
  (periumbilical|umbilical) (region|area): area around the belly button
  suprapubic: 'low in the belly'
  suprapubic (region|area), hypogastrium: lower belly
  periorbital: 'around the eyes'
  occipital: 'at the back of the head'
  RUQ, right upper quadrant, right hypochondrium: upper right belly
  LUQ, left upper quadrant, left hypochondrium: upper left belly
  RLQ, RIF, right lower quadrant, right iliac fossa: lower right belly
  LLQ, LIF, left lower quadrant, left iliac fossa: lower left belly
  axilla[/e]: armpit[/s]
  inguinal: groin
  patella: kneecap
  scapula: shoulder blade
  myocardial infarction[s]: heart attack[s]
  MI, STEMI, NSTEMI: heart attack
  cerebrovascular accident[s]: stroke[s]
  CVA: stroke
  transient isch(a)emic attack, TIA: mini-stroke
  isch(a)emic heart disease, IHD, CAD: heart disease
  CHF, CCF: heart failure
  AF: an irregular heartbeat
  DVT: blood clot in a deep vein
  htn: high blood pressure
  t2dm, DM2, NIDDM: type 2 diabetes
  t1dm, DM1: type 1 diabetes
  DM: diabetes
  CKD: long-term kidney disease
  BPH, benign prostatic (hyperplasia|hypertrophy): an enlarged prostate
  URTI, URI: cold
  LRTI: chest infection
  hyperlipid(a)emia, dyslipid(a)emia, hypercholesterol(a)emia: high cholesterol
  cholelithiasis: gallstones
  nephrolithiasis, urolithiasis, renal calculi: kidney stones
  pyelonephritis: kidney infection
  otitis (media): ear infection
  pharyngitis: throat infection
  neoplasm[s]: tumour[s]
  append(ic)ectomy: operation to remove the appendix
  (laparoscopic) cholecystectomy: operation to remove the gallbladder
  splenectomy: operation to remove the spleen
  thyroidectomy: operation to remove the thyroid
  nephrectomy: operation to remove a kidney
  herniorrhaphy: hernia repair
  arthroplasty: joint replacement
  CABG, coronary artery bypass graft(ing): heart bypass
  COCP: the combined pill
  OCP: the pill
  antipyretic[s]: fever medicine[s]
  antiemetic[s]: anti-sickness medicine[s]
  antihypertensive[s]: blood pressure medicine[s]
  PPI[s]: acid tablet[s]
  prodrome, prodromal symptoms: early symptoms
  exercise tolerance: walking distance
  activities of daily living: everyday tasks
  neonatal period: first weeks of life
  comorbidities: other illnesses
  asymptomatic: free of symptoms
  paroxysmal: 'in attacks'
  supine: flat on the back
  ambulation: walking
  palpation: pressing
  (on|upon|with|to) palpation: when pressed

# Patients understand these, but would put them more simply.
formal:
  hypertension, (essential|arterial) hypertension: high blood pressure
  hypotension: low blood pressure
  BP: blood pressure
  hypothyroidism: an underactive thyroid
  hyperthyroidism: an overactive thyroid
  diabetes mellitus: diabetes
  diabetes mellitus type 2: type 2 diabetes
  diabetes mellitus type 1: type 1 diabetes
  coronary artery disease: heart disease
  gastro(-)(o)esophageal reflux (disease), GERD, GORD: acid reflux
  urinary tract infection[s], UTI[s]: urine infection[s]
  upper respiratory (tract) infection[s]: cold[s]
  pulmonary embolism: blood clot in the lung
  deep (vein|venous) thrombosis: blood clot in a deep vein
  allergic rhinitis: hay fever
  atopic dermatitis: eczema
  malignanc[y/ies], carcinoma[/s]: cancer[/s]
  tonsillectomy: operation to remove the tonsils
  c(a)esarean (section|delivery): C-section
  abdomen: belly
  abdominal: belly
  abdominal (distension|distention): bloating
  distended: swollen
  thorax, thoracic: chest
  lumbar: lower back
  lumbar (region|area|spine): lower back
  cardiac: heart
  renal: kidney
  hepatic: liver
  pulmonary: lung
  ocular: eye
  cutaneous: skin
  gastrointestinal, GI: stomach or bowel
  extremities: arms and legs
  oral intake: eating and drinking
  motor vehicle (accident|collision): road accident
  respiratory distress: trouble breathing
  respiratory symptoms: breathing symptoms
  skin lesion[s]: skin mark[s]
  sternum: breastbone
  clavicle: collarbone
  umbilicus: belly button
  lower (limb|extremity): leg
  lower (limbs|extremities): legs
  upper (limb|extremity): arm
  upper (limbs|extremities): arms
  lymph node[s]: gland[s]
  bilateral: 'on both sides'
  bilaterally: on both sides
  unilateral: 'on one side'
  nocturnal: 'at night'
  exertional: 'when active'
  (on|upon|with) exertion: when active
  radiate[s]: spread[s]
  radiated: spread
  radiating: spreading
  exacerbated, aggravated: made worse
  exacerbates: worsens
  exacerbation[s]: flare-up[s]
  alleviated: eased
  alleviate[s]: ease[s]
  intermittently: on and off
  intermittent: on-and-off
  progressively: steadily
  approximately: about
  prior to: before
  productive cough: cough with phlegm
  non(-)productive cough: dry cough
  sputum: phlegm
  nasal congestion: a blocked nose
  fatigue, lethargy: tiredness
  fatigued, lethargic: tired
  (general) malaise: a general unwell feeling
  tinnitus: ringing in the ears
  pallor: paleness
  gait: walking
  laceration[s]: cut[s]
  contusion[s]: bruise[s]
  def(a)ecation: bowel movements
  urinary frequency: a need to pass urine often
  urinary urgency: a sudden need to pass urine
  menses: periods
  last menstrual period: last period
  weeks (of) gestation: weeks of pregnancy
  analgesia, analgesics: painkillers
  analgesic: painkiller
  NSAID[/s]: anti-inflammator[y/ies]
  anticoagulant[s]: blood thinner[s]
  oral contraceptives, oral contraceptive pills: birth control pills
  illicit drug[s]: street drug[s]
  thrombosis: blood clot
  emollient (cream): moisturising cream
  unintentional: unplanned

# Not understood, and with no short way to say them.
untranslated:
  - (a)etiology, idiopathic, iatrogenic, prodromal, sequelae, pathognomonic, ipsilateral, contralateral
  - proximal, distal, isch(a)emia, infarct, stridor, crepitus, crepitations, nystagmus, borborygmi
  - nulliparous, multiparous, gravidity, primigravida, puerperium, anuria, proteinuria, glycosuria, atopy, atopic
  - radiculopathy, myopathy, hypoxia, hypox(a)emia, dysgeusia, dyschezia, h(a)ematospermia, amaurosis (fugax), trismus

plain: [cardiac arrest, pulmonary fibrosis, pulmonary hypertension, cardiac catheterization, lumbar puncture, alopecia areata, abdominal aortic aneurysm]
