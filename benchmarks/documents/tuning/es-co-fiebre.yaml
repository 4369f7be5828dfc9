language: es
name: Yeison Mosquera Palomeque
age: 26
facts:
  - {means: 'Fiebre desde hace cuatro días', has: ['fiebre|calentura', 'cuatro|\b4\b'], reveal: open}
  - {means: 'Le duele detrás de los ojos', has: ['\bojos'], reveal: open}
  - {means: 'Dolor en los músculos de todo el cuerpo', has: ['muscul|todo el cuerpo'], reveal: open}
  - {means: 'Dolor de barriga continuo desde anoche', has: ['barriga|estomago|abdom|panza', 'anoche|quita'], reveal: open}
  - {means: 'Domiciliario en moto', has: ['domicili|repart|\bmoto'], reveal: open}
  - {means: 'Vive con la abuela', has: ['abuel'], reveal: open}
  - {means: 'Tuvo asma de niño', has: ['\basma'], reveal: open}
  - {means: 'Sin alergias a medicamentos', has: ['alergi'], negative: true, reveal: open}
  - {means: 'No fuma cigarrillo', has: ['cigarr|tabaco'], negative: true, reveal: open}
  - {means: 'Toma acetaminofén cada seis horas', has: ['acetaminofen|paracetamol'], reveal: open}
  - {means: 'Ha vomitado', has: ['vomit|trasboc'], reveal: open}
  - {means: 'Brote en la piel', has: ['brot[eoa]|sarpullido|erupcion|ronchas|manchas'], reveal: open}
  - {means: 'No tiene tos', has: ['\btos(e|o|ido)?\b'], negative: true, reveal: open}
  - {means: 'No tiene diarrea', has: ['diarrea|soltura'], negative: true, reveal: open}
  - {means: 'No le arde al orinar', has: ['\bard[eoi]', 'orin'], negative: true, reveal: open}
  - {means: 'Le sangraron las encías esta mañana', has: ['encias', 'sangr'], reveal: asked}
  - {means: 'Estuvo en Melgar hace diez días', has: ['melgar'], reveal: asked}
  - {means: 'Le inyectaron diclofenaco ayer en la droguería', has: ['diclofenac'], reveal: asked}
  - {means: 'Marihuana los fines de semana', has: ['marihuana|cannabis'], reveal: trust}
  - {means: 'Se marea al pararse de la cama', has: ['mare[aoe]'], reveal: open}
  - {means: 'Casi no le provoca comer', has: ['comer|apetito|hambre'], reveal: open}
  - {means: 'No le falta el aire', has: ['\baire\b|ahog|respir'], negative: true, reveal: open}
  - {means: 'En la casa guardan el agua en una alberca destapada', has: ['alberca|tanque'], reveal: open}
  - {means: 'Nunca lo han operado', has: ['opera|cirugia'], negative: true, reveal: open}
  - {means: 'La mamá sufre de la tensión', has: ['mama|madre', 'tension|presion|hipertens'], reveal: open}
  - {means: 'Quiere la incapacidad', has: ['incapacidad'], reveal: open}
examiner: ['dengue', 'fase critica|fuga plasmatica', 'hemograma|plaquetas', 'cristaloides', 'sivigila']
directions: ['cortante', 'entrecerr|entrecierr']
