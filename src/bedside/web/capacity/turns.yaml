# What students say besides the standard questions. Such turns need the chat model more often. Model-written.
en:
  - sorry to hear that, so how has all this been affecting you at home and at work
  - Do you smoke or drink at all, and has anyone in your family had something similar?
  - can you describe it a bit more for me, like what exactly do you notice and when
  - So just to check I've got this right, it started a while ago and it hasn't gone away on its own?
  - who lives with you, and how do you usually spend your day
  - Is there anything that makes it better or worse, or anything else you've noticed alongside it?
  - I think we should do a few tests to find out what is going on, and then talk about treatment.
  - does that make sense? what would you like to ask me
es:
  - lo siento mucho, y cómo le ha afectado todo esto en la casa y en el trabajo
  - ¿Fuma o toma alcohol, y alguien de su familia ha tenido algo parecido?
  - me lo puede describir un poco más, o sea qué nota exactamente y cuándo
  - Para ver si le entendí bien, ¿empezó hace un tiempo y no se le ha quitado solo?
  - con quién vive, y cómo pasa normalmente el día
  - ¿Hay algo que lo mejore o lo empeore, o algo más que haya notado al mismo tiempo?
  - Creo que debemos hacer unos exámenes para saber qué pasa, y después hablar del tratamiento.
  - tiene sentido? qué le gustaría preguntarme
