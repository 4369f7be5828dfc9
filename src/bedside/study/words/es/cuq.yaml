# Bedside's own translation of the Chatbot Usability Questionnaire: model-written, and not validated.
# The original is Ulster University's (Holmes et al. 2019, doi:10.1145/3335082.3335094): see ../en/cuq.yaml.
credit: >-
  Chatbot Usability Questionnaire (CUQ), Universidad del Ulster: Holmes et al. 2019, doi:10.1145/3335082.3335094.
  La traducción al español es de Bedside, la escribió un modelo y no está validada.
items:
  - La personalidad del chatbot fue realista y atractiva
  - El chatbot parecía demasiado robótico
  - El chatbot fue acogedor durante la configuración inicial
  - El chatbot parecía muy antipático
  - El chatbot explicó bien su alcance y su propósito
  - El chatbot no dio ninguna indicación de su propósito
  - Fue fácil navegar por el chatbot
  - Sería fácil confundirse al usar el chatbot
  - El chatbot me entendió bien
  - El chatbot no reconoció muchos de mis mensajes
  - Las respuestas del chatbot fueron útiles, adecuadas e informativas
  - Las respuestas del chatbot fueron irrelevantes
  - El chatbot manejó bien los errores o las equivocaciones
  - El chatbot parecía incapaz de manejar los errores
  - El chatbot fue muy fácil de usar
  - El chatbot era muy complejo
choices: [Totalmente en desacuerdo, En desacuerdo, Ni de acuerdo ni en desacuerdo, De acuerdo, Totalmente de acuerdo]
