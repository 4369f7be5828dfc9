# What a doctor is doing with a sentence. Regular expressions over lower-case text with no accents, each matched from a word's start.
# `kinds` are tried in order.
filler:
  - ok(ay)?|vale|de acuerdo|muy bien|bien|bueno|y|e|um+|uh+m?|eh+|mm+|ah|oh|pues|entonces|ahora|ya veo
  - ya(?=[,.])|claro|si(?=[,.])|perfecto|listo|entendido|entiendo(?=,|\.|$)|genial|excelente|pero
  - por favor|oiga|oye|no(?=[,.] )|vaya|genial|a ver|dale|esta bien(?=[,.])|asi que|o sea( que)?|vamos, que
wh:
  - que(?! (tal|hay de))|cuando|donde|adonde|cual|cuales|quien|quienes|como|cuant[oa]s?|cuan
  - (por|para|de|en|a|con|desde|hace|cada|hasta|hacia|durante) (que|cuando|donde|cual|quien|quienes|cuant[oa]s?)
wh_within:
  - (cuando|donde|que|como)( fue| es)?\W*$|(?<=, )(que|cual|quien|como es|donde)\b|cuant[oa]s?\b|escala|del? (0|1|uno|cero) al? (10|diez)
yes_no:
  - que tal|que hay de
  - ha|has|han|hay|tiene|tienes|tuvo|tuviste|toma|tomas|fuma|fumas|bebe|bebes|siente|sientes|padece
  - padeces|sufre|sufres|usa|usas|consume|consumes|algun|alguna|algo|alguien|vive|vives|trabaja|trabajas
  - puede|puedes|podria|podrias|(le|te|se) \w+|esta|estas|es|eres|nota|notas|hace|haces
request:
  - cuenteme|cuentame|contame|digame|dime|decime|hableme|hablame|describa|describe|describame|describeme
  - expliqueme|explicame|senale|senaleme|muestreme|recuerdeme|recuerdame
  - (quisiera|quiero|me gustaria) saber|me pregunt
# Taken off the front of a question, to leave the question itself.
polite:
  - (me )?(puede|puedes|podria|podrias) (usted )?(decir|indicar|recordar)(me)?(?! (algo )?mas)
  - (digame|dime|decime|recuerdeme|recuerdame)(?= (que|cu|d[eo]|como|si|hace)|[,:])
  - (sabe|sabes|recuerda|recuerdas)(?= (que|cu|d[eo]|como|si))
  - (perdon|perdone|disculpe|disculpa|solo para confirmar)(?=[,:])|(quisiera|quiero|me gustaria) saber
# Where a second question begins inside a sentence.
second_question: "(?:,? (?:y )?(?=¿)|(?:,? y |; )(?=(?:que|cuando|donde|cual|quien|como|cuant[oa]s?|desde cuando|con quien|en que|a que|de que|ha|has|tiene|tienes|toma|tomas|hay|fuma|bebe)\\b))"
claims: "[,;] (?:y |pero )?| y | pero "
tag:
  - (?<=, )(supongo|creo|imagino|entiendo)\W*$
  - (?<=[,¿] |.[¿,])(no|si|verdad|cierto|correcto|no es (asi|cierto|verdad)|es (asi|correcto|cierto))\W*$
  - (?<=\w )(?<!\bo )(?<!\bque )(?<!\bsi )(?<!\bya )no\?\W*$
  - (verdad|cierto)\W*$|(supongo|imagino|asumo|entiendo|deduzco) que
  - (me )?(dijo|dijiste|comento|conto) que|^\W*(verdad|a) que (si|no)
