only-place:
  name: Único sitio para un rótulo
  look: Busca sitio para los barcos con el rótulo {label}.
  look-one: Busca sitio para el {ship} {label}.
  why: >-
    Hay que encontrar {count} barcos con el rótulo {label}, y solo hay {count} sitios donde encajan sus números y cabe un
    barco. Todos están rodeados de agua.
  why-one: >-
    Solo hay un sitio donde encajan los números del {ship} {label} y cabe un barco. Va ahí, rodeado de agua.
one-way:
  name: Leer un rótulo
  look: Averigua dónde van los barcos con el rótulo {label} y en qué sentido.
  look-one: Averigua dónde va el {ship} {label} y en qué sentido.
  why: Los barcos con el rótulo {label} solo pueden ir aquí, y traen consigo sus números.
  why-one: >-
    El {ship} {label} solo puede ir aquí. Pruébalo en los dos sentidos: lo que encaja da el mismo resultado en {targets}.
only-label:
  name: Único rótulo
  look: Piensa qué barco de la flota podría pasar por {square}.
  why: Solo el {ship} {label} puede pasar por {square}, y en una sola posición. Trae sus números y está rodeado de agua.

label-overlap:
  name: Solapamiento de un rótulo
  look: Busca los sitios que le quedan al {ship} {label}.
  why: >-
    El {ship} {label} solo cabe en las casillas resaltadas. La casilla que siempre ocupa es barco, la que siempre toca
    es agua, y el número que siempre pone en la misma casilla va ahí.
square-overlap:
  name: Todos los rótulos coinciden
  look: Prueba cada barco de la flota en {square}.
  why: >-
    Algún barco de la flota pasa por {square}. Prueba los que encajan, en los dos sentidos: la casilla que todos ocupan es
    barco, la que todos tocan es agua, y el número que todos ponen en la misma casilla va ahí.

no-label:
  name: Ningún rótulo encaja
  look: Prueba los números de los barcos que faltan en las casillas de {unit}.
  why: Ningún barco de los que faltan puede pasar por {targets} con números que encajen, ni en horizontal ni en vertical, en ningún sentido.
label-digits:
  name: Los números de un rótulo
  look: Busca los sitios que le quedan al {ship} {label}.
  why: Vaya donde vaya, el {ship} {label} pasa por {targets} y no pone ahí ninguno de los números {digits}.
  why-one: Vaya donde vaya, el {ship} {label} pasa por {targets} y nunca pone ahí el {digit}.
square-digits:
  name: Números para una casilla de barco
  look: Piensa qué números podrían poner los barcos de la flota en {square}.
  why: Hay un barco en {square}, y ninguno de la flota puede poner ahí los números {digits}.
  why-one: Hay un barco en {square}, y ninguno de la flota puede poner ahí el {digit}.

shadow:
  name: La sombra de un rótulo
  look: Sigue el {digit} del {ship} {label} por todos los sitios donde cabe ese barco.
  why: >-
    Vaya donde vaya el {ship} {label}, su {digit} comparte fila, columna o caja con {targets},
    así que ahí no puede ir el {digit}.
