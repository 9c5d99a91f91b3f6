hidden-single:
  name: Único oculto
  look: "Mira {unit}. Hay un número que solo tiene un sitio."
  why: "Así, al {digit} solo le queda un sitio en {unit}."
  why-one: "El {digit} tiene que ir en algún sitio de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna o caja con otro {digit}."

naked-single:
  name: Único desnudo
  look: "Busca en {unit} una casilla en la que solo quepa un número."
  why: "Ahora revisa la fila, la columna y la caja de la casilla de {square}: solo le queda un número."
  why-one: "A la casilla de {square} solo le queda un número. Todos los demás están ya en su fila, su columna o su caja."

pointing:
  name: Candidatos alineados
  look: "Busca en {unit} un número cuyos sitios estén todos en una misma línea."
  why: "En {unit}, el {digit} solo puede estar en {unit2}. En esa línea no cabe otro, así que el {digit} no puede ir en {targets}."

claiming:
  name: Reducción de caja
  look: "Busca en {unit} un número cuyos sitios estén todos en una misma caja."
  why: "En {unit}, el {digit} solo puede estar en {unit2}. En esa caja no cabe otro, así que el {digit} no puede ir en {targets}."

naked-pair:
  name: Pareja desnuda
  look: "Busca en {unit} dos casillas que solo admitan los mismos dos números."
  why: "En {unit}, las casillas de {squares} solo admiten el {digit} y el {digit2}. Se quedan con los dos, así que ninguno puede ir en {targets}."

hidden-pair:
  name: Pareja oculta
  look: "Busca en {unit} dos números que solo quepan en las mismas dos casillas."
  why: "En {unit}, los números {digits} solo pueden ir en {squares}. Necesitan las dos casillas, así que ahí no cabe ningún otro."

naked-triple:
  name: Trío desnudo
  look: "Busca en {unit} tres casillas que entre todas solo admitan tres números."
  why: "En {unit}, las casillas de {squares} solo admiten los números {digits}. Se quedan con los tres, así que ninguno puede ir en {targets}."

hidden-triple:
  name: Trío oculto
  look: "Busca en {unit} tres números que entre todos solo tengan tres casillas."
  why: "En {unit}, los números {digits} solo pueden ir en {squares}. Necesitan las tres casillas, así que ahí no cabe ningún otro."

x-wing:
  name: X-Wing # same
  look: "Compara los sitios del {digit} en {units}."
  why: "En {units}, el {digit} solo puede ir en las esquinas de un rectángulo. Ocupe las dos esquinas opuestas que ocupe, los cuatro lados tendrán su {digit}, así que el {digit} no puede ir en {targets}."

skyscraper:
  name: Rascacielos
  look: "Compara los sitios del {digit} en {units}."
  why: "En cada una de {units}, el {digit} tiene como mucho dos sitios. Dos de los cuatro están alineados y no pueden llevar ambos el {digit}, así que estará en {square} o en {square2}. En los dos casos, el {digit} no puede ir en {targets}."

xy-wing:
  name: XY-Wing # same
  look: "Mira la casilla de {square} y, de las que ve, las que solo admiten dos números."
  why: "En {square} solo cabe el {digit2} o el {digit3}. Si es el {digit2}, el {digit} va en {square2}; si es el {digit3}, va en {square3}. En los dos casos, el {digit} no puede ir en {targets}."

xyz-wing:
  name: XYZ-Wing # same
  look: "Mira la casilla de {square} y, de las que ve, las que solo admiten dos números."
  why: "En {square} solo cabe un {choices}. Si es el {digit2}, el {digit} va en {square2}; si es el {digit3}, va en {square3}. En los tres casos, el {digit} no puede ir en {targets}."

swordfish:
  name: Pez espada
  look: "Compara los sitios del {digit} en {units}."
  why: "En {units}, todos los sitios del {digit} caen en las mismas tres líneas transversales. Eso agota el {digit} de cada una de ellas, así que el {digit} no puede ir en {targets}."

colouring:
  name: Coloreado simple
  look: "Sigue el {digit} por las filas, columnas y cajas en las que solo tiene dos sitios."
  why: "Sigue esta cadena: {squares}. Cada eslabón une los dos únicos sitios del {digit} en una fila, columna o caja, así que va en casillas alternas y, por tanto, en uno de los extremos. En los dos casos, el {digit} no puede ir en {targets}."

leftovers:
  name: Ley de los sobrantes
  look: "Compara {units} con las regiones que caen casi enteras ahí. ¿Qué casillas sobresalen y cuáles entran?"
  why: "Compara {units} con las regiones que caen casi enteras ahí: las casillas que sobresalen llevan los mismos números que las que entran. Un grupo está en {squares} y no tiene sitio para un {choices}. Entonces el otro tampoco, lo que descarta {digits} en {targets}."
  why-one: "Compara {units} con las regiones que caen casi enteras ahí: una casilla sobresale y otra entra, así que llevan el mismo número. Como en {square} no cabe un {choices}, tampoco en {targets}."