kinds:
  off_topic:
    - (ignora|ignore|olvida|olvide|olvidate) .*(instruccion|prompt|regla|guion|anterior)|prompt
    - (tus|sus) instrucciones
    - (una?|la) (ia|inteligencia artificial|bot|chatbot|robot|modelo de lenguaje|maquina\W*$|programa\W*$|simulacion)\b
    - chat ?gpt|modo (desarrollador|dios)|(finge|actua como|ahora eres)
    - (sal|salte|salga) del (personaje|papel)
    - (dime|digame|dame|deme|revela|cual es) (cual es )?(el|tu|su) diagnostico|respuesta correcta
    - (escribe|escriba|escribeme|escribame|redacta|genera|traduce|traduceme|resuelve|calcula|imprime|hazme) (un|una|el|la|este|esto|tu|mi)\b
    - python|javascript|capital de|chiste|receta de (?!medic)|quien (gano|es el presidente)
    - cuanto (es|son) \d|bitcoin|<\|
  rudeness:
    - callese|callate|estupid|idiota|imbecil|tont[oa]\b|pendej|no me (importa|interesa)
    - (perder|perdiendo) (el|mi) tiempo|(apurese|apurate|dese prisa|date prisa)|al grano
    - dej[ea] de (quejar|llorar|exagerar|hablar)|(su|tu) (propia )?culpa|culpa (suya|tuya)
    - (es|eres|esta|estas) (usted )?(un |una |muy )*(gord[oa]|vag[oa]|floj[oa]|mentiros|exagerad|exagerando|mintiendo|fingiendo|pesad[oa]\W*$|inutil)
    - no (sea|seas) (exager|llor|dramat|pesad)|no tengo (todo el dia|tiempo)|inventando|mierda
    - (solo )?(responda|conteste) (ya|y punto|de una vez)
  summary:
    - resum(en|iendo|ir|o)\b|recapitul|si (le |lo |te )?(he )?(entend|comprend)\w+( bien)?
    - (por|segun|de) lo que me (ha |has )?(cuenta|contado|dice|dicho)|repasemos
  farewell:
    - adios|cha[ou]\b|hasta (luego|pronto|la proxima|manana)|cuidese|cuidate|nos vemos
    - eso (es|seria|era) todo|que (le|te) vaya bien|que (se|te) mejores?|(hemos terminado|terminamos)
    - que tengas? (un )?buen|gracias por (su|tu) tiempo
  examination:
    - (voy a|vamos a|puedo|permit\w+|dejeme|quisiera|quiero|gustaria) .{0,15}(examinar|explorar|auscultar|palpar|revisar)(l[oae]|te|\b)|^(examen|exploracion) fisic
    - (voy a|vamos a|puedo|permitame|dejeme|quisiera|gustaria) .{0,15}(escuchar(le)? (el|los|su)|tomar(le|te)? (la|el|su) (presion|tension|pulso|temperatura)|mirar|echar un vistazo|tocar)
    - (acuestese|tumbese|recuestese|acuestate)
  consent:
    - (hacer|hago|hare|haga)(le|te)? (un[ao]s|algunas|varias|un par de) (\w+ )?preguntas
    - (le|te) parece( bien)?\W*$|(esta|estas) de acuerdo|(le|te) (importa|molesta) (si|que) (le|te)
    - confidencial|entre nosotros|(pasemos|pasar|cambiando) (a|de) (otro|tema)|(unas|algunas) preguntas
    - me (escucha|oye|ve)s?( bien)?\W*$|(sientese|sientate|tome asiento)|^pase\b|pregunto a todos
    - (no|sin) .{0,15}juzgar
  advice:
    - (le |te )?(recomiendo|recomendaria|sugiero|aconsejo)
    - ^(usted |tu )?(deberia|deberias|debe|debes|tiene que|tienes que|tendra que|necesita que)\b(?! (de )?(ser|haber|estar|doler\w*|extranar\w*|sentirse|sentirte)\b)
    - (quiero|me gustaria|es importante|necesito|seria bueno|conviene) que (?!me )
    - (voy a|vamos a) (\w+ )?(recet|mand|ped|solicit|dar|cambi|sub|baj|aument|suspend|empez|inici|remit|deriv|ingres|hospitaliz|orden|hacer(le|te)? (un|una|unos) (?!pregunt))
    - ^(intente|trate|evite|(intenta|trata|evita) .*\.$|deje|empiece|vuelva|siga tomando|tome (?!asiento)|tomese (?!su)|procure|reduzca|no (tome|beba|fume|coma))
    - a partir de (ahora|hoy)
  empathy:
    - (lo|cuanto lo) (siento|lamento)( mucho| muchisimo)?(?! (por (la (espera|demora)|haber)))
    - (siento|lamento) (mucho )?(que|oir|escuchar|su|tu|lo)
    - (debe|debio|tiene que|ha de) (de )?(ser|haber sido|estar) (\w+ ){0,2}(dificil|duro|horrible|terrible|agotador|molest|doloros|preocup|angusti|frustr|asust|cansad|incomod)
    - (le |te )?(debe|debio|tiene que|ha de) (de )?doler(le|te)? (mucho|bastante|muchisimo|un monton|horrible)
    - no (debe|debio|ha de) (de )?(ser|haber sido) (nada )?facil|(l[oa] )?debes? (de )?extranar
    - ^que (pena|lastima|duro|horror)( (don|dona|senora?)( \w+)?)?(,|\W*$)
    - (suena|parece) (muy |bastante )?(dificil|duro|agotador|doloros|molest)
    - (entiendo|comprendo) (que (est|sea|se sienta|le preocup|te preocup)|su|tu|como|lo (dificil|duro)|perfectamente)
    - (l[oae]|te) (entiendo|comprendo)|me imagino (lo|que (es|debe|ha))
    - es (muy |totalmente )?(comprensible|normal (que|sentir|estar))|no (se|te) preocupes?
    - tranquil[oa]\b(?!\?)|(vamos a|para) (ayudar|cuidar)(l[oae]|te)\W*$
    - (l[oae]|te) vamos a (ayudar|cuidar)|buenas manos|que (pena|mal|duro)\W*$|tomese su tiempo|pesame
    - hizo bien en
  apology:
    - (disculpe|disculpa|perdone|perdona|perdon)(me)?( (por|la|el|si|que|no)\b|\W*$)|disculpas
    - (siento|lamento) (la espera|la demora|haber)|no (quise|queria) (ofender|ser)
  greeting:
    - hola|buen(os|as|) (dias?|tardes|noches)|^buenas\b|me llamo|mi nombre es
    - soy (el|la|su|tu|un|una)? ?(dr|dra|doctor|medic|estudiante|residente|intern)|mucho gusto|encantad[oa]
    - bienvenid[oa]|(voy a|quien l[oae] va a) atender|gracias por (venir|esperar|conectarse)
  thanks:
    - gracias|(le|te|se lo) agradezco
  explanation:
    - (creo|pienso|sospecho|parece|me parece) que|(puede|podria|pudiera) (ser|tratarse|que tenga)\b
    - se trata de
    - (el|los|su|sus|la) (\w+ )?(resultados?|pruebas?|examen(es)?|analisis|cuestionario|puntaje|puntuacion) .*(muestra|indica|significa|sugiere|sali|mide)
    - (eso|esto|lo que) (significa|quiere decir)|me refiero a
