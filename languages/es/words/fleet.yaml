empty-line:
  name: Línea vacía
  look: Busca las líneas cuyo total es 0.
  look-one: Mira el total de {unit}.
  why: Un 0 significa que no hay ningún barco, así que {units} son agua de punta a punta.
  why-one: Un 0 significa que no hay ningún barco, así que {unit} es agua de punta a punta.
corners:
  name: Esquinas
  look: Mira alrededor de las casillas de barco resaltadas.
  look-one: Mira alrededor de la casilla de barco de {square}.
  why: Los barcos son rectos y nunca se tocan, así que las casillas que tocan en diagonal una casilla de barco son agua.
count-met:
  name: Total alcanzado
  look: Revisa los totales de {units}.
  look-one: Revisa el total de {unit}.
  why: Cada una de estas líneas tiene ya todas las casillas de barco que pide su total, así que el resto es agua.
  why-one: En {unit} hay ya tantas casillas de barco como pide su total, así que el resto es agua.
count-filled:
  name: Espacio justo
  look: Mira cuánto espacio queda en {unit}.
  why: El total de {unit} es {count}, y solo {count} de sus casillas no son agua. Todas son barco.
  why-one: El total de {unit} es 1, y solo una de sus casillas no es agua. Esa casilla es barco.
submarine:
  name: Círculo
  look: Mira los círculos.
  look-one: Mira la pieza de {square}.
  why: Un círculo es un barco entero de una casilla, así que está rodeado de agua.
end:
  name: Extremo
  look: Mira la pieza de {square}.
  why: Es el extremo de un barco. El barco sigue por el lado plano, y las demás casillas de alrededor son agua.
middle:
  name: Pieza central
  look: Mira la pieza de {square} y las casillas vecinas.
  why: Desde una pieza central, el barco sigue por dos lados opuestos. El agua o el borde bloquean una dirección, así que el barco va en la otra.

spare-square:
  name: Solo sobra una casilla
  look: Mira qué poco espacio queda en {unit} y fíjate después en las líneas vecinas.
  why: >-
    Con un total de {count}, a {unit} solo le sobra una de las casillas resaltadas: de dos cualesquiera, al menos una es barco.
    La casilla que toque dos de ellas en diagonal tocará por fuerza un barco, así que es agua.
long-run:
  name: Tramo demasiado largo
  look: Mira las casillas de barco de {unit}.
  why: Ningún barco es más largo que el {ship}, y una casilla de barco en {targets} formaría un tramo más largo.
line-ways:
  name: Todas las formas de llenar una línea
  look: Prueba cómo pueden repartirse las casillas de barco de {unit}.
  why: >-
    Las {count} casillas de barco de {unit} necesitan huecos entre ellas, porque ningún barco es más largo que el {ship}.
    Se repartan como se repartan, el resultado es el mismo en {targets}.
line-sides:
  name: Junto a una línea llena
  look: Prueba cómo pueden repartirse las casillas de barco de {unit} y vigila las líneas vecinas.
  why: >-
    Las {count} casillas de barco de {unit} necesitan huecos entre ellas, porque ningún barco es más largo que el {ship}.
    Se repartan como se repartan, alguna queda en diagonal con {targets}.
line-middle:
  name: Una pieza central y un total
  look: Compara la pieza central de {unit} con el total de esa línea.
  why: >-
    Las dos vecinas de una pieza central en {unit} son ambas barco o ambas agua, y ningún barco es más largo que el {ship}.
    En todas las formas de alcanzar así el total de {count}, el resultado es el mismo en {targets}.

full-length:
  name: Barco completo
  look: Compara el barco de {square} con los que faltan.
  why: No falta ningún barco más largo que el {ship}, así que este no puede crecer. Está rodeado de agua.
only-place:
  name: Único lugar
  look: Busca dónde cabe un {ship}.
  why: >-
    Falta un {ship}, y el agua, los otros barcos y los totales solo le dejan un lugar: desde {square} hasta {square2}.
    Va ahí, rodeado de agua.
  why-one: Falta un {ship}, y el agua y los otros barcos solo le dejan un lugar. Va en {square}, rodeado de agua.
only-ship:
  name: Único barco
  look: Piensa cuál de los barcos que faltan podría pasar por {square}.
  why: De los barcos que faltan, solo un {ship} puede pasar por {square}, y de una sola forma. Está rodeado de agua.
must-grow:
  name: Un barco que debe crecer
  look: Piensa cuál de los barcos que faltan podría pasar por {square}.
  why: El barco de {square} es uno de los que faltan. Sea cual sea y vaya como vaya, pasa también por {targets}.
overlap:
  name: Solapamiento
  look: Busca dónde cabe un {ship}.
  why: Falta un {ship} que solo cabe en las casillas resaltadas. Vaya donde vaya, pasa por {targets}.
clearance:
  name: Distancia
  look: Piensa cuál de los barcos que faltan podría pasar por {square}.
  why: >-
    El barco de {square} es uno de los que faltan. Sea cual sea y vaya como vaya, pasa junto a
    {targets}, y los barcos nunca se tocan.
crowded:
  name: Siempre al costado
  look: Busca dónde cabe un {ship}.
  why: >-
    Falta un {ship} que solo cabe en las casillas resaltadas. Vaya donde vaya, pasa junto a {targets},
    y los barcos nunca se tocan.
no-room:
  name: Sin espacio
  look: Compara los huecos más pequeños con los barcos que faltan.
  why: >-
    No falta ningún barco más corto que el {ship}. El agua, los otros barcos y los totales impiden que los que faltan
    pasen por {targets}.

what-if:
  name: Suposición
  look: "Prueba mentalmente una marca en {square} y mira adónde lleva."
  why: "Eso es imposible, así que en {square} va lo contrario."
link:
  suppose-ship:
    why: "Supón que hay barco en {square}."
  suppose-water:
    why: "Supón que hay agua en {square}."
  corners:
    why: "Ningún barco puede tocar en diagonal la casilla de {square}."
  count-met:
    why: "Entonces {unit} tiene ya todas las casillas de barco que pide su total."
  count-filled:
    why: "Entonces {unit} tiene el espacio justo para su total de {count}."
  touch:
    why: "Pero entonces dos barcos se tocan, en {squares}."
  count-passed:
    why: "Pero entonces {unit} tiene más casillas de barco que su total de {count}."
  out-of-reach:
    why: "Pero entonces {unit} no tiene espacio para su total de {count}."
  middle-blocked:
    why: "Pero entonces la pieza central de {square} no tiene sitio para su barco, ni en horizontal ni en vertical."
  too-long:
    why: "Pero entonces el barco de {squares} es más largo que el {ship}, y ninguno lo es."
  too-many:
    why: "Pero entonces sobra un {ship}: mira {squares}."
  no-place:
    why: "Pero entonces falta un {ship} que no cabe en ningún lugar."
  no-ship:
    why: "Pero entonces ninguno de los barcos que faltan puede cubrir {square}."
