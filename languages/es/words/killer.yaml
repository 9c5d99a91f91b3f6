cages: Jaulas

cage: "jaula de {count} casillas desde la fila {row}, columna {column}, de suma {sum}"
cage-one: "jaula de una casilla, de suma {sum}"

one-set:
  name: Una sola combinación
  look: "Mira {unit}. Solo una combinación la completa."
  why: "En {unit}, falta sumar {sum} en {squares}. Sin repetir números, solo sirve {sets}. Eso descarta el {digits/el} en {targets}."
  why-one: "En {unit}, sin repetir números, solo sirve {sets}. Eso descarta el {digits/el} en {targets}."

sets:
  name: Combinaciones que aún encajan
  look: "Mira {unit}. ¿Qué combinaciones admiten todavía sus casillas?"
  why: "En {unit}, falta sumar {sum} en {squares}, donde ya solo encaja {sets}. Eso descarta el {digits/el} en {targets}."
  why-one: "En {unit}, ya solo encaja {sets}. Eso descarta el {digits/el} en {targets}."

needed-digit:
  name: Número imprescindible
  look: "En {unit}, busca un número imprescindible para su suma."
  why: "En {unit}, falta sumar {sum} y solo sirve {sets}, así que la jaula necesita el {digits/el}. Solo hay lugar para ello en {targets}, así que ahí no va ningún otro número."
  why-one: "En {unit}, ya solo encaja {sets}, así que la jaula necesita el {digits/el}. Solo hay lugar para ello en {targets}, así que ahí no va ningún otro número."

partners:
  name: Sin pareja
  look: "Mira {unit}. Prueba cada número de una casilla con el resto de la jaula."
  why: "En {unit}, falta sumar {sum} en {squares}. Prueba un {choices} en {targets}: ninguno de los candidatos restantes completaría la suma."
  why-one: "Prueba un {choices} en {targets}: con los candidatos de las demás casillas no se podría completar {unit}."

pointing:
  name: Candidatos alineados en jaula
  look: "En {unit}, busca un número imprescindible y las casillas que ven todos sus lugares posibles."
  why: "En {unit}, falta sumar {sum} y solo sirve {sets}, así que la jaula necesita el {digits/el}. Todas las casillas de la jaula que admiten un {choices} se ven desde {targets}. Eso descarta ahí el {digits/el}."
  why-one: "En {unit}, ya solo encaja {sets}, así que la jaula necesita el {digits/el}. Todas las casillas de la jaula que admiten un {choices} se ven desde {targets}. Eso descarta ahí el {digits/el}."

claiming:
  name: Número encerrado en una jaula
  look: "En {unit2}, busca un número que solo pueda ir dentro de una misma jaula."
  why: "En {unit2}, el {sum2} solo puede estar en {unit}. Por tanto, para sumar los {sum} que faltan en esa jaula solo sirve {sets}, lo que descarta el {digits/el} en {targets}."
  why-one: "En {unit2}, el {sum2} solo puede estar en {unit}. Por tanto, en esa jaula solo sirve {sets}, lo que descarta el {digits/el} en {targets}."

blocking:
  name: Combinaciones bloqueadas
  look: "Compara {unit} con {unit2}. Se disputan los mismos números."
  why: "En {unit}, falta sumar {sum} y solo sirve {sets}. Esas casillas se ven desde el resto de {unit2}, que no puede usar una combinación que deje sin ninguna a la primera. Eso descarta el {digits/el} en {targets}."
  why-one: "En {unit}, ya solo encaja {sets}. Esas casillas se ven desde el resto de {unit2}, que no puede usar una combinación que deje sin ninguna a la primera. Eso descarta el {digits/el} en {targets}."

last-square:
  name: Última casilla de una jaula
  look: "Mira {unit}. La suma permite deducir una casilla."
  why: "En {unit}, lo ya escrito suma {sum2}. Queda el {digit} para {square}."
  why-one: "En {unit}, solo hay una casilla, así que su número es la propia suma."

innie:
  name: Casilla interior
  look: "Suma las jaulas que quedan enteras dentro de {units}. ¿Qué sobra?"
  why: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. La diferencia corresponde a {evidence}. Si restas lo que ya está escrito ahí, queda el {digit} para {square}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. La diferencia es el número de la única casilla que sobra, en {square}."

outie:
  name: Casilla exterior
  look: "Suma las jaulas que cubren {units}. ¿Qué sobresale?"
  why: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. La diferencia es lo que sobresale, en {evidence}. Si restas lo que ya está escrito ahí, queda el {digit} para {square}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. La diferencia es el número de la única casilla que sobresale, en {square}."

innies:
  name: Interiores como jaula oculta
  look: "Suma las jaulas que quedan enteras dentro de {units}. Trata las casillas que sobran como una jaula más."
  why: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. Si restas lo ya escrito en las casillas que sobran, queda una suma de {sum3} para {squares}. No se puede lograr con un {choices} en {targets}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. Queda una suma de {sum3} para {squares}. No se puede lograr con un {choices} en {targets}."

outies:
  name: Exteriores como jaula oculta
  look: "Suma las jaulas que cubren {units}. Trata las casillas que sobresalen como una jaula más."
  why: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. Si restas lo ya escrito en las casillas que sobresalen, queda una suma de {sum3} para {squares}. No se puede lograr con un {choices} en {targets}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. Queda una suma de {sum3} para las casillas que sobresalen, en {squares}. No se puede lograr con un {choices} en {targets}."

difference:
  name: Interiores frente a exteriores
  look: "Compara {units} con las jaulas que quedan dentro en su mayor parte. Unas casillas entran y otras sobresalen."
  why: "Los números de {units} suman {sum}. Unas jaulas que suman {sum2} cubren las mismas casillas, salvo unas pocas que entran o sobresalen. Por tanto, el valor total de {squares} supera en {sum3} al de {evidence}. Eso descarta el {digits/el} en {targets}."
  why-one: "Los números de {units} suman {sum}. Lo mismo suman unas jaulas que cubren las mismas casillas, salvo unas pocas que entran o sobresalen. Por tanto, el valor total de {squares} es igual al de {evidence}. Eso descarta el {digits/el} en {targets}."

instead:
  digits:
    hidden-single:
      why-one: "El {digit} tiene que ir en algún lugar de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna, caja o jaula con otro {digit}."
    naked-single:
      why: "Ahora mira la casilla de {square}. Por su fila, su columna, su caja y su jaula, solo le queda un número."
      why-one: "Solo queda un número para la casilla de {square}. Todos los demás están ya en su fila, su columna, su caja o su jaula."