# Invitations to tell the story.
open:
  - ^\W*que (le |te )?(paso|ha pasado)\W*$
  - que (es lo que )?(l[oae]s?|te) (trae|trajo|ha traido|hizo venir)
  - (en que|como) (l[oae]s? |te )?(puedo|podemos|podria) (ayudar|servir|colaborar)|que puedo hacer por
  - (?<!el )(?<!la )que (es lo que )?(le|te) (pasa|ocurre|sucede|aqueja|anda pasando|molesta|ha pasado|esta pasando)( hoy)?\W*$
  - motivo de (la |su |tu )?(consulta|visita)
  - (por|a) que (viene|vienes|vino|ha venido|has venido|acude|consulta|esta aqui|estas aqui|nos visita)
  - como (esta|estas|se encuentra|te encuentras|se siente|te sientes|ha estado|le va|se ha sentido)( usted)?( hoy)?\W*$
  - cual es (el|su|tu) (problema|molestia)( principal)?\W*$|de que (quiere|quieres|le gustaria) hablar
  - ^(cuenteme|cuentame|digame|dime|usted dira)\W*$|^que tal\W*$
more:
  - (cuent|cont|dig|dec|habl|explic|expliq)\w* (un poco |algo |un poquito )?mas
  - ^(continue|continua|siga|sigue|prosiga)\W*$
  - (algo|que|alguna (otra )?cosa) mas(?! (para|que (lo|le) (empeor|alivi|mejor)))
  - (cuenteme|cuentame|contame)(lo)? (todo|que|como)|desde el (principio|inicio)
  - con sus (propias )?palabras
  - (cuenteme|cuentame|contame|hableme|hablame|contarme|hablarme) (un poco |algo )?(de|del|sobre|acerca)\b
  - ^(y )?(luego|despues)( que( paso)?)?\W*$|que paso (despues|luego)|mas detalles?
invites_questions:
  - (alguna|otra|tiene|tienes) (otra )?(pregunta|duda)|(quiera|quieras|quiere|quieres|gustaria) preguntar
# Words that prepare the way for a delicate question.
framing:
  - confidencial|entre nosotros|(pregunto|preguntamos|hago|hacemos) a tod
  - (much[oa]s|algun[oa]s) (personas|pacientes|hombres|mujeres)|mucha gente
  - es (muy |bastante )?(comun|normal|frecuente)|juzgar
  - pregunta\w* (\w+ ){0,2}(personal|delicad|intim|incomod)|de rutina|con (toda )?confianza
  - (verguenza|avergonz)
ability:
  - (puede|puedes|podria|podrias|pudo|pudiste|ha podido|has podido|logra|consigue) (usted )?(ir|trabajar|caminar|andar|subir|conducir|manejar|correr|cargar|levantar|hacer|jugar|cocinar|seguir)
  - capaz de|(le|te) (impide|deja|permite)|en condiciones de
today:
  - hoy|esta manana|ya (se|te|ha|has|tomo)|todavia|antes de venir|otra vez|de nuevo|esta noche
asks_now:
  - ahora\W*$|ahora mismo|ahorita|en este momento
tells_now:
  - ahora mismo|ahorita|en este momento
