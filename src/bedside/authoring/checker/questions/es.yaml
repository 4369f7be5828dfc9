# The standard history questions, by the names in history.yaml. Model-written.
# After a question comes the fact that a teacher adds by confirming the patient's no.
questions:
  onset: ["¿Cuándo empezó?"]
  illnesses: ["¿Tiene alguna enfermedad?", "No tengo otros problemas de salud, que yo sepa."]
  medicines: ["¿Toma algún medicamento?", No tomo ningún medicamento.]
  allergies: ["¿Tiene alguna alergia?", "No tengo ninguna alergia, que yo sepa."]
  smoking: ["¿Fuma?", No fumo.]
  alcohol: ["¿Bebe alcohol?", No bebo alcohol.]
  course: ["¿Ha ido a mejor o a peor?"]
  previous: ["¿Le había pasado antes?"]
  treatment: ["¿Ha tomado algo para esto?"]
  fever: ["¿Ha tenido fiebre?", No he tenido fiebre.]
  night_sweats: ["¿Tiene sudores nocturnos?", No he tenido sudores por la noche.]
  weight_change: ["¿Ha cambiado de peso?", No he cambiado de peso.]
  appetite: ["¿Cómo está su apetito?", No he notado cambios en el apetito.]
  fatigue: ["¿Se cansa más de lo habitual?", No he notado más cansancio de lo normal.]
  sleep: ["¿Qué tal duerme?", No he notado cambios en el sueño.]
  mood: ["¿Cómo está de ánimo?", No he notado cambios en mi ánimo.]
  headache: ["¿Tiene dolor de cabeza?", No he tenido dolor de cabeza.]
  dizziness: ["¿Ha tenido mareos?", No he tenido mareos.]
  fainting: ["¿Se ha desmayado?", No me he desmayado.]
  vision: ["¿Cómo está su vista?", No he notado cambios en la vista.]
  weakness: ["¿Ha notado debilidad?", No he notado debilidad.]
  numbness: ["¿Nota alguna zona dormida?", No he notado adormecimiento.]
  chest_pain: ["¿Ha tenido dolor en el pecho?", No he tenido dolor en el pecho.]
  palpitations: ["¿Tiene palpitaciones?", No he tenido palpitaciones.]
  breathlessness: ["¿Le falta el aire?", No me ha faltado el aire.]
  cough: ["¿Tiene tos?", No he tenido tos.]
  leg_swelling: ["¿Se le hinchan los tobillos?", No se me han hinchado las piernas ni los tobillos.]
  abdominal_pain: ["¿Tiene dolor abdominal?", No he tenido dolor de barriga.]
  nausea: ["¿Tiene náuseas?", No he tenido náuseas.]
  vomiting: ["¿Ha vomitado?", No he vomitado.]
  stools: ["¿Cómo son sus deposiciones?", No he notado cambios en las deposiciones.]
  urine: ["¿Cómo orina?", No he notado cambios en la orina.]
  rash: ["¿Tiene algún sarpullido?", No he tenido ningún sarpullido.]
  joint_pain: ["¿Le duelen las articulaciones?", No he tenido dolor en las articulaciones.]
  last_period: ["¿Cuándo fue su última regla?"]
  pregnant: ["¿Podría estar embarazada?", No creo que haya un embarazo.]
  contraception: ["¿Usa algún método anticonceptivo?", No uso anticonceptivos.]
  hypertension: ["¿Tiene antecedentes de tensión alta?", Nunca me han dicho que tenga la tensión alta.]
  diabetes: ["¿Le han diagnosticado diabetes?", "No he tenido diabetes, que yo sepa."]
  heart_disease: ["¿Ha tenido alguna vez problemas de corazón?", Nunca he tenido problemas de corazón.]
  asthma: ["¿Le han diagnosticado asma?", "No he tenido asma, que yo sepa."]
  cancer: ["¿Ha tenido alguna vez cáncer?", Nunca he tenido cáncer.]
  operations: ["¿Le han operado alguna vez?", Nunca me han operado.]
  admissions: ["¿Ha estado ingresado alguna vez?", Nunca me han ingresado.]
  vaccinations: ["¿Tiene las vacunas al día?", "No falta ninguna vacuna, que yo sepa."]
  birth: ["¿Nació a término?", "No hubo problemas al nacer, que yo sepa."]
  development: ["¿Su desarrollo ha sido normal?", Nunca han dicho que hubiera problemas de desarrollo.]
  over_the_counter: ["¿Toma algo sin receta?", No tomo nada por mi cuenta.]
  family_history: ["¿Hay enfermedades en su familia?", "No hay enfermedades en mi familia, que yo sepa."]
  street_drugs: ["¿Consume drogas?", No consumo drogas.]
  occupation: ["¿A qué se dedica?"]
  household: ["¿Con quién vive?"]
  diet: ["¿Cómo es su alimentación?", "Como de todo, lo normal."]
  exercise: ["¿Hace ejercicio?", No hago ningún ejercicio en especial.]
  travel: ["¿Ha viajado últimamente?", No he viajado últimamente.]
  sexual_activity: ["¿Tiene relaciones sexuales?"]
  ideas: ["¿Qué cree que le pasa?", La verdad es que no sé a qué se debe.]
  concerns: ["¿Qué es lo que más le preocupa?", "No hay nada en concreto, solo quiero saber qué es."]
  expectations: ["¿Qué espera de esta consulta?", "No tengo nada concreto en mente, lo que usted vea mejor."]
  site: ["¿Dónde le duele exactamente?"]
  character: ["¿Cómo es el dolor?"]
  severity: ["¿Qué intensidad tiene, del 0 al 10?"]
  worse: ["¿Hay algo que lo empeore?"]
  better: ["¿Hay algo que lo alivie?"]
  radiation: ["¿El dolor se va a algún otro lado?"]
  sweating: ["¿Ha tenido sudoración?", No he sudado más de lo normal.]
  high_cholesterol: ["¿Tiene antecedentes de colesterol alto?", Nunca me han dicho que tenga el colesterol alto.]
  caffeine: ["¿Cuánto café toma?", No tomo mucha cafeína.]
  wheeze: ["¿Tiene pitos al respirar?", No he tenido pitos en el pecho.]
  orthopnoea: ["¿Le falta el aire al acostarse?", No me falta el aire al acostarme.]
  coughing_blood: ["¿Ha tosido sangre?", No he tosido sangre.]
  sputum: ["¿Tiene flemas?", No he tenido flemas.]
  immobility: ["¿Ha pasado varios días en cama o sin moverse?", No he tenido que guardar cama.]
  blood_clots: ["¿Le han diagnosticado una trombosis?", "No he tenido una trombosis, que yo sepa."]
  injuries: ["¿Se ha dado algún golpe?", No me he dado ningún golpe.]
  rectal_bleeding: ["¿Ha visto sangre en las heces?", No he visto sangre en las heces.]
  vomiting_blood: ["¿Ha vomitado sangre?", No he vomitado sangre.]
  fluids: ["¿Bebe suficiente agua?", Tomo más o menos el líquido de siempre.]
  swallowing_trouble: ["¿Le cuesta tragar?", No he tenido problemas para tragar.]
  black_stools: ["¿Ha tenido heces negras?", No he tenido heces negras.]
  anti_inflammatories: ["¿Está en tratamiento con antiinflamatorios?", No tomo antiinflamatorios.]
  dark_urine: ["¿Tiene la orina oscura?", No he tenido la orina oscura.]
  pale_stools: ["¿Son claras las heces?", No he tenido heces claras ni grasas.]
  itching: ["¿Tiene picor?", No he tenido picor.]
  bruising: ["¿Le salen moratones con facilidad?", No he notado moratones.]
  bleeding_after_sex: ["¿Sangra después de las relaciones?", No he sangrado después de las relaciones.]
  vaginal_discharge: ["¿Tiene flujo distinto del habitual?", No he tenido flujo fuera de lo normal.]
  smear: ["¿Cuándo se hizo la última citología?"]
  condoms: ["¿Usa preservativo?"]
  sti: ["¿Tiene antecedentes de infecciones de transmisión sexual?", Nunca me han dicho que tenga infecciones de transmisión sexual.]
  painful_urination: ["¿Le arde al orinar?", No me duele ni me arde al orinar.]
  urinary_frequency: ["¿Orina más a menudo?", No orino más de lo normal.]
  blood_in_urine: ["¿Ha visto sangre en la orina?", No he visto sangre en la orina.]
  flank_pain: ["¿Le duele el costado?", No he tenido dolor en el costado.]
  thirst: ["¿Tiene mucha sed?", No he tenido más sed de lo normal.]
  neck_stiffness: ["¿Tiene el cuello rígido?", No he tenido rigidez de cuello.]
  light_sensitivity: ["¿Le molesta la luz?", No me molesta la luz.]
  head_injury: ["¿Se ha golpeado la cabeza?", No me he golpeado la cabeza.]
  painkillers: ["¿Está tomando analgésicos?", No tomo analgésicos.]
  hearing: ["¿Cómo está su audición?", No he notado cambios en la audición.]
  faint_warning: ["¿Tuvo algún aviso?", No tuve ningún aviso.]
  tongue_biting: ["¿Se mordió la lengua?", No me he mordido la lengua.]
  incontinence: ["¿Tiene incontinencia?", No he tenido incontinencia.]
  confusion: ["¿Ha tenido confusión?", No he tenido confusión.]
  driving: ["¿Conduce?"]
  speech_trouble: ["¿Le cuesta hablar?", No he tenido problemas para hablar.]
  back_pain: ["¿Le duele la espalda?", No he tenido dolor de espalda.]
  independence: ["¿Se vale por sí mismo?", Normalmente no necesito ayuda para las cosas de cada día.]
  eye_pain: ["¿Le duelen los ojos?", No he tenido dolor de ojos.]
  flashes_floaters: ["¿Ve destellos?", No he visto destellos ni moscas volantes.]
  breathing: ["¿Cómo respira?", No he notado cambios en la respiración.]
  sick_contacts: ["¿Ha estado con alguien enfermo?", "Nadie a mi alrededor ha estado enfermo, que yo sepa."]
  suicidal_thoughts: ["¿Ha pensado en quitarse la vida?", No he pensado en quitarme la vida.]
  self_harm: ["¿Se ha hecho daño a propósito?", No me he hecho daño ni he pensado en hacerlo.]
  anhedonia: ["¿Sigue disfrutando de las cosas?", No he perdido el interés por las cosas.]
  energy: ["¿Cómo anda de energía?", No he notado cambios en mi energía.]
  concentration: ["¿Cómo está su concentración?", No he notado cambios en la concentración.]
  mania: ["¿Ha tenido épocas de euforia?", No he tenido épocas de euforia.]
  hallucinations: ["¿Oye voces?", No he tenido alucinaciones.]
  support: ["¿Cuenta con apoyo?"]
  stress: ["¿Tiene mucho estrés?", No he tenido ningún estrés especial.]
  snoring: ["¿Ronca?", "No suelo roncar, que yo sepa."]
  periods: ["¿Cómo son sus reglas?"]
  feeding: ["¿Cómo van las tomas?", No he notado cambios en las tomas.]
  drowsiness: ["¿Tiene somnolencia?", No he tenido más sueño de lo normal.]
  swelling: ["¿Ha notado hinchazón?", No he notado ninguna hinchazón.]
  stiffness: ["¿Tiene rigidez?", No he tenido rigidez.]
  saddle_numbness: ["¿Nota dormida la entrepierna?", No he notado adormecimiento en la entrepierna.]
  new_products: ["¿Ha cambiado de jabón o de detergente?", No he cambiado de jabón ni de otros productos.]

