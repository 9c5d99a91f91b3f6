falling: en la diagonal descendente
rising: en la diagonal ascendente

instead:
  digits:
    hidden-single:
      why-one: "El {digit} tiene que ir en algún lugar de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna, caja o diagonal principal con otro {digit}."
    naked-single:
      why: "Ahora mira la casilla de {square}. Por su fila, su columna, su caja y cualquier diagonal principal que la cruce, solo le queda un número."
      why-one: "Solo queda un número para la casilla de {square}. Todos los demás están ya en su fila, su columna, su caja o una diagonal principal que pasa por ella."
    colouring:
      look: "Sigue el {digit} por las filas, columnas, cajas y diagonales principales en las que solo tiene dos lugares."
      why: "Sigue esta cadena: {squares}. Cada eslabón une los dos únicos lugares del {digit} en una fila, columna, caja o diagonal principal, de modo que va en uno solo de ellos y, eslabón a eslabón, ocupa uno de los extremos. Los dos se ven desde {targets}, así que ahí no puede ir el {digit}."
