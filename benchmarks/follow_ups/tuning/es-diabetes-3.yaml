case: diabetes-es
doctor: Dra. Villalba
clear:
  - Buenos días, don Mario, soy la doctora Villalba. ¿Desde cuándo le arden los pies? ¿Lo dejan dormir?
  - ¿Se ha visto alguna herida o ampolla?
  - ¿Qué medicamentos toma, y qué bebe cuando le da sed?
  - ¿Qué es lo que más teme de todo esto?
  - Con razón está intranquilo. Usted ha hecho bien las cosas, es la diabetes la que cambió. Reforzar el tratamiento no causa amputaciones, al contrario, protege sus pies.
  - Para bajar el azúcar vamos a agregar metformina en dosis baja, que sus riñones sí toleran. Una tableta de 500 mg con el desayuno.
  - Cambie el jugo de fruta por agua, porque aunque sea natural trae mucha azúcar.
  - Cada noche, antes de acostarse, mírese las plantas con un espejo, o que se las mire su esposa. Si ve pus o algo rojo, venga ese mismo día.
  - Para el ardor, una cápsula de gabapentina de 100 mg con las pastillas de las ocho de la noche. Y lo espero en seis semanas.
  - Usted que es tan ordenado, ¿me dice qué va a apuntar en su libreta? Así sé si me di a entender.
  - Gracias. Metformina al desayunar, agua en vez de jugo, revisarse los pies y la gabapentina de noche. ¿Quiere preguntarme algo?
  - Cuídese mucho, don Mario, y saludos en casa.
careless:
  - Pase, doctora Villalba. ¿Parestesias desde cuándo?
  - lesiones en miembros inferiores?
  - glucemias? seguro no se toma las pastillas
  - Neuropatía por DM2 descompensada, lo típico.
  - Escalo hipoglucemiantes, metformina 500 cada 24. Suprimir jugos por la carga glucémica.
  - Autoinspección podológica diaria y gabapentina 100 HS.
  - No me cuente más, que voy atrasada.
  - Cita en seis semanas. El que sigue.
agreed:
  - Tomar metformina de 500 mg con el desayuno
  - Cambiar el jugo de fruta por agua
  - Revisarse los pies todas las noches
  - Tomar gabapentina de 100 mg por la noche
  - Volver en seis semanas
second:
  - Don Mario, buenos días, adelante.
  - ¿Cómo me lo ha tratado la vida desde la otra vez?
  - ¿Qué indicaciones se llevó de aquí?
  - ¿Empezó la metformina?
  - ¿Qué lo llevó a eso?
  - se ha estado mirando los pies en las noches?
  - ¿Y con el jugo qué pasó?
  - ¿Se ha puesto la pomada de árnica que le mandé?
  - Dígame con franqueza, ¿salió conforme de la consulta anterior?