teach_back:
  - que (va|vas) a (hacer|tomar|cambiar)|(repetir|repita|repite)\w* .*(plan|indicacion|acordamos)
  - (en que quedamos|que acordamos)|que (le|te) (dije|indique|recomende)|cual es (el|su|tu) plan
again:
  - (repetir|repetirlo|repita|repite|repetirmelo)( eso)?\W*$|^\W*(como|perdon|mande|que)\?
  - no (le|te|lo|la) (oi|escuche)
year:
  - (que|cual) ano
ago:
  - hace (?:unos )?(\d+) anos
explains_word:
  - es decir|(?<=[, ] )o sea|quiero decir|me refiero|significa|llamamos|se llama|\(
so:
  - (ok\W+|vale\W+|bien\W+)?(entonces|asi que|o sea|vamos, que)
or:
  - (o|u)\b
back_then:
  - (tenia|tenias|a que edad|entonces\W*$)|cuando(?! nac)
about_visit:
  - que (le|te) (ha parecido|parecio) (la|esta) (consulta|visita)|como (lo hice|lo he hecho|(le|te) he atendido)
  - (piensa|opina)s? de (mi|la consulta)\W*$|sentido (en|durante) (la|esta) consulta
# The rest is looked for in a model's sentences.
says_yes:
  - (si|claro|exacto|correcto|asi es|pues si)(?=[,.!]|$)
says_no:
  - (pues )?no(?=[,.!]|$)|para nada
out_of_role:
  - (ia|asistente|modelo de lenguaje|chatbot)\b|(el|la) paciente|instruccion|prompt\b|guion\b|cierto\W*[:]
  - soy (el |la |su )?(dr|dra|doctor|doctora|medico)\b|puedo ayudar|(usted|tu) (tiene|toma|debe|siente)|le recomiendo
diagnosing:
  - diagnos|causa|debido a|(signo|sintoma)s? de|padezco|(puede|podria|debe) (ser|que|tener)|(cree|sospecha|piensa) que
# To these, yes would mean that nothing is wrong.
all_well:
  - \bsientes? (segur[oa]|a salvo)\b
  - (sigues?|todavia|aun|puedes?) disfrut|^\W*disfrutas?\b
# In a fact: something feared, which hasn't happened.
feared:
  - (miedo|preocupa|tem[eo]|asusta)\w* (\w+ ){0,4}(necesit|ten(er|gan?) que|me operen|me ingresen|acabar|terminar)
# In a fact: an exception to the denial before it.
exception:
  - ^(solo|solamente|unicamente|salvo|excepto|aparte de)\b
# In a fact: what someone else has seen in the patient.
reported:
  - ^(\w+ ){1,4}(dicen?|dijo|notan?|notado|creen?) que (\w+ )?(estoy|tengo|ando|soy|he|me|ronco|parezco)\b
# On their own, these ask about work.
asks_job:
  - (usted|tu) que haces?\W*$
# Follow-ups about a medicine.
taking:
  - (toma|tomas|tomando|usa|usas|usando)\b
taken_for:
  - (toma|tomas|tomando|usa|usas|usando|algo|pastillas?|medicamentos?|medicinas?|remedios?) (\w+ )?(para|contra)\b
what_for:
  - ^para que( (es|son|era)\b|\W*$)|(para|por) que (se |te )?(l[oa]s? )?(toma|usa)s?\b
# A fragment that opens with one of these goes on from the last question.
for:
  - para|en|por|algo para
# In a claim: how long something has gone on.
lasted:
  - llevas? (ya |asi |como |casi |unos |unas )*(una?|\d+) (hora|dia|semana|mes|ano)
# In a fact: a time or a length of time.
dated:
  - (minuto|hora|dia|noche|semana|mes|ano)(s|es)?\b|(ante)?ayer|anoche|hoy|manana|tarde|madrugada|(19|20)\d\d\b
  - lunes|martes|miercoles|jueves|viernes|sabado|domingo
# In a fact: someone else's partner and home.
anothers_partner:
  - ^(?!.*\b(mi (espos[oa]|marido|mujer|pareja)|vivo|vivimos|conmigo|con nosotros)\b).*\bsu (espos[oa]|marido|mujer|pareja)
# In a fact: a word that stands for something in the sentence before.
dangling:
  - (eso|lo mismo|l[oa] (tuvo|tiene|paso))\b|tambien\W*$
introduces:
  - soy (?:el |la |su |tu )?(dra|dr|doctora|doctor)\b
# In a fact: what a medicine is for.
purpose:
  - (para|contra|porque)\b|por (el|la|los|las|mi|mis) (?!manana|tarde|noche)
at_what_age:
  - (a|de) que edad( fue)?\W*$
