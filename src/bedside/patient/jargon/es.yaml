# Medical terms and what patients say, written as in en.yaml.

# An ordinary patient would not understand these.
jargon:
  disnea: falta de aire
  disnea (de|al|con el) esfuerzo, disnea de esfuerzos: falta de aire al hacer esfuerzos
  disnea (de|en) reposo: falta de aire en reposo
  disnea paroxística nocturna, DPN: ataques de ahogo por la noche
  ortopnea: falta de aire al estar en la cama
  taquipnea: respiración rápida
  sibilancia[s]: pitido[s] al respirar
  hemoptisis: tos con sangre
  expectoración: flema
  hematemesis: vómitos con sangre
  hematoquecia, rectorragia: sangre por el ano
  melenas: heces negras
  hematuria: sangre en la orina
  disuria: dolor al orinar
  poliuria: mucha cantidad de orina
  polaquiuria: ganas de orinar a cada rato
  nicturia, nocturia: ganas de orinar por la noche
  oliguria: poca orina
  coluria: orina oscura
  acolia: heces muy claras
  polidipsia: mucha sed
  polifagia, hiperfagia: mucha hambre
  hiporexia: falta de apetito
  tenesmo: ganas de seguir yendo al baño
  disfagia: dificultad para tragar
  odinofagia: dolor al tragar
  dispepsia: mala digestión
  pirosis: ardor de estómago
  emesis: vómitos
  epigastralgia: dolor en la boca del estómago
  esteatorrea: heces grasientas
  meteorismo: gases
  ascitis: líquido en la barriga
  ictericia: color amarillo en la piel
  prurito: picor
  pruriginos(o|a): que pica
  pruriginos(os|as): que pican
  eritema: enrojecimiento
  eritematos[o/os]: roj[o/os]
  eritematos[a/as]: roj[a/as]
  exantema[s]: sarpullido[s]
  equimosis: moretones
  petequias: puntitos rojos
  pápula[s]: granito[s]
  pústula[s]: grano[s] con pus
  purulent(o|a|os|as): con pus
  diaforesis, hiperhidrosis: mucho sudor
  pirexia, hipertermia: fiebre
  febrícula: unas décimas de fiebre
  afebril: sin fiebre
  astenia: cansancio
  adinamia: falta de fuerzas
  caquexia: delgadez extrema
  pérdida ponderal: pérdida de peso
  síncope[s]: desmayo[s]
  lipotimia[s]: desmayo[s]
  presíncope: amago de desmayo
  cefalea[s]: dolor[es] de cabeza
  mialgia[s]: dolor[es] de músculos
  artralgia[s]: dolor[es] en las articulaciones
  gonalgia: dolor de rodilla
  cervicalgia: dolor de cuello
  dorsalgia: dolor de espalda
  otalgia: dolor de oído
  otorrea: supuración del oído
  rinorrea: moqueo
  epistaxis: sangrado por la nariz
  anosmia: pérdida del olfato
  ageusia: pérdida del gusto
  hipoacusia: pérdida de oído
  acúfeno[s]: zumbido[s] en los oídos
  disfonía: ronquera
  xerostomia: boca seca
  diplopía: visión doble
  fotofobia: molestia con la luz
  fonofobia, sonofobia: molestia con el ruido
  ptosis (palpebral): caída del párpado
  parestesia[s]: hormigueo[s]
  hipoestesia: falta de sensibilidad
  hemiparesia: debilidad en un lado del cuerpo
  paresia: debilidad
  disartria: dificultad para pronunciar
  afasia: dificultad para hablar
  ataxia: falta de coordinación
  anhedonia: falta de ilusión por las cosas
  ideación (suicida|autolítica): ideas de suicidio
  edema, edemas: hinchazón
  edemas maleolares, edema maleolar: hinchazón de tobillos
  tumefacción: hinchazón
  claudicación intermitente: dolor de piernas al caminar
  cianosis: color morado en la piel
  bradicardia: pulso lento
  (linf)adenopatía[s]: ganglio[s] hinchado[s]
  hepatomegalia: hígado grande
  esplenomegalia: bazo grande
  amenorrea: falta de regla
  dismenorrea: dolor con la regla
  menorragia, hipermenorrea: reglas muy abundantes
  metrorragia[s]: sangrado[s] fuera de la regla
  dispareunia: dolor en las relaciones sexuales
  leucorrea: flujo vaginal
  galactorrea: salida de leche por el pecho
  hirsutismo: exceso de vello
  menarquia, menarca: primera regla
  FUR, FUM: última regla
  pos(t)prandial(es): después de comer
  pleurític(o|a): al respirar hondo
  urente: como un ardor
  epigastrio: boca del estómago
  en epigastrio, epigástric(o|a): en la boca del estómago
  hipogastrio: bajo vientre
  en hipogastrio, suprapúbic(o|a): en el bajo vientre
  hipocondrio derecho: lado derecho, bajo las costillas
  en hipocondrio derecho: en el lado derecho, bajo las costillas
  hipocondrio izquierdo: lado izquierdo, bajo las costillas
  en hipocondrio izquierdo: en el lado izquierdo, bajo las costillas
  fosa ilíaca derecha, FID: parte baja derecha de la barriga
  en fosa ilíaca derecha, en FID: en la parte baja derecha de la barriga
  fosa ilíaca izquierda, FII: parte baja izquierda de la barriga
  en fosa ilíaca izquierda, en FII: en la parte baja izquierda de la barriga
  retroesternal, centrotorácic(o|a): en el centro del pecho
  precordial: en la zona del corazón
  periumbilical: alrededor del ombligo
  holocraneal, holocraneana: en toda la cabeza
  MMII, EEII: las piernas
  MMSS, EESS: los brazos
  decúbito supino: posición boca arriba
  en decúbito: al estar en la cama
  en bipedestación: de pie
  a la deambulación: al caminar
  dorsiflexión: flexión hacia arriba
  pronación: giro hacia abajo
  supinación: giro hacia arriba
  IAM: un infarto
  ACV, AVC: un ictus
  AIT: un amago de ictus
  HTA: la tensión alta
  DM2, DMII, DM 2, DM tipo 2, DM II: diabetes tipo 2
  DM1, DM 1, DM tipo 1: diabetes tipo 1
  DM: diabetes
  DLP, dislipemia, dislipidemia, hiperlipidemia, hiperlipemia, hipercolesterolemia: colesterol alto
  hiperuricemia: ácido úrico alto
  ICC: insuficiencia del corazón
  ERC, IRC: enfermedad del riñón
  ERGE: reflujo
  ITU, IVU: infección de orina
  TVP: trombo en una vena profunda
  HBP, hiperplasia (benigna de próstata|prostática benigna): próstata grande
  cardiopatía isquémica: enfermedad de las arterias del corazón
  colelitiasis, litiasis biliar: piedras en la vesícula
  nefrolitiasis, litiasis renal: piedras en el riñón
  pielonefritis: infección de riñón
  neoplasia[s]: tumor[es]
  apendicectomía, apendectomía: operación de apéndice
  colecistectomía: operación para quitar la vesícula
  amigdalectomía: operación de amígdalas
  tiroidectomía: operación para quitar la tiroides
  esplenectomía: operación para quitar el bazo
  herniorrafia, hernioplastia: operación de hernia
  artroplastia: operación de prótesis
  apendicectomizad[o/a]: operad[o/a] de apéndice
  colecistectomizad[o/a]: operad[o/a] de la vesícula
  AINE, AINEs, AINES: antiinflamatorios
  ACO, ACOs: anticonceptivos
  antipirético[s]: medicamento[s] para la fiebre
  antiemético[s]: medicamento[s] para los vómitos
  antihipertensivo[s]: pastilla[s] para la tensión
  hipolipemiante[s]: pastilla[s] para el colesterol
  pródromo(s): primeros síntomas
  vesículas: ampollitas
  instauración: aparición
  comorbilidades: otras enfermedades
  asintomátic(o|a): sin síntomas

