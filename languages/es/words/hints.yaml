square: "la fila {row}, columna {column}"
row: "la fila {row}"
column: "la columna {column}"
rows: "las filas {rows}"
columns: "las columnas {columns}"
stretch: "{first} a {last}"

squares-in-row: "la fila {row}, columnas {columns}"
squares-in-column: "la columna {column}, filas {rows}"
groups:
  two: "{first} y {last}"
  between: "; "
  more: "{first}; y {last}"

outlined: las casillas recuadradas

box:
  1: la caja superior izquierda
  2: la caja superior central
  3: la caja superior derecha
  4: la caja central izquierda
  5: la caja del centro
  6: la caja central derecha
  7: la caja inferior izquierda
  8: la caja inferior central
  9: la caja inferior derecha

diagonal:
  1: la diagonal descendente
  2: la diagonal ascendente

region: "la región que empieza en {square}"
cage: "la jaula de suma {sum} que empieza en {square}"

ship:
  1: submarino
  2: destructor
  3: crucero
  4: acorazado
  5: portaaviones
  other: "barco de {length} casillas"

move:
  digit: "Escribe {digits} en {squares}."
  ship: "Marca barco en {squares}."
  water: "Marca agua en {squares}."
  strike: "Descarta el {digit} en {squares}."
  pictured: Las casillas recuadradas muestran lo que se deduce.

reveal:
  name: Casilla revelada
  look: "Desde aquí no hay ningún razonamiento lo bastante corto. Una pista puede revelar una casilla y seguir a partir de ella."
  why: "Esta casilla se toma de la solución: {square}."

would:
  ship: "Así que habría barco en {squares}."
  water: "Así que habría agua en {squares}."
