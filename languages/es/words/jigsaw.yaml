region: "región {region}"

instead:
  digits:
    hidden-single:
      why-one: "El {digit} tiene que ir en algún sitio de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna o región con otro {digit}."
    naked-single:
      why: "Ahora revisa la fila, la columna y la región de la casilla de {square}: solo le queda un número."
      why-one: "A la casilla de {square} solo le queda un número. Todos los demás están ya en su fila, su columna o su región."
    claiming:
      look: "Busca en {unit} un número cuyos sitios estén todos en una misma región."
      why: "En {unit}, el {digit} solo puede estar en {unit2}. En esa región no cabe otro, así que el {digit} no puede ir en {targets}."
    colouring:
      look: "Sigue el {digit} por las filas, columnas y regiones en las que solo tiene dos sitios."
      why: "Sigue esta cadena: {squares}. Cada eslabón une los dos únicos sitios del {digit} en una fila, columna o región, así que va en casillas alternas y, por tanto, en uno de los extremos. En los dos casos, el {digit} no puede ir en {targets}."
