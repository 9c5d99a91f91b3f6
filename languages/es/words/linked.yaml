only-place:
  name: Único lugar para un rótulo
  look: Busca dónde caben los barcos con el rótulo {label}.
  look-one: Busca dónde cabe el {ship} {label}.
  why: >-
    Hay que encontrar {count} barcos con el rótulo {label}, y solo hay {count} lugares donde encajan sus números y cabe un
    barco. Todos están rodeados de agua.
  why-one: >-
    Solo hay un lugar donde encajan los números del {ship} {label} y cabe un barco. Va ahí, rodeado de agua.
one-way:
  name: Leer un rótulo
  look: Averigua dónde van los barcos con el rótulo {label} y en qué sentido.
  look-one: Averigua dónde va el {ship} {label} y en qué sentido.
  why: Los barcos con el rótulo {label} solo pueden ir aquí, y con ellos, sus números.
  why-one: >-
    El {ship} {label} solo puede ir aquí. Pruébalo en los dos sentidos: siempre que encaja, el resultado es el mismo en {targets}.
only-label:
  name: Único rótulo
  look: Piensa qué barco de la flota podría pasar por {square}.
  why: Solo el {ship} {label} puede pasar por {square}, y en una sola posición. Sus números van ahí, y alrededor hay agua.

label-overlap:
  name: Solapamiento de un rótulo
  look: Busca los lugares que le quedan al {ship} {label}.
  why: >-
    El {ship} {label} solo cabe en las casillas resaltadas. Las que ocupa siempre son barco, las que toca siempre
    son agua y, si un número suyo cae siempre en la misma casilla, va ahí.
square-overlap:
  name: Todos los rótulos coinciden
  look: Prueba cada barco de la flota en {square}.
  why: >-
    Algún barco de la flota pasa por {square}. Prueba los que encajan, en los dos sentidos: las casillas que todos ocupan son
    barco, las que todos tocan son agua y, si todos ponen el mismo número en una casilla, va ahí.

no-label:
  name: Ningún rótulo encaja
  look: Prueba los números de los barcos que faltan en las casillas de {unit}.
  why: "Los números de los barcos que faltan no encajan si pasan por {targets}: ni en horizontal ni en vertical, ni al derecho ni al revés."
label-digits:
  name: Los números de un rótulo
  look: Busca los lugares que le quedan al {ship} {label}.
  why: Vaya donde vaya, el {ship} {label} pasa por {targets} y no pone ahí ninguno de los números {digits}.
  why-one: Vaya donde vaya, el {ship} {label} pasa por {targets} y nunca pone ahí el {digit}.
square-digits:
  name: Números para una casilla de barco
  look: Piensa qué números podrían poner los barcos de la flota en {square}.
  why: Hay un barco en {square}, y la flota no puede poner ahí ninguno de los números {digits}.
  why-one: Hay un barco en {square}, y ninguno de la flota puede poner ahí el {digit}.

shadow:
  name: La sombra de un rótulo
  look: Sigue el {digit} del {ship} {label} por todos los lugares donde cabe ese barco.
  why: >-
    Vaya donde vaya el {ship} {label}, su {digit} se ve desde {targets} (por fila, columna o caja),
    así que ahí no puede ir otro {digit}.
