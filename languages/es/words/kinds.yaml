battleship-sudoku:
  name: Sudoku naval
  summary: "Dos pasatiempos en una cuadrícula: completa el sudoku y encuentra los diez barcos escondidos entre sus números."
  rules: |-
    Completa la cuadrícula de modo que cada fila, columna y caja de 3×3 contenga los números del 1 al 9 una sola vez.
    Encuentra la flota que se muestra junto a la cuadrícula. Los barcos van en horizontal o en vertical y no se tocan, ni siquiera en diagonal.
    El total al final de una fila o columna indica cuántas de sus casillas son barco.
    Una casilla sombreada es parte de un barco, pero puede ser cualquier parte.
    Los números no dicen nada de los barcos, ni al revés. Puede haber un barco bajo un número impreso.

linked:
  name: Sudoku naval enlazado
  summary: Los barcos llevan números, así que el sudoku y la flota solo se pueden resolver a la vez.
  rules: |-
    Completa la cuadrícula de modo que cada fila, columna y caja de 3×3 contenga los números del 1 al 9 una sola vez.
    Encuentra la flota que se muestra junto a la cuadrícula. Los barcos van en horizontal o en vertical y no se tocan, ni siquiera en diagonal.
    Cada barco cubre los números que lleva impresos (su rótulo), en ese orden, leídos al derecho o al revés.
    Un número impreso en la cuadrícula siempre está en el agua.
    El total al final de una fila o columna indica cuántas de sus casillas son barco. Si no hay total, puede haber cualquier cantidad.

battleships:
  name: Batalla naval en solitario
  summary: Encuentra la flota oculta con los totales del borde y unas pocas casillas a la vista.
  rules: |-
    Encuentra la flota que se muestra junto a la cuadrícula. Los barcos van en horizontal o en vertical y no se tocan, ni siquiera en diagonal.
    El total al final de una fila o columna indica cuántas de sus casillas son barco. Si no hay total, puede haber cualquier cantidad.
    Un círculo es un submarino entero, y un cuadrado, la parte central de un barco más largo.
    Una pieza redondeada es el extremo de un barco, que sigue por el lado plano.
    Las olas son agua: ahí no hay barco.

sudoku:
  name: Sudoku # same
  summary: Completa la cuadrícula sin repetir ningún número en una fila, columna o caja.
  rules: |-
    Escribe un número del 1 al 9 en cada casilla vacía.
    Cada fila, cada columna y cada caja de 3×3 debe contener cada número una sola vez.

killer:
  name: Sudoku killer
  summary: "Un sudoku que parte de sumas: los números de cada jaula deben dar el total indicado."
  rules: |-
    Escribe un número del 1 al {size} en cada casilla vacía.
    Cada fila, cada columna y cada caja debe contener cada número una sola vez.
    Los números de una jaula de línea discontinua suman el total indicado en su esquina.
    Dentro de una jaula no se repite ningún número.

sandwich:
  name: Sudoku sándwich
  summary: Un sudoku que da, en el borde, la suma de los números situados entre el menor y el mayor de cada línea.
  rules: |-
    Escribe un número del 1 al {size} en cada casilla vacía.
    Cada fila, cada columna y cada caja debe contener cada número una sola vez.
    Cada total del borde es la suma de los números que hay entre el 1 y el {size} de su fila o columna.
    Un 0 significa que el 1 y el {size} están juntos.

jigsaw:
  name: Sudoku irregular
  summary: Un sudoku cuyas cajas se han convertido en regiones de formas muy diversas.
  rules: |-
    Escribe un número del 1 al {size} en cada casilla vacía.
    Cada fila, cada columna y cada región de borde grueso debe contener cada número una sola vez.

diagonal:
  name: Sudoku diagonal
  summary: Un sudoku en el que las dos diagonales principales también contienen todos los números.
  rules: |-
    Escribe un número del 1 al {size} en cada casilla vacía.
    Cada fila, cada columna y cada caja debe contener cada número una sola vez.
    Lo mismo vale para las dos diagonales marcadas, de esquina a esquina.
