cages: Jaulas

cage: "jaula de {count} casillas desde la fila {row}, columna {column}, de suma {sum}"
cage-one: "jaula de una casilla, de suma {sum}"

one-set:
  name: Una sola combinación
  look: "Mira {unit}. Solo una combinación la completa."
  why: "En {unit}, el resto de {sum} corresponde a {squares}. Sin repetir números, solo puede ser {sets}. Eso descarta {digits} en {targets}."
  why-one: "Sin repetir números, {unit} solo puede ser {sets}. Eso descarta {digits} en {targets}."

sets:
  name: Combinaciones que aún encajan
  look: "Mira {unit}. ¿Qué combinaciones admiten todavía sus casillas?"
  why: "En {unit}, el resto de {sum} corresponde a {squares}, donde ya solo encaja {sets}. Eso descarta {digits} en {targets}."
  why-one: "En {unit}, ya solo encaja {sets}. Eso descarta {digits} en {targets}."

needed-digit:
  name: Número imprescindible
  look: "Busca en {unit} un número del que no pueda prescindir."
  why: "En {unit}, el resto de {sum} solo puede ser {sets}, así que la jaula necesita {digits}. Para eso solo hay sitio en {targets}, donde no cabe ningún otro número."
  why-one: "En {unit}, ya solo encaja {sets}, así que la jaula necesita {digits}. Para eso solo hay sitio en {targets}, donde no cabe ningún otro número."

partners:
  name: Sin pareja
  look: "Mira {unit}. Prueba cada número de una casilla con el resto de la jaula."
  why: "En {unit}, el resto de {sum} corresponde a {squares}. Con un {choices} en {targets}, nada de lo que aún encaja completaría la suma."
  why-one: "Prueba un {choices} en {targets}: nada de lo que aún encaja en el resto de {unit} completaría su suma."

pointing:
  name: Jaula que apunta
  look: "Busca en {unit} un número que necesite, y las casillas que ven todos sus sitios en ella."
  why: "En {unit}, el resto de {sum} solo puede ser {sets}, así que la jaula necesita {digits}. Todas sus casillas que admiten un {choices} ven {targets}. Eso descarta {digits} ahí."
  why-one: "En {unit}, ya solo encaja {sets}, así que la jaula necesita {digits}. Todas sus casillas que admiten un {choices} ven {targets}. Eso descarta {digits} ahí."

claiming:
  name: Jaula obligada
  look: "Busca en {unit2} un número cuyos sitios estén todos en una misma jaula."
  why: "En {unit2}, el {sum2} solo puede estar en {unit}. Por tanto, el resto de {sum} de esa jaula solo puede ser {sets}, lo que descarta {digits} en {targets}."
  why-one: "En {unit2}, el {sum2} solo puede estar en {unit}. Por tanto, esa jaula solo puede ser {sets}, lo que descarta {digits} en {targets}."

blocking:
  name: Combinaciones bloqueadas
  look: "Compara {unit} con {unit2}. Se disputan los mismos números."
  why: "En {unit}, el resto de {sum} solo puede ser {sets}. Lo que queda de {unit2} ve esas casillas y debe dejarles una combinación. Eso descarta {digits} en {targets}."
  why-one: "En {unit}, ya solo encaja {sets}. Lo que queda de {unit2} ve esas casillas y debe dejarles una combinación. Eso descarta {digits} en {targets}."

last-square:
  name: Última casilla de una jaula
  look: "Mira {unit}. Su suma decide una casilla."
  why: "El resto de {unit} suma {sum2}. Queda el {digit} para {square}."
  why-one: "Solo hay una casilla en {unit}, así que la suma es su número."

innie:
  name: Casilla interior
  look: "Suma las jaulas que quedan enteras dentro de {units}. ¿Qué sobra?"
  why: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. La diferencia queda para {evidence}. Resta lo que ya está escrito ahí y queda el {digit} para {square}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. La diferencia es la única casilla que sobra, en {square}."

outie:
  name: Casilla exterior
  look: "Suma las jaulas que cubren {units}. ¿Qué sobresale?"
  why: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. La diferencia es lo que sobresale, en {evidence}. Resta lo que ya está escrito ahí y queda el {digit} para {square}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. La diferencia es la única casilla que sobresale, en {square}."

innies:
  name: Interiores como jaula oculta
  look: "Suma las jaulas que quedan enteras dentro de {units}. Trata las casillas que sobran como una jaula más."
  why: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. Descontados los demás números, queda una suma de {sum3} para {squares}. No se puede lograr con un {choices} en {targets}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que quedan enteras dentro, {sum2}. Queda una suma de {sum3} para {squares}. No se puede lograr con un {choices} en {targets}."

outies:
  name: Exteriores como jaula oculta
  look: "Suma las jaulas que cubren {units}. Trata las casillas que sobresalen como una jaula más."
  why: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. Descontados los demás números que sobresalen, queda una suma de {sum3} para {squares}. No se puede lograr con un {choices} en {targets}."
  why-one: "Los números de {units} suman {sum}, y las jaulas que los cubren, {sum2}. Queda una suma de {sum3} para las casillas que sobresalen, en {squares}. No se puede lograr con un {choices} en {targets}."

difference:
  name: Interiores contra exteriores
  look: "Compara {units} con las jaulas que caen casi enteras ahí. Unas casillas entran y otras sobresalen."
  why: "Los números de {units} suman {sum}. Unas jaulas que suman {sum2} cubren las mismas casillas, salvo unas pocas que entran o sobresalen. Por tanto, la suma en {squares} supera en {sum3} a la de {evidence}. Eso descarta {digits} en {targets}."
  why-one: "Los números de {units} suman {sum}. Lo mismo suman unas jaulas que cubren las mismas casillas, salvo unas pocas que entran o sobresalen. Por tanto, la suma en {squares} es igual a la de {evidence}. Eso descarta {digits} en {targets}."

instead:
  digits:
    hidden-single:
      why-one: "El {digit} tiene que ir en algún sitio de {unit}. Todas sus casillas menos una están ocupadas o comparten fila, columna, caja o jaula con otro {digit}."
    naked-single:
      why: "Ahora revisa la fila, la columna, la caja y la jaula de la casilla de {square}: solo le queda un número."
      why-one: "A la casilla de {square} solo le queda un número. Todos los demás están ya en su fila, su columna, su caja o su jaula."
