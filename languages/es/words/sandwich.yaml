row: "suma sándwich de la fila: {sum}"
column: "suma sándwich de la columna: {sum}"

one-length:
  name: Un solo tamaño de hueco
  look: "Mira la suma de {unit}. ¿A qué distancia están su 1 y su {size}?"
  why: "En {unit}, una suma de {sum} exige un hueco de longitud {length} entre el 1 y el {size}. Prueba un {choices} en {targets}: no habría dónde poner el otro extremo."
  why-one: "La suma de {unit} es 0, así que su 1 y su {size} están juntos. Prueba un {choices} en {targets}: no habría dónde poner el otro."

second-end:
  name: El otro extremo
  look: "Ya se conoce un extremo del sándwich de {unit}. ¿Dónde puede estar el otro?"
  why: "Un extremo del sándwich de {unit} está en {square}. Prueba un {choices} en {targets}: los números entre los extremos no podrían sumar {sum}."

no-end:
  name: No es un extremo
  look: "En {unit}, busca casillas que no puedan ser su 1 ni su {size}."
  why: "En {unit}, una suma de {sum} exige un hueco de longitud {sets} entre el 1 y el {size}. Prueba un {choices} en {targets}: ninguna posición del otro extremo daría la suma."

sure-end:
  name: Extremo seguro
  look: "En {unit}, busca una casilla que tenga que ser su 1 o su {size}."
  why: "En {unit}, una suma de {sum} exige un hueco de longitud {sets} entre el 1 y el {size}. Todos los huecos que dan la suma tienen un extremo en {targets}, así que ahí solo cabe el 1 o el {size}."
  why-one: "La suma de {unit} es 0, así que su 1 y su {size} están juntos. Todas las parejas posibles tienen un extremo en {targets}, así que ahí solo cabe el 1 o el {size}."

unfillable:
  name: Hueco imposible de llenar
  look: "Prueba cada hueco de {unit} con los números que aún admiten sus casillas."
  why: "En {unit}, una suma de {sum} exige un hueco de longitud {sets} entre el 1 y el {size}. Prueba un {choices} en {targets}: las casillas del hueco no podrían dar la suma."

always-inside:
  name: Siempre dentro
  look: "En {unit}, busca casillas que queden dentro del sándwich vayan donde vayan sus extremos."
  why: "Vayan donde vayan el 1 y el {size} de {unit}, el sándwich incluye {squares}. Ninguno de los rellenos que aún pueden sumar {sum} lleva un {choices}. Eso descarta el {digits/el} en {targets}."

two-ends:
  name: Solo dos extremos
  look: "En {unit}, busca las dos casillas que llevan su 1 y su {size}."
  why: "En {unit}, el 1 y el {size} tienen que ir en {squares}, en un orden u otro. Eso descarta el {digits/el} en {targets}."

last-square:
  name: Última casilla del relleno
  look: "Mira entre el 1 y el {size} de {unit}. La suma permite deducir una casilla."
  why: "En {unit}, los números entre el 1 y el {size} deben sumar {sum}. Lo ya escrito suma {sum2}, así que queda el {digit} para {square}."
  why-one: "En {unit} solo hay una casilla entre el 1 y el {size}, así que su número es la propia suma: {sum}."

filling:
  name: Combinaciones del relleno
  look: "Mira entre el 1 y el {size} de {unit}. ¿Qué números pueden dar la suma?"
  why: "En {unit}, los números entre el 1 y el {size} deben sumar {sum}. Falta sumar {sum2} en {squares}, donde ya solo encaja {sets}. Eso descarta el {digits/el} en {targets}."
  why-one: "En {unit}, los números entre el 1 y el {size} deben sumar {sum}. Queda el {sum2} para {squares}, así que ahí no puede ir un {choices}."

outside:
  name: La suma de fuera
  look: "Mira las casillas de {unit} que quedan fuera del sándwich. ¿Cuánto deben sumar?"
  why: "Sin su 1 y su {size}, {unit} suma {length}. El sándwich se lleva {sum}, y el resto queda fuera. Falta sumar {sum2} en {squares}, donde ya solo encaja {sets}. Eso descarta el {digits/el} en {targets}."
  why-one: "Sin su 1 y su {size}, {unit} suma {length}. El sándwich se lleva {sum}, y el resto queda fuera. Queda el {sum2} para {squares}, así que ahí no puede ir un {choices}."

arrangements:
  name: Todas las disposiciones
  look: "Repasa todas las formas de completar {unit}, dentro y fuera del sándwich."
  why: "En {unit}, al sándwich de suma {sum} le quedan {count} posiciones que permiten llenar toda la línea. Ninguna admite un {choices} en {targets}."
  why-one: "En {unit}, al sándwich de suma {sum} le queda una sola posición que permite llenar toda la línea. Ninguna forma de llenarla admite un {choices} en {targets}."
