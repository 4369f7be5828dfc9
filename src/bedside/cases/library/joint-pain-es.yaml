format: 1
language: es
title: Dolor en las manos

system: musculoskeletal
level: intermediate
review:
  status: model_written

patient:
  name: Carolina Méndez
  age: 37
  sex: female
  occupation: peluquera
  look: {skin: olive, hair_colour: dark_brown, hair_style: wavy, facial_hair: none, glasses: none, build: average}
  manner: anxious
  mood: anxious
  attitude: Asustada y con ganas de colaborar. Habla rápido y busca que la tranquilicen. Se calma cuando la escuchan y le
    explican las cosas.
  opening: Son las manos. Tengo las articulaciones adoloridas e hinchadas, y me está costando hacer mi trabajo.

door:
  setting: Consulta de atención primaria
  time: '11:00'
  complaint: Dolor en ambas manos
  vitals:
    Presión arterial: 118/74 mmHg
    Pulso: 84/min
    Respiración: 16/min
    Temperatura: 36.9 °C
    Saturación de oxígeno: 99%
    Peso: 61 kg
    Talla: 162 cm
  task: Realiza la anamnesis y averigua cómo afecta el problema a la vida de la paciente.
  minutes: 15

facts:
  - id: hands
    text: Tengo las articulaciones de las dos manos adoloridas e hinchadas.
    reveal: volunteered
    section: complaint
    importance: 9
  - id: struggling
    text: Con las manos así me está costando hacer mi trabajo.
    reveal: volunteered
    section: complaint
    importance: 6
  - id: onset
    text: El dolor en las articulaciones empezó hace unos tres meses.
    section: illness
    importance: 9
  - id: gradual
    text: El dolor apareció poco a poco, a lo largo de unas semanas.
    section: illness
    importance: 5
  - id: site
    text: Me duelen los nudillos y las articulaciones de en medio de los dedos.
    section: illness
    importance: 9
  - id: wrists
    text: Desde hace dos meses también me duelen las dos muñecas.
    section: illness
    importance: 7
  - id: feet
    text: Desde hace un mes me duelen los dos pies en la base de los dedos, como si pisara piedritas.
    reveal: asked
    section: illness
    importance: 8
  - id: symmetry
    text: Me duelen las mismas articulaciones del lado izquierdo y del derecho.
    reveal: asked
    section: illness
    importance: 8
  - id: fingertips
    text: Las articulaciones junto a las uñas no me duelen.
    reveal: asked
    section: illness
    importance: 6
  - id: large-joints
    text: No me duelen los hombros, los codos, las caderas ni las rodillas.
    reveal: asked
    section: illness
    importance: 5
  - id: radiation
    text: El dolor se queda en las articulaciones y no se corre por los brazos.
    reveal: asked
    section: illness
    importance: 4
    about:
      - ¿El dolor se corre hacia algún lado?
  - id: character
    text: Es un dolor profundo, como que late.
    section: illness
    importance: 6
  - id: severity
    text: El dolor es de siete sobre diez en la mañana y de cuatro en la tarde.
    reveal: asked
    section: illness
    importance: 7
  - id: timing
    text: El dolor me da todos los días y es peor al despertar.
    section: illness
    importance: 7
  - id: stiffness
    text: En la mañana tengo las manos muy tiesas.
    section: illness
    importance: 9
  - id: stiffness-length
    text: La rigidez de la mañana me dura como una hora y media.
    reveal: asked
    section: illness
    importance: 9
    follows: stiffness
  - id: swelling
    text: Tengo los nudillos tan hinchados que ya no me entra el anillo de matrimonio.
    section: illness
    importance: 8
  - id: warmth
    text: Siento las articulaciones un poco calientes, pero no están rojas.
    reveal: asked
    section: illness
    importance: 7
  - id: better
    text: El dolor mejora al mover las manos y al ponerlas en agua tibia.
    reveal: asked
    section: illness
    importance: 8
  - id: worse
    text: El dolor empeora después de estar un rato quieta o en reposo.
    reveal: asked
    section: illness
    importance: 7
  - id: course
    text: El dolor ha ido empeorando cada vez más.
    section: illness
    importance: 7
  - id: earlier
    text: Nunca antes había tenido problemas en las articulaciones.
    reveal: asked
    section: illness
    importance: 5
  - id: injury
    text: No he tenido golpes ni caídas.
    reveal: asked
    section: illness
    importance: 5
  - id: infection
    text: Antes de que esto empezara no tuve gripe, dolor de garganta ni infección del estómago.
    reveal: asked
    section: illness
    importance: 6
  - id: daily-life
    text: Me cuesta abrir frascos y abrocharme los botones.
    section: illness
    importance: 7
  - id: work-missed
    text: Este mes he faltado cinco días al trabajo porque no puedo agarrar las tijeras.
    reveal: asked
    section: illness
    importance: 6
  - id: sleep
    text: El dolor me despierta de madrugada dos o tres veces por semana.
    reveal: asked
    section: illness
    importance: 6
  - id: tired
    text: Desde que empezó el dolor me siento agotada.
    section: illness
    importance: 6
  - id: anaemia
    text: Tuve anemia en el embarazo y se me quitó con hierro.
    section: past
    importance: 4
  - id: otherwise-well
    text: No tengo ninguna enfermedad crónica.
    section: past
    importance: 5
  - id: surgery
    text: Mi única operación fue una cesárea, hace seis años.
    reveal: asked
    section: past
    importance: 4
  - id: hospital
    text: Solo he estado hospitalizada cuando nació mi hija.
    reveal: asked
    section: past
    importance: 3
  - id: no-ulcer
    text: Nunca he tenido úlceras en el estómago.
    reveal: asked
    section: past
    importance: 6
  - id: no-kidney-liver
    text: Nunca he tenido enfermedades de los riñones, del hígado ni hepatitis.
    reveal: asked
    section: past
    importance: 5
  - id: no-tuberculosis
    text: Nunca he tenido tuberculosis ni he vivido con alguien que la tuviera.
    reveal: asked
    section: past
    importance: 5
  - id: vaccines
    text: Tengo las vacunas al día.
    reveal: asked
    section: past
    importance: 2
  - id: medicines
    text: Los medicamentos que tomo a diario son ibuprofeno y ácido fólico.
    section: drugs
    importance: 8
  - id: ibuprofen
    text: Para el dolor tomo ibuprofeno, 400 mg tres veces al día, con las comidas.
    reveal: asked
    section: drugs
    importance: 8
  - id: ibuprofen-since
    text: Llevo dos meses comprando el ibuprofeno sin receta.
    reveal: asked
    section: drugs
    importance: 6
    follows: ibuprofen
  - id: ibuprofen-effect
    text: El ibuprofeno me alivia un poco el dolor, por unas horas.
    reveal: asked
    section: drugs
    importance: 6
  - id: folic-acid
    text: Tomo ácido fólico, 400 microgramos una vez al día, en la mañana.
    reveal: asked
    section: drugs
    importance: 6
  - id: adherence
    text: Casi nunca se me olvida una dosis de mis medicamentos.
    reveal: asked
    section: drugs
    importance: 4
  - id: paracetamol
    text: Al principio probé paracetamol, pero no me hizo nada.
    reveal: asked
    section: drugs
    importance: 4
  - id: prednisone
    text: Sé que no debí, pero el mes pasado tomé prednisona de mi madre, 10 mg al día durante cinco días.
    reveal: trust
    about: [corticoides]
    section: drugs
    importance: 8
  - id: prednisone-effect
    text: La prednisona me ayudó muchísimo, pero el dolor volvió en cuanto la dejé.
    reveal: trust
    section: drugs
    importance: 7
    follows: prednisone
  - id: allergy
    text: Soy alérgica a las sulfas, los antibióticos.
    reveal: asked
    section: allergies
    importance: 8
  - id: allergy-reaction
    text: A los 22 años un antibiótico con sulfa me sacó ronchas y me hinchó los labios.
    reveal: asked
    section: allergies
    importance: 7
    follows: allergy
  - id: mother
    text: Mi madre tiene 66 años y es asmática.
    reveal: asked
    section: family
    importance: 3
  - id: father
    text: Mi padre tiene 69 años y sufre de presión alta.
    reveal: asked
    section: family
    importance: 3
  - id: aunt
    text: Una hermana de mi madre tiene una especie de reuma que le dejó las manos torcidas.
    reveal: asked
    section: family
    importance: 8
  - id: sister
    text: Mi hermana tiene hipotiroidismo, la tiroides lenta.
    reveal: asked
    section: family
    importance: 5
  - id: family-skin
    text: Nadie en mi familia tiene psoriasis, lupus ni gota.
    reveal: asked
    section: family
    importance: 5
  - id: children
    text: Tengo una sola hija, de seis años, y está sana.
    reveal: asked
    section: family
    importance: 3
  - id: home
    text: Vivo con mi esposo, Andrés, y nuestra hija.
    reveal: asked
    section: social
    importance: 4
  - id: work
    text: Trabajo como peluquera en un pequeño salón propio.
    reveal: asked
    section: social
    importance: 6
  - id: handedness
    text: Soy diestra.
    reveal: asked
    section: social
    importance: 3
  - id: smoking
    text: Fumo cinco cigarrillos al día.
    reveal: asked
    section: social
    importance: 7
  - id: smoking-years
    text: Llevo dieciocho años fumando.
    reveal: asked
    section: social
    importance: 5
    follows: smoking
  - id: alcohol
    text: No tomo alcohol.
    reveal: asked
    section: social
    importance: 4
  - id: street-drugs
    text: Nunca he consumido drogas.
    reveal: asked
    section: social
    importance: 3
  - id: diet
    text: Como de todo, casi siempre comida casera.
    reveal: asked
    section: social
    importance: 2
  - id: exercise
    text: Mi ejercicio era una clase de baile, pero la dejé hace un mes por los pies.
    reveal: asked
    section: social
    importance: 4
  - id: travel
    text: No he viajado en el último año.
    reveal: asked
    section: social
    importance: 5
  - id: contacts
    text: Nadie cercano ha estado enfermo con fiebre o sarpullido.
    reveal: asked
    section: social
    importance: 4
  - id: partner
    text: Mi esposo es mi única pareja sexual desde hace doce años.
    reveal: asked
    section: sexual
    importance: 4
  - id: trying
    text: Mi esposo y yo llevamos cinco meses buscando otro embarazo.
    reveal: asked
    section: sexual
    importance: 9
  - id: contraception
    text: No estoy usando ningún método anticonceptivo.
    reveal: asked
    section: sexual
    importance: 8
  - id: last-period
    text: Mi última menstruación empezó hace diez días.
    reveal: asked
    section: sexual
    importance: 7
  - id: periods
    text: Mis menstruaciones son regulares, cada 28 días, y no son abundantes.
    reveal: asked
    section: sexual
    importance: 4
  - id: pregnancies
    text: He tenido un solo embarazo y ningún aborto.
    reveal: asked
    section: sexual
    importance: 5
  - id: no-sti
    text: Nunca he tenido una infección de transmisión sexual.
    reveal: asked
    section: sexual
    importance: 4
  - id: fever
    text: No he tenido fiebre ni sudores nocturnos.
    reveal: asked
    section: review
    importance: 8
  - id: weight
    text: He bajado dos kilos en tres meses sin proponérmelo.
    reveal: asked
    section: review
    importance: 6
  - id: appetite
    text: Tengo un poco menos de apetito que de costumbre.
    reveal: asked
    section: review
    importance: 4
  - id: rash
    text: No tengo sarpullido ni placas con escamas en la piel.
    reveal: asked
    section: review
    importance: 7
  - id: sun
    text: El sol no me causa reacciones en la piel.
    reveal: asked
    section: review
    importance: 5
  - id: nails
    text: No he notado cambios en las uñas.
    reveal: asked
    section: review
    importance: 4
  - id: mouth-ulcers
    text: No me salen llagas en la boca.
    reveal: asked
    section: review
    importance: 5
  - id: hair
    text: No se me está cayendo el cabello.
    reveal: asked
    section: review
    importance: 4
  - id: eyes
    text: No he tenido los ojos rojos ni adoloridos.
    reveal: asked
    section: review
    importance: 6
  - id: dryness
    text: No tengo resequedad en los ojos ni en la boca.
    reveal: asked
    section: review
    importance: 5
  - id: cold-fingers
    text: Los dedos no se me ponen blancos ni morados con el frío.
    reveal: asked
    section: review
    importance: 5
  - id: back
    text: No me duele la espalda ni el cuello.
    reveal: asked
    section: review
    importance: 6
  - id: numbness
    text: No tengo adormecimiento ni hormigueo en las manos.
    reveal: asked
    section: review
    importance: 5
  - id: chest
    text: No he tenido dolor de pecho.
    reveal: asked
    section: review
    importance: 6
  - id: breath
    text: No tengo tos ni me falta el aire.
    reveal: asked
    section: review
    importance: 6
  - id: heartburn
    text: Desde que empecé con el ibuprofeno he tenido algo de acidez.
    reveal: asked
    section: review
    importance: 7
  - id: stools
    text: No he tenido heces negras ni con sangre.
    reveal: asked
    section: review
    importance: 7
  - id: bowels
    text: Voy bien al baño, sin diarrea.
    reveal: asked
    section: review
    importance: 4
  - id: urine
    text: Orino normal, sin ardor, sangre ni espuma.
    reveal: asked
    section: review
    importance: 5
  - id: mood
    text: He estado nerviosa y con ganas de llorar por lo de las manos, pero sigo disfrutando de las cosas.
    reveal: asked
    section: review
    importance: 6
  - id: idea
    text: Creo que me desgasté las manos de tantos años cortando cabello.
    reveal: asked
    section: ideas
    importance: 5
  - id: worry
    text: Me aterra que las manos se me tuerzan como a mi tía.
    reveal: asked
    section: ideas
    importance: 8
  - id: worry-work
    text: Me preocupa tener que cerrar el salón.
    reveal: asked
    section: ideas
    importance: 6
  - id: expectation
    text: Espero que me manden exámenes para saber qué es esto.
    reveal: asked
    section: ideas
    importance: 6