# Patients understand these, but would put them more simply.
formal:
  hipertensión (arterial): tensión alta
  hipotensión (arterial): tensión baja
  diabetes mellitus: diabetes
  infarto[s] (agudo) de miocardio: infarto[s]
  accidente cerebrovascular: ictus
  accidentes cerebrovasculares: ictus
  reflujo gastroesofágico: reflujo
  infecci[ón/ones] (urinaria|urinarias|del tracto urinario): infecci[ón/ones] de orina
  cardiopatía[s]: enfermedad[es] del corazón
  osteoartritis: artrosis
  histerectomía: operación para quitar el útero
  lumbalgia: dolor en la parte baja de la espalda
  dolor[es] torácico[s]: dolor[es] en el pecho
  torácic(o|a): en el pecho
  tórax, caja torácica: pecho
  dolor[es] abdominal[es]: dolor[es] de barriga
  distensión abdominal: hinchazón de barriga
  abdomen: barriga
  dolor[es] articular[es]: dolor[es] en las articulaciones
  (zona|región) lumbar: parte baja de la espalda
  miembros inferiores, extremidades inferiores: piernas
  miembros superiores, extremidades superiores: brazos
  en (miembros|extremidades) inferiores: en las piernas
  en (miembros|extremidades) superiores: en los brazos
  miembro inferior, extremidad inferior: pierna
  miembro superior, extremidad superior: brazo
  escápula: omóplato
  bilateral(es), bilateralmente: en los dos lados
  unilateral(es): en un solo lado
  (se) irradia: se extiende
  (se) irradian: se extienden
  (se) irradiaba: se extendía
  se (me|le) irradia: se extiende
  (se) ha irradiado: se ha extendido
  irradiad(o|a): que se extiende
  irradiarse, irradiar: extenderse
  se exacerba: empeora
  exacerbaci[ón/ones]: crisis
  de (forma|manera) intermitente, intermitentemente: a ratos
  esputo[s]: flema[s]
  tos productiva: tos con flemas
  tos no productiva: tos seca
  secreción nasal, goteo nasal: moqueo
  congestión nasal: la nariz tapada
  erupci[ón/ones] cutánea[s]: sarpullido[s]
  cutáne(o|a|os|as): en la piel
  hematoma[s]: moret[ón/ones]
  contusi[ón/ones]: golpe[s]
  traumatismo[s]: golpe[s]
  traumatismo craneoencefálico, TCE: golpe en la cabeza
  tinnitus: zumbido en los oídos
  alopecia: caída del pelo
  (a|con|en) la palpación (de): al tocar
  (a|con|en) la palpación del: al tocar el
  (en|durante|con) la micción: al orinar
  (los) hábitos intestinales, (el) hábito intestinal, (el) ritmo intestinal: la forma de ir al baño
  (los|mis|sus) hábitos intestinales (o|ni) urinarios, hábitos intestinales (o|ni) urinarios: la forma de hacer de vientre o de orinar
  sus hábitos intestinales, mis hábitos intestinales: la forma de ir al baño
  musculoesquelétic(o|a|os|as): de los huesos o los músculos
  cambios sensoriales: cambios en la sensibilidad
  afecci[ón/ones], patología[/s]: enfermedad[/es]
  intervenci[ón/ones] quirúrgica[s]: operaci[ón/ones]
  fármaco[s]: medicamento[s]
  analgésico[s]: calmante[s]
  alergias medicamentosas: alergias a medicamentos
  menstruaci[ón/ones]: regla[/s]
  (vacuna) antigripal: vacuna de la gripe
  mejoría clínica: mejoría
  de venta libre: sin receta
  gestación: embarazo

# Not understood, and with no short way to say them. "Melena" is also a head of hair.
untranslated:
  - etiología, idiopátic(o|a), iatrogénic(o|a), patognomónic(o|a), ipsilateral, contralateral, proximal, distal
  - isquemia, estridor, crepitantes, nistagmo, fasciculaciones, borborigmos, nulípara, multípara, primigesta, anuria
  - proteinuria, glucosuria, radiculopatía, miopatía, hipoxia, disgeusia, amaurosis, trismo, melena, deambulación

plain: [alopecia areata, hipertensión pulmonar, hipertensión ocular, edema pulmonar, hematoma subdural]
