hidden-single:
  name: Único oculto
  look: "Mira {unit}. Hay un número que solo puede ir en una casilla."
  why: "Así, al {digit} solo le queda un lugar en {unit}."
  why-one: "El {digit} tiene que ir en algún lugar de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna o caja con otro {digit}."

naked-single:
  name: Único desnudo
  look: "En {unit}, busca una casilla en la que solo quepa un número."
  why: "Ahora mira la casilla de {square}. Por su fila, su columna y su caja, solo le queda un número."
  why-one: "Solo queda un número para la casilla de {square}. Todos los demás están ya en su fila, su columna o su caja."

pointing:
  name: Candidatos alineados
  look: "En {unit}, busca un número que solo pueda ir dentro de una misma línea."
  why: "En {unit}, el {digit} solo puede estar en {unit2}. En esa línea no cabe otro, así que el {digit} no puede ir en {targets}."

claiming:
  name: Candidatos bloqueados
  look: "En {unit}, busca un número que solo pueda ir dentro de una misma caja."
  why: "En {unit}, el {digit} solo puede estar en {unit2}. En esa caja no cabe otro, así que el {digit} no puede ir en {targets}."

naked-pair:
  name: Pareja desnuda
  look: "En {unit}, busca dos casillas que solo admitan los mismos dos números."
  why: "En {unit}, las casillas de {squares} solo admiten el {digit} y el {digit2}. Entre las dos se los reparten, así que ninguno puede ir en {targets}."

hidden-pair:
  name: Pareja oculta
  look: "En {unit}, busca dos números que solo quepan en las mismas dos casillas."
  why: "En {unit}, el {digits/el} solo pueden ir en {squares}. Necesitan las dos casillas, así que ahí no cabe ningún otro."

naked-triple:
  name: Trío desnudo
  look: "En {unit}, busca tres casillas que entre todas solo admitan tres números."
  why: "En {unit}, las casillas de {squares} solo admiten el {digits/el}. Entre las tres se los reparten, así que ninguno puede ir en {targets}."

hidden-triple:
  name: Trío oculto
  look: "En {unit}, busca tres números que solo quepan en las mismas tres casillas."
  why: "En {unit}, el {digits/el} solo pueden ir en {squares}. Necesitan las tres casillas, así que ahí no cabe ningún otro."

x-wing:
  name: X-Wing # same
  look: "Compara los lugares del {digit} en {units}."
  why: "En {units}, el {digit} solo puede ir en las esquinas de un rectángulo. Ocupará dos esquinas opuestas y, sean cuales sean, los cuatro lados tendrán su {digit}, así que el {digit} no puede ir en {targets}."

skyscraper:
  name: Rascacielos
  look: "Compara los lugares del {digit} en {units}."
  why: "En cada una de {units}, el {digit} tiene como máximo dos lugares. Dos de los cuatro están alineados y no pueden llevarlo a la vez, de modo que hay un {digit} en {square} o en {square2}. Las dos casillas se ven desde {targets}, así que ahí no puede ir el {digit}."

xy-wing:
  name: XY-Wing # same
  look: "Mira la casilla de {square} y busca, entre las que ve, las que solo admiten dos números."
  why: "La casilla de {square} solo admite el {digit2} o el {digit3}. Si es el {digit2}, el {digit} va en {square2}; si es el {digit3}, va en {square3}. Estas dos últimas casillas se ven desde {targets}, así que ahí no puede ir el {digit}."

xyz-wing:
  name: XYZ-Wing # same
  look: "Mira la casilla de {square} y busca, entre las que ve, las que solo admiten dos números."
  why: "La casilla de {square} solo admite un {choices}. Si es el {digit2}, el {digit} va en {square2}; si es el {digit3}, va en {square3}. Las tres casillas se ven desde {targets}, así que ahí no puede ir el {digit}."

swordfish:
  name: Pez espada
  look: "Compara los lugares del {digit} en {units}."
  why: "En {units}, todos los lugares del {digit} caen en las mismas tres líneas transversales. Cada una de ellas tendrá ahí su {digit}, así que no puede haber otro {digit} en {targets}."

colouring:
  name: Coloreado simple
  look: "Sigue el {digit} por las filas, columnas y cajas en las que solo tiene dos lugares."
  why: "Sigue esta cadena: {squares}. Cada eslabón une los dos únicos lugares del {digit} en una fila, columna o caja, de modo que va en uno solo de ellos y, eslabón a eslabón, ocupa uno de los extremos. Los dos se ven desde {targets}, así que ahí no puede ir el {digit}."

leftovers:
  name: Ley de los sobrantes
  look: "Compara {units} con las regiones que quedan dentro en su mayor parte. ¿Qué casillas sobresalen y cuáles entran?"
  why: "Compara {units} con las regiones que quedan dentro en su mayor parte: las casillas que sobresalen llevan los mismos números que las que entran. Un grupo está en {squares} y no tiene lugar para un {choices}. Entonces el otro tampoco, lo que descarta el {digits/el} en {targets}."
  why-one: "Compara {units} con las regiones que quedan dentro en su mayor parte: una casilla sobresale y otra entra, así que llevan el mismo número. Si no cabe un {choices} en {square}, tampoco cabe en {targets}."

chain:
  name: Cadena
  look: "Sigue una cadena de candidatos desde {square}."
  why: "Así que o el {digit} sí va en {square}, o el {digit2} va en {square2}. En ambos casos, el {digit3} no puede ir en {targets}."
  why-one: "Así que el {digit} o sí va en {square}, o va en {square2}. Las dos casillas se ven desde {targets}, y ahí no puede ir el {digit}."

what-if:
  name: Suposición
  look: "Prueba mentalmente un número en {square} y mira adónde lleva."
  why: "Eso es imposible, así que el {digit} no puede ir en {square}."

link:
  suppose-not:
    why: "Supón que el {digit} no va en {square}."
  other-digit:
    why: "Entonces en esa casilla va el {digit}, pues no admite otro número."
  other-place:
    why: "Entonces el {digit} va en {square}, pues no tiene otro lugar en {unit}."
  square-taken:
    why: "Así que en esa casilla no va el {digit}."
  sees-digit:
    why: "Esa casilla se ve desde {square}, así que ahí no va el {digit}."
  suppose:
    why: "Supón que el {digit} va en {square}."
  last-digit:
    why: "Entonces para {square} solo queda el {digit}."
  last-place:
    why: "Entonces al {digit} solo le queda un lugar en {unit}: {square}."
  no-digit:
    why: "Pero entonces no queda ningún número para {square}."
  no-place:
    why: "Pero entonces al {digit} no le queda lugar en {unit}."
  sum-digit:
    why: "Entonces el total de {unit} solo sale si el {digit} va en {square}."
  no-sum:
    why: "Pero entonces el total de {unit} ya no sale."