rules:
  - id: arthritis
    when: told
    about:
      - tiene artritis
      - puede ser artritis
      - tipo de artritis
    say: ¿Artritis? ¡Pero si solo tengo 37 años! ¿Voy a perder el uso de las manos?
    until:
      - tratamiento temprano
      - se puede controlar
      - evitar el daño
    afterwards: Qué alivio. Entonces quisiera empezar lo antes posible.
  - id: empathy
    when: empathy
    say: Gracias. Tenía miedo de que pensara que estoy exagerando.
  - id: rudeness
    when: rudeness
    say: Perdón. Es que todo esto me tiene muy nerviosa.
  - id: closing
    when: closing
    say: Antes de irme, ¿está bien que siga tomando el ibuprofeno todos los días?

plan:
  routine:
    - at: 06:00
      does: Me levanto y pongo las manos en agua tibia
    - at: 07:00
      does: Desayuno y tomo el ibuprofeno y el ácido fólico
    - at: 07:45
      does: Llevo a mi hija a la escuela
    - at: 09:00
      does: Abro el salón
    - at: '13:30'
      does: Almuerzo y tomo el segundo ibuprofeno
    - at: '18:00'
      does: Cierro el salón
    - at: '20:00'
      does: Ceno y tomo el último ibuprofeno
    - at: '22:00'
      does: Me acuesto
  agenda:
    - ¿Esto se me va a quitar?
    - ¿Voy a poder seguir trabajando?
    - ¿Necesito exámenes de sangre o una radiografía?

