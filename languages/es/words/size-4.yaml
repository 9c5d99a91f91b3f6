instead:
  kinds:
    sudoku:
      name: Sudoku 4×4
      summary: Un primer sudoku, solo con los números del 1 al 4.
      rules: |-
        Escribe 1, 2, 3 o 4 en cada casilla vacía.
        Cada fila, cada columna y cada caja de 2×2 debe contener cada número una sola vez.
  hints:
    box:
      1: la caja superior izquierda
      2: la caja superior derecha
      3: la caja inferior izquierda
      4: la caja inferior derecha
