number: "N.º {number}"
yesterday: Soluciones de ayer
earlier: "Soluciones del {date}"
to-come: Soluciones en el próximo número
online: "Juega en {address}"

rule:
  sudoku: Cada fila, columna y caja lleva cada número del 1 al {size} una sola vez.
  jigsaw: Cada fila, columna y región de borde grueso lleva cada número del 1 al {size} una sola vez.
  diagonal: Cada fila, columna, caja y diagonal marcada lleva cada número del 1 al {size} una sola vez.
  killer: Cada fila, columna y caja lleva del 1 al {size} sin repetir. Los números de una jaula suman su total y tampoco se repiten.
  sandwich: Cada fila, columna y caja lleva del 1 al {size} sin repetir. El total del borde es la suma de lo que hay entre el 1 y el {size} de su línea.
  battleships: Encuentra los barcos, que no se tocan ni en diagonal. Los números cuentan las casillas de barco de cada línea.
  battleship-sudoku: Resuelve el sudoku y encuentra los barcos, que no se tocan. Los números del borde cuentan las casillas de barco de cada línea.
  linked: Resuelve el sudoku. Cada barco está sobre sus números, en uno u otro sentido, sin tocar otro ni tapar uno impreso. El borde cuenta las casillas de barco.