examination:
  - name: General
    finding: Aspecto cansado y leve palidez. Sin adenopatías.
  - name: Manos
    finding: Tumefacción blanda, caliente y dolorosa de la segunda y tercera metacarpofalángicas e interfalángicas proximales
      de ambas manos. Distales respetadas. Prensión débil, sin deformidad.
  - name: Muñecas
    finding: Ambas con tumefacción leve y extensión dolorosa.
  - name: Pies
    finding: Compresión de las metatarsofalángicas dolorosa en ambos lados.
  - name: Otras articulaciones y columna
    finding: Movilidad completa e indolora.
  - name: Piel y uñas
    finding: Sin exantema, placas, nódulos ni piqueteado ungueal.
  - name: Ojos y boca
    finding: Sin hiperemia ni úlceras.
  - name: Corazón y pulmones
    finding: Ruidos cardíacos normales y pulmones limpios.
  - name: Abdomen
    finding: Blando, no doloroso, sin esplenomegalia. Cicatriz de cesárea.

results:
  - name: Hemograma
    finding: Hemoglobina 11.3 g/dL, VCM 86 fL, leucocitos 7.8 × 10⁹/L, plaquetas 440 × 10⁹/L
  - name: VSG
    finding: 48 mm/h
  - name: Proteína C reactiva
    finding: 26 mg/L
  - name: Factor reumatoide
    finding: '96 UI/mL (normal: menos de 14)'
  - name: Anticuerpos anti-CCP
    finding: '180 U/mL (normal: menos de 20)'
  - name: Anticuerpos antinucleares
    finding: Negativos
  - name: Pruebas renales y hepáticas
    finding: Creatinina 0.7 mg/dL, ALT 19 U/L, examen de orina normal
  - name: Prueba de embarazo
    finding: Negativa
  - name: Radiografías de manos y pies
    finding: Aumento de partes blandas y osteopenia periarticular, sin erosiones.
  - name: Ferritina
    finding: 112 ng/mL
  - name: Ácido úrico
    finding: 4.1 mg/dL
  - name: Radiografía de tórax
    finding: Pulmones sin alteraciones y silueta cardíaca normal.

