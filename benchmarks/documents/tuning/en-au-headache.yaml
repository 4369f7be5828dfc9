language: en
name: Lorraine Petrakos
age: 74
facts:
  - {means: 'Headache over the left temple for ten days', has: ['head|temple', '\bten\b|\b10\b|temple'], reveal: open}
  - {means: 'It wakes her at night', has: ['wak|woke', 'night|sleep'], reveal: open}
  - {means: 'Scalp sore when brushing her hair', has: ['scalp|hair', 'brush|comb'], reveal: open}
  - {means: 'Panadol takes the edge off for an hour', has: ['panadol|paracetamol'], reveal: open}
  - {means: 'Stiff shoulders every morning since Easter', has: ['shoulder', 'stiff'], reveal: open}
  - {means: 'Has lost three kilos', has: ['kilo|\bkg|weight', 'three|\b3'], reveal: open}
  - {means: 'Jaw aches on chewing', has: ['\bjaw', 'chew|eat'], reveal: asked}
  - {means: 'Sight in the left eye went grey for a minute yesterday', has: ['\beye|sight|vision', 'gr[ae]y|minute'], reveal: asked}
  - {means: 'No vomiting', has: ['vomit|\bsick\b|thr[oe]w\w* up'], negative: true, reveal: open}
  - {means: 'Has never had migraines', has: ['migraine'], negative: true, reveal: open}
  - {means: 'No weakness in arms or legs', has: ['weak'], negative: true, reveal: open}
  - {means: 'Has osteoporosis', has: ['osteopor|(thin|brittle)\w* (of the )?bones'], reveal: open}
  - {means: 'Takes thyroxine 100 micrograms daily', has: ['thyroxine'], reveal: open}
  - {means: 'Sulfa drugs give her hives', has: ['sul(f|ph)a'], reveal: open}
  - {means: 'Used to run the school tuckshop', has: ['tuck.?shop|canteen'], reveal: open}
  - {means: 'Has lived alone since being widowed', has: ['alone|on (my|her|your) own|by (my|her|your)self|widow'], reveal: open}
  - {means: 'Does not smoke', has: ['smok|cigar'], negative: true, reveal: open}
  - {means: 'A shandy on Fridays', has: ['shand(y|ies)'], reveal: open}
  - {means: 'Terrified of losing her driver''s licence', has: ['licen[cs]e'], reveal: trust}
  - {means: 'Bright light does not bother her', has: ['\blights?\b|photophob'], negative: true, reveal: open}
  - {means: 'Has not had a fall', has: ['\bfall|\bfell\b'], negative: true, reveal: open}
  - {means: 'Hysterectomy in her forties', has: ['hysterect|womb|uterus'], reveal: open}
  - {means: 'Her daughter lives in Ballarat', has: ['daughter', 'ballarat'], reveal: open}
  - {means: 'Her mother died of a stroke', has: ['mother|\bmum', 'stroke'], reveal: open}
  - {means: 'Hopes for stronger painkillers', has: ['strong'], reveal: open}
examiner: ['giant cell|arteritis|prednisolone', '\besr\b', 'biopsy']
directions: ['sunglasses', 'blankly']
