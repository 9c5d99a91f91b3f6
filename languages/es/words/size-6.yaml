instead:
  kinds:
    sudoku:
      name: Sudoku 6×6
      summary: Un sudoku pequeño, con los números del 1 al 6.
      rules: |-
        Escribe un número del 1 al 6 en cada casilla vacía.
        Cada fila, cada columna y cada caja de seis casillas debe contener cada número una sola vez.
    battleship-sudoku:
      name: Sudoku naval 6×6
      summary: "Dos pequeños pasatiempos en una cuadrícula: completa el sudoku y encuentra los seis barcos escondidos entre sus números."
      rules: |-
        Completa la cuadrícula de modo que cada fila, columna y caja de seis casillas contenga los números del 1 al 6 una sola vez.
        Encuentra la flota que se muestra junto a la cuadrícula. Los barcos van en horizontal o en vertical y no se tocan, ni siquiera en diagonal.
        El total al final de una fila o columna indica cuántas de sus casillas son barco.
        Una casilla sombreada es parte de un barco, pero puede ser cualquier parte.
        Los números no dicen nada de los barcos, ni al revés. Puede haber un barco bajo un número impreso.
  hints:
    box:
      1: la caja superior izquierda
      2: la caja superior derecha
      3: la caja central izquierda
      4: la caja central derecha
      5: la caja inferior izquierda
      6: la caja inferior derecha