checklist:
  - id: onset
    label: Inicio y evolución
    section: illness
    facts:
      - onset
      - course
    weight: 3
    why: Una artritis de más de seis semanas es menos probable que sea viral.
    question: ¿Cuándo empezó el dolor?
  - id: joints
    label: Articulaciones afectadas
    section: illness
    facts:
      - site
      - wrists
      - feet
    weight: 4
    why: Las pequeñas articulaciones de manos y pies son la localización típica.
    question: ¿Qué articulaciones le duelen?
  - id: symmetry
    label: Simetría
    section: illness
    facts:
      - symmetry
    weight: 2
    why: El patrón simétrico va en contra de la gota y de la artritis reactiva.
    question: ¿Es igual en los dos lados?
  - id: stiffness
    label: Duración de la rigidez matutina
    section: illness
    facts:
      - stiffness-length
    weight: 5
    why: Más de media hora sugiere inflamación.
    question: ¿Cuánto le dura la rigidez en la mañana?
  - id: swelling
    label: Hinchazón, calor y enrojecimiento
    section: illness
    facts:
      - swelling
      - warmth
    weight: 3
    why: La hinchazón distingue la artritis de la artralgia.
    question: ¿Tiene las articulaciones hinchadas, calientes o rojas?
  - id: pattern
    label: Agravantes y atenuantes
    section: illness
    facts:
      - better
      - worse
    weight: 2
    why: El dolor inflamatorio mejora con el uso; el mecánico empeora.
    question: ¿Qué le alivia o le empeora el dolor?
  - id: severity
    label: Intensidad
    section: illness
    facts:
      - severity
    why: Una medida inicial permite valorar después el tratamiento.
    question: Del uno al diez, ¿qué tan fuerte es el dolor?
  - id: function
    label: Repercusión laboral y cotidiana
    section: illness
    facts:
      - daily-life
      - work-missed
    weight: 3
    why: Su sustento depende de sus manos.
    question: ¿Cómo le afecta esto en su vida diaria?
  - id: triggers
    label: Infecciones, viajes y contactos
    section: illness
    facts:
      - infection
      - travel
      - contacts
    weight: 2
    why: El parvovirus y el chikunguña pueden dar el mismo cuadro.
    question: ¿Tuvo alguna infección antes de que esto empezara?
  - id: past
    label: Antecedentes personales
    section: past
    facts:
      - otherwise-well
      - no-kidney-liver
      - no-tuberculosis
    why: La enfermedad hepática y la tuberculosis importan antes de inmunosuprimir.
    question: ¿Tiene alguna otra enfermedad?
  - id: medicines
    label: Medicamentos y dosis
    section: drugs
    facts:
      - medicines
      - ibuprofen
    weight: 3
    why: El ibuprofeno diario puede dañar el estómago y el riñón, y retrasar la concepción.
    question: ¿Qué medicamentos toma?
  - id: steroid
    label: Medicamentos prestados
    section: drugs
    facts:
      - prednisone
    weight: 2
    why: Un corticoide puede enmascarar los signos, y su respuesta apoya la inflamación.
    question: Es comprensible probar de todo con ese dolor. ¿Ha tomado medicamentos de otra persona?
  - id: allergies
    label: Alergias
    section: allergies
    facts:
      - allergy
    weight: 3
    why: La alergia a las sulfonamidas descarta la sulfasalazina.
    question: ¿Es alérgica a algún medicamento?
  - id: family
    label: Enfermedad articular o autoinmune en la familia
    section: family
    facts:
      - aunt
      - sister
      - family-skin
    weight: 2
    why: Las enfermedades autoinmunes se agrupan en familias.
    question: ¿Alguien de su familia tiene problemas en las articulaciones?
  - id: smoking
    label: Tabaquismo
    section: social
    facts:
      - smoking
    weight: 2
    why: El tabaco empeora la enfermedad y su respuesta al tratamiento.
    question: ¿Fuma?
  - id: pregnancy
    label: Embarazo y anticoncepción
    section: sexual
    facts:
      - trying
      - contraception
      - last-period
    weight: 5
    red_flag: true
    why: El metotrexato y la leflunomida deben evitarse en quien busca un embarazo.
    question: ¿Podría estar embarazada o está buscando un embarazo?
  - id: systemic
    label: Fiebre y pérdida de peso
    section: review
    facts:
      - fever
      - weight
    weight: 4
    red_flag: true
    why: La fiebre con articulaciones hinchadas obliga a descartar una infección.
    question: ¿Ha tenido fiebre o ha bajado de peso?
  - id: connective-tissue
    label: Piel, boca y dedos
    section: review
    facts:
      - rash
      - sun
      - mouth-ulcers
      - cold-fingers
    weight: 3
    why: Sirven para buscar lupus, psoriasis y esclerosis sistémica.
    question: ¿Ha tenido sarpullido o llagas en la boca?
  - id: beyond-joints
    label: Ojos y pulmones
    section: review
    facts:
      - eyes
      - dryness
      - breath
    weight: 2
    why: Las artritis inflamatorias pueden afectar a ambos.
    question: ¿Ha tenido los ojos rojos o secos?
  - id: bleeding
    label: Dispepsia y sangrado
    section: review
    facts:
      - heartburn
      - stools
    weight: 3
    red_flag: true
    why: Toma un antiinflamatorio a diario sin protección gástrica.
    question: ¿Ha tenido acidez o heces negras?
  - id: concerns
    label: Ideas y temores
    section: ideas
    facts:
      - idea
      - worry
      - worry-work
    weight: 3
    why: Necesita saber que el tratamiento temprano suele evitar las deformidades.
    question: ¿Qué es lo que más le preocupa de esto?

