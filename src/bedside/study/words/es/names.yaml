# As ../en/names.yaml.

says_name: >-
  me llamo|mi nombre(?: completo)? es|mi apellido es|me apellido|me llaman
may_say_name: >-
  soy|llam[ae]me|(?:puedes?|podes) llamarme|me (?:puedes?|podes) llamar|[lt]e (?:habla|atiende|saluda)
role: >-
  (?:(?:el|la|su|tu) )?(?:estudiante(?: de medicina)?|medic[oa]|residente|intern[oa]|enfermer[oa])|el|la|su|tu
date: >-
  (?:en|desde|hasta|\d+ de|(?:mes|principios|mediados|finales) de)

doctors: dr dra doctor doctora doc profesor profesora lic
titles: sr sra srta senor senora senorita don dona
abbreviations: dr dra sr sra srta lic
particles: de del la las los y e i san
greetings: hola gracias adios dias tardes noches luego saludos
determiners: ""
months: abril julio mayo
generic: estudiante alumno alumna usuario prueba invitado medico medica
after_name: aqui dijo dice pregunto pregunta y es fue
after_introduction: y e un una el la su tu soy estudiante medico medica residente como que mucho encantado encantada voy le te
ordinary: >-
  dolores blanco blanca luz rosa paz sol mar cruz pilar rocio consuelo esperanza angustias remedios soledad amparo
  socorro alba aurora nieves mercedes gloria victoria clara claro alegria milagros concepcion salud olvido dulce
  moreno morena rubio rojo rojas pardo castano delgado calvo bueno bravo leal franco cabello cabeza cabezas barriga
  pena mata mesa calle casa casas campo campos flores rios torres sierra vega prado leon romero manzana olivo luna
  nieto sobrino hermoso justo domingo julio abril mayo santo santos angel reyes rey costa cuesta duro seco grande
  mas dia dias paso vino sala salas marco lima mora leche sordo cano real serio verde negro vera ya mi tu se si su yo
not_names: >-
  yo muy mas tan bastante un uno una unos el la los las lo de del en con por para que quien como si no ya aqui hoy
  tambien solo su sus tu mi nuevo nueva consciente capaz todo toda sincero sincera honesto honesta responsable
  encargado encargada estudiante alumno alumna medico medica residente interno interna pasante practicante enfermero
  enfermera especialista general familiar adjunto adjunta tratante asignado asignada internista pediatra cardiologo
  cardiologa parte mujer hombre alergico alergica diabetico diabetica espanol espanola mexicano mexicana feliz
  cuando manana luego enseguida pronto alguien nadie usted a al o pero mucho mal bien asi
