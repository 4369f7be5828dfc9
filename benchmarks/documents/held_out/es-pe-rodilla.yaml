language: es
name: Renzo Huamaní
age: 23
facts:
- means: El sábado se torció la rodilla derecha jugando fulbito.
  has:
  - sabado|fulbito|futbol
  - derecha
  reveal: open
- means: Escuchó un chasquido.
  has:
  - chasquido|crujido
  reveal: open
- means: Se le hinchó en menos de una hora.
  has:
  - hinch
  reveal: open
- means: El dolor es de seis sobre diez.
  has:
  - \b(6|seis)\b
  reveal: open
- means: El hielo lo alivia.
  has:
  - hielo
  reveal: open
- means: La rodilla le falla al bajar escaleras.
  has:
  - escalera
  reveal: open
- means: La rodilla no se le traba.
  has:
  - \btraba\b|bloque|trabad
  negative: true
  reveal: open
- means: No tiene adormecimiento en el pie.
  has:
  - adormec|hormigue
  negative: true
  reveal: open
- means: No ha tenido fiebre.
  has:
  - fiebre
  negative: true
  reveal: open
- means: No le duele la cadera.
  has:
  - cadera
  negative: true
  reveal: open
- means: De niño se fracturó la clavícula.
  has:
  - clavicula
  reveal: open
- means: Está tomando ibuprofeno cada ocho horas.
  has:
  - ibuprofeno
  reveal: open
- means: No tiene alergias.
  has:
  - alergi
  negative: true
  reveal: open
- means: Trabaja como repartidor en moto.
  has:
  - repart
  reveal: open
- means: Vive con su abuela.
  has:
  - abuela
  reveal: open
- means: Su madre es hipertensa.
  has:
  - madre|mama
  reveal: open
- means: fue donde un huesero
  has:
  - huesero
  reveal: asked
- means: toma cerveza los fines de semana
  has:
  - cerveza
  reveal: asked
- means: teme que lo despidan
  has:
  - despid|desped
  reveal: trust
examiner:
- cruzado
- resonancia
directions:
- entre cojeando