key:
  diagnosis: Artritis reumatoide
  synonyms:
    - artritis reumatoidea
    - artritis reumatoide seropositiva
  reasonable:
    - Artritis psoriásica
    - Artritis viral
    - Enfermedad de Sjögren
    - Artritis inflamatoria indiferenciada
  must_not_miss:
    - Lupus eritematoso sistémico
    - Artritis séptica
    - Úlcera péptica por ibuprofeno
  tests:
    - Factor reumatoide y anticuerpos anti-CCP
    - VSG y proteína C reactiva
    - Hemograma, ferritina y pruebas renales y hepáticas
    - Anticuerpos antinucleares y examen de orina
    - Prueba de embarazo
    - Radiografías de manos y pies
  plan:
    - Remitir con prioridad a reumatología, sin esperar los resultados
    - Hablar de sus planes de embarazo antes de elegir un fármaco modificador de la enfermedad
    - Revisar el ibuprofeno y dar protección gástrica mientras lo tome
    - Desaconsejar los corticoides prestados
    - Ayudarla a dejar de fumar
    - Ofrecer terapia de mano y orientación laboral
  harmful:
    - Iniciar metotrexato o leflunomida mientras busca embarazo
    - Iniciar sulfasalazina
  urgency: soon
  summary: Peluquera de 37 años, fumadora, con tres meses de dolor e hinchazón progresivos y simétricos en las pequeñas articulaciones
    de las manos, con dolor posterior en muñecas y pies. Tiene rigidez matutina de 90 minutos y fatiga, sin fiebre ni exantema.
    Toma ibuprofeno a diario, es alérgica a las sulfonamidas y busca un embarazo.

