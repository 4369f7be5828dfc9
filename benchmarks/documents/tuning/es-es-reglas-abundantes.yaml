language: es
name: Nuria Valdecantos
age: 44
facts:
  - {means: "Tengo reglas muy abundantes desde hace un año", has: ["abundante|sangr\\w+ much|mucha (sangre|regla)|fuertes", "\\bano\\b|(doce|12) meses"], reveal: open}
  - {means: "Me duran nueve días", has: ["(nueve|\\b9) dias"], reveal: open}
  - {means: "Me cambio de compresa cada dos horas", has: ["compresa|cambi", "(dos|\\b2) horas"], reveal: open}
  - {means: "Expulso coágulos como nueces", has: ["coagul|cuajaron"], reveal: open}
  - {means: "Mi última regla empezó hace dos semanas", has: ["ultim|me (vino|bajo)", "(dos|\\b2) semanas|(quince|15) dias"], reveal: open}
  - {means: "Estoy cansada", has: ["cansa|agotad|fatiga"], reveal: open}
  - {means: "Noto presión en el bajo vientre", has: ["presion|peso|pesadez", "vientre|tripa|barriga|abdomen"], reveal: open}
  - {means: "No sangro entre reglas", has: ["sangr|manch", "entre (las |una |mis )?(regla|periodo)|fuera de la regla"], negative: true, reveal: open}
  - {means: "No tengo fiebre", has: ["fiebre|calentura"], negative: true, reveal: open}
  - {means: "No tengo sofocos", has: ["sofoco|calores"], negative: true, reveal: open}
  - {means: "Tuve un parto normal en 2012", has: ["\\bparto|a luz|2012"], reveal: open}
  - {means: "La citología del año pasado salió bien", has: ["citolog|papanicolau"], reveal: open}
  - {means: "A mi madre le quitaron el útero", has: ["madre|mama", "utero|matriz|histerect"], reveal: open}
  - {means: "No tengo alergias", has: ["alergi"], negative: true, reveal: open}
  - {means: "Tomo ibuprofeno con la regla", has: ["ibuprofeno"], reveal: open}
  - {means: "Soy cajera en un supermercado", has: ["cajera|supermercado"], reveal: open}
  - {means: "Vivo con mi hijo", has: ["\\bviv", "hijo"], reveal: open}
  - {means: "No fumo", has: ["\\bfum|tabaco"], negative: true, reveal: open}
  - {means: "Me ahogo al subir escaleras", has: ["escalera"], reveal: asked}
  - {means: "Mastico hielo a todas horas", has: ["hielo"], reveal: asked}
  - {means: "Evito las relaciones sexuales por vergüenza", has: ["relaciones|\\bsexo"], reveal: trust}
  - {means: "Me gustaría volver a quedarme embarazada", has: ["embaraz|otro (hijo|bebe)|ser madre"], reveal: trust}
  - {means: "Salgo a caminar los domingos", has: ["camin|pase[ao]|\\bandar"], reveal: open}
  - {means: "Soy vegetariana", has: ["vegetarian|como carne"], reveal: open}
  - {means: "Me operaron de apendicitis de niña", has: ["apendic"], reveal: open}
  - {means: "No uso anticonceptivos", has: ["anticoncep|pildora"], negative: true, reveal: open}
examiner: ["mioma", "ferritina|transvaginal", "tranexamico|histeroscopia"]
directions: ["tecnicismos|cara de no entender", "bolso|regazo"]