# Each is put to the case's complaint, as `about` words it.
about: "¿Tiene {subject}?"
complaints:
  pain: dolor
  chest_pain: dolor de pecho
  chest_tightness: opresión en el pecho
  pleuritic_pain: dolor al respirar
  palpitations: palpitaciones
  breathing_trouble: problemas respiratorios
  cough: tos
  leg_swelling: hinchazón de piernas
  calf_pain: dolor en la pantorrilla
  abdominal_pain: dolor abdominal
  flank_pain: dolor de riñones
  pelvic_pain: dolor pélvico
  vomiting: vómitos
  nausea: náuseas
  diarrhoea: diarrea
  constipation: estreñimiento
  heartburn: acidez
  indigestion: indigestión
  swallowing_trouble: dificultad para tragar
  jaundice: ictericia
  bleeding: sangrado
  rectal_bleeding: sangre en las heces
  black_stools: heces negras
  vaginal_bleeding: sangrado vaginal
  periods: regla
  vaginal_discharge: flujo vaginal
  penile_discharge: secreción por el pene
  genital_sores: llagas genitales
  testicular_pain: dolor de testículos
  urinary_trouble: problemas urinarios
  headache: dolor de cabeza
  dizziness: mareo
  fainting: desmayos
  fits: convulsiones
  limb_weakness: debilidad en brazos o piernas
  facial_droop: cara torcida
  speech_trouble: dificultad para hablar
  numbness: adormecimiento
  tingling: hormigueo
  confusion: confusión
  memory_loss: pérdida de memoria
  vision_trouble: problemas de vista
  red_eye: ojos rojos
  eye_pain: dolor de ojos
  sore_throat: dolor de garganta
  ear_pain: dolor de oído
  low_mood: ánimo bajo
  anhedonia: pérdida de interés
  hopelessness: desesperanza
  tearfulness: llanto
  suicidal_thoughts: ideas de suicidio
  feeling_anxious: ansiedad
  panic_attacks: ataques de pánico
  sleep_trouble: problemas para dormir
  fatigue: cansancio
  weight_loss: pérdida de peso
  fever: fiebre
  joint_pain: dolor articular
  joint_swelling: articulaciones hinchadas
  hand_pain: dolor en la mano
  stiffness: rigidez
  back_pain: dolor de espalda
  sciatica: ciática
  skin_change: cambios en la piel
  itching: picor
  lump: bultos
  thirst: sed
  diabetes: diabetes
  high_cholesterol: colesterol alto
  hypertension: tensión alta

age: ¿Cuántos años tiene?
# How a rehearsal begins.
opening: ["Buenos días. ¿Qué le trae por aquí?", Cuénteme un poco más.]
