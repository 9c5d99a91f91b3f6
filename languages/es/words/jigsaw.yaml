region: "región {region}"

instead:
  digits:
    hidden-single:
      why-one: "El {digit} tiene que ir en algún lugar de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna o región con otro {digit}."
    naked-single:
      why: "Ahora mira la casilla de {square}. Por su fila, su columna y su región, solo le queda un número."
      why-one: "Solo queda un número para la casilla de {square}. Todos los demás están ya en su fila, su columna o su región."
    claiming:
      look: "En {unit}, busca un número que solo pueda ir dentro de una misma región."
      why: "En {unit}, el {digit} solo puede estar en {unit2}. En esa región no cabe otro, así que el {digit} no puede ir en {targets}."
    colouring:
      look: "Sigue el {digit} por las filas, columnas y regiones en las que solo tiene dos lugares."
      why: "Sigue esta cadena: {squares}. Cada eslabón une los dos únicos lugares del {digit} en una fila, columna o región, de modo que va en uno solo de ellos y, eslabón a eslabón, ocupa uno de los extremos. Los dos se ven desde {targets}, así que ahí no puede ir el {digit}."
