falling: en la diagonal descendente
rising: en la diagonal ascendente

instead:
  digits:
    hidden-single:
      why-one: "El {digit} tiene que ir en algún sitio de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna, caja o diagonal principal con otro {digit}."
    naked-single:
      why: "Ahora revisa la fila, la columna, la caja y, si la tiene, la diagonal de la casilla de {square}: solo le queda un número."
      why-one: "A la casilla de {square} solo le queda un número. Todos los demás están ya en su fila, su columna, su caja o una diagonal principal que pasa por ella."
    colouring:
      look: "Sigue el {digit} por las filas, columnas, cajas y diagonales principales en las que solo tiene dos sitios."
      why: "Sigue esta cadena: {squares}. Cada eslabón une los dos únicos sitios del {digit} en una fila, columna, caja o diagonal principal, así que va en casillas alternas y, por tanto, en uno de los extremos. En los dos casos, el {digit} no puede ir en {targets}."