viva:
  - question: ¿Qué te indica que su dolor es inflamatorio y no mecánico?
    answer:
      - La rigidez matutina dura más de media hora
      - El dolor mejora con el movimiento
      - Las articulaciones están hinchadas
      - Tiene fatiga o pérdida de peso
  - question: ¿Qué exámenes pedirías para apoyar el diagnóstico?
    answer:
      - Factor reumatoide
      - Anticuerpos anti-CCP
      - VSG o proteína C reactiva
      - Radiografías de manos y pies
  - question: ¿Cuándo la remitirías, y cambiaría algo si los exámenes de sangre fueran normales?
    answer:
      - Remitirla con prioridad a reumatología
      - Los exámenes normales no descartan la enfermedad
      - El tratamiento temprano previene el daño articular
  - question: ¿Cómo influyen sus antecedentes en la elección de los fármacos?
    answer:
      - El metotrexato se descarta porque busca un embarazo
      - La sulfasalazina se descarta por la alergia a las sulfas
      - La hidroxicloroquina o el certolizumab pueden usarse en el embarazo
      - El ibuprofeno diario requiere protección gástrica

notes:
  - Primero hay que decidir si el dolor es inflamatorio o mecánico, y después ubicar las articulaciones. Ella lo atribuye
    al trabajo, pero el dolor por sobreuso no mejora con la actividad.
  - El ácido fólico es una pista para preguntar por el embarazo.
  - 'La anamnesis cambia el tratamiento: sus planes descartan el metotrexato y la leflunomida, y su alergia, la sulfasalazina.
    La hidroxicloroquina y el certolizumab siguen siendo opciones.'
  - Unos análisis o radiografías normales no descartarían una enfermedad temprana ni deben retrasar la remisión.

credits:
  - Escrito por un modelo de lenguaje para Bedside, sin revisión clínica. El personaje es ficticio.
  - El tema es uno de los tres de Laverde et al. 2025, doi 10.1016/j.csbj.2025.05.025.
  - 'Guía: NICE, Rheumatoid arthritis in adults: management (NG100).'
  - 'Guía: American College of Rheumatology, Guideline for the Management of Reproductive Health in Rheumatic
    and Musculoskeletal Diseases (2020), doi 10.1002/art.41191.'
