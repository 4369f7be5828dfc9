language: es
name: Eusebio Larrañeta Gil
age: 67
facts:
  - {means: 'Pintor de coches jubilado', has: ['pint(or|aba|ando|ar)'], reveal: open}
  - {means: 'Casado con Begoña', has: ['casado|bego[nñ]a|mi mujer|esposa'], reveal: open}
  - {means: 'Orina sangre desde hace dos semanas', has: ['sangr', '\bdos\b|\b2\b|quince'], reveal: open}
  - {means: 'Algún coágulo pequeño', has: ['\bcoagul|cuajar'], reveal: open}
  - {means: 'No le escuece al orinar', has: ['escuec|escoz|escoc|\bard[eo]'], negative: true, reveal: open}
  - {means: 'No ha tenido fiebre', has: ['fiebre|calentura'], negative: true, reveal: open}
  - {means: 'No le duelen los riñones', has: ['ri[nñ]on|lumbar|espalda'], negative: true, reveal: open}
  - {means: 'No ha perdido peso', has: ['\bpeso|adelgaz'], negative: true, reveal: open}
  - {means: 'Se levanta tres veces cada noche', has: ['noche', 'tres|\b3\b'], reveal: open}
  - {means: 'Colesterol alto', has: ['colesterol'], reveal: open}
  - {means: 'Operado de una hernia', has: ['hernia'], reveal: open}
  - {means: 'Toma simvastatina con la cena', has: ['simvastatina'], reveal: open}
  - {means: 'Alérgico al Nolotil', has: ['nolotil|metamizol'], reveal: open}
  - {means: 'Fuma un paquete diario desde la mili', has: ['paquete|cajetilla'], reveal: open}
  - {means: 'Un vaso de vino con la comida', has: ['\bvino\b'], reveal: open}
  - {means: 'Ya le pasó en Navidad', has: ['navidad'], reveal: asked}
  - {means: 'Su hermano murió de cáncer de próstata', has: ['hermano', 'prostata|cancer'], reveal: trust}
  - {means: 'Teme acabar igual', has: ['\btem[eo]|miedo|asust|preocup', 'igual|mismo|como (el|mi|su)\b'], reveal: trust}
  - {means: 'El chorro sale flojo desde hace años', has: ['chorro', 'floj|debil|fuerza'], reveal: open}
  - {means: 'No se ha dado ningún golpe', has: ['golpe|traumat'], negative: true, reveal: open}
  - {means: 'Nunca ha tenido piedras', has: ['piedra|calculo'], negative: true, reveal: open}
  - {means: 'No toma anticoagulantes', has: ['anticoagul|sintrom'], negative: true, reveal: open}
  - {means: 'Sale a andar con el perro cada mañana', has: ['perro'], reveal: open}
  - {means: 'Espera que le manden un antibiótico', has: ['antibiotico'], reveal: open}
examiner: ['aminas|carcinoma', 'caracteriza', 'sindrome miccional', 'cuantifica', 'exposicion laboral', 'cistoscopia']
directions: ['monosilabos', 'boina']
checklist: {hematuria: 2, miccional: 1, tabaquico: 2, laboral: 2, cistoscopia: 3}
