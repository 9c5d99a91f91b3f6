course:
  start: Empezar el curso
  go-on: "Seguir con: {lesson}"
  tally: "Lecciones completadas: {done} de {count}"
  done: Hecha
  begun: Empezada
  none: Las lecciones aparecerán con los primeros pasatiempos.

family:
  digits: Números
  fleet: La flota
  linked: Barcos con rótulo
  killer: Jaulas
  sandwich: Sumas del sándwich

rules:
  stage: Las reglas
  figure: Un pasatiempo resuelto
  caption: Comprueba las reglas en una fila y en una columna. Luego termina tres pasatiempos que están casi resueltos.

lesson:
  title: "Lección: {lesson}"
  course: Lecciones
  example: Un ejemplo
  practise: Pruébalo tú
  next: "Lección siguiente: {lesson}"
  all: Todas las lecciones
  boards: Pasatiempos enteros que lo usan
  position: "{number} de {count}"
  next-position: Posición siguiente
  back: La idea
  no-script: Las posiciones de práctica necesitan JavaScript.
  link: "Practicar: {lesson}"

practice:
  again: Practicar otra vez
  go-on: Seguir practicando
  finish-digits: Elige cada casilla vacía y escribe lo que falta en ella.
  finish-fleet: Con «{ship}» activado, marca las últimas casillas de barco.
  find-digit: Encuentra una casilla que esta técnica resuelva y rellénala.
  find-after: Mira qué descarta esta técnica. Luego rellena la casilla que se deduce.
  find-fleet: Marca con «{ship}» o «{miss}» las casillas que resuelve esta técnica.
  find-both: Escribe los números y marca las casillas que resuelve esta técnica.
  from-there: Sigue a partir de ahí.
  follows: Sí, eso se deduce.
  more: Sí, eso se deduce. El mismo paso da {count} marcas más.
  more-one: Sí, eso se deduce. El mismo paso da 1 marca más.
  passed: Sí, eso se deduce.
  finished: El pasatiempo está resuelto.
  done: Has completado la lección.
  wrong-digit: "Eso no se deduce: {digit} no puede ir en esa casilla."
  wrong-ship: "Eso no se deduce: ahí no hay barco."
  wrong-water: "Eso no se deduce: la casilla no tiene por qué ser agua."
  other: "Eso también se deduce, pero con otra técnica: {technique}."
  not-yet: Has acertado, pero todavía no se deduce con esta técnica.
  aside: Es correcto para esa casilla, pero no es el paso que se busca aquí.
  settled: Esa casilla ya está resuelta.

idea:
  digits:
    hidden-single: Cada fila, columna y caja necesita cada número una vez. Elige uno que le falte y descarta las casillas vacías que estén en línea con ese mismo número. Si solo queda una casilla, el número va en ella.
    naked-single: Parte de una casilla, no de un número. Descarta cada número que ya esté en su fila, su columna o su caja. Si solo queda uno, escríbelo. Prueba donde se cruzan líneas muy llenas.
    pointing: "A partir de aquí ayudan las notas: los números que aún admite una casilla. Si en una caja todos los lugares de un número están en una línea, esa línea lo recibe dentro de la caja. Bórralo del resto de la línea y saldrá un paso más sencillo."
    claiming: Es lo inverso de los candidatos alineados. Si en una línea todos los lugares de un número están en una caja, la caja lo recibe en esa línea. Bórralo del resto de la caja.
    naked-pair: "Busca en una fila, columna o caja dos casillas con las mismas dos notas y ninguna más. Una lleva el primer número y la otra el segundo. No importa cuál: ninguna otra casilla de ahí puede llevarlos."
    hidden-pair: Busca en una fila, columna o caja dos números que solo quepan en las mismas dos casillas. Las necesitan ambas, así que borra de ellas todas las demás notas.
    naked-triple: Tres casillas de una fila, columna o caja suman solo tres candidatos distintos, como 12, 23 y 13. Los agotan, así que las demás casillas de ahí los pierden. No hace falta que ninguna tenga los tres.
    hidden-triple: Tres números de una fila, columna o caja solo caben en las mismas tres casillas. Las llenan, así que borra de ellas las demás notas. Cuenta los lugares de cada número y compara los que tengan dos o tres.
    leftovers: Unas cuantas filas enteras llevan los mismos números que otras tantas regiones. Así que las casillas que sobresalen llevan los mismos que las que entran. Lo que no cabe en un grupo queda descartado en el otro. Con las columnas pasa igual.
    x-wing: Sigue un número. Si en dos filas solo tiene dos lugares, y están en las mismas dos columnas, ocupará esquinas opuestas de ese rectángulo. Ambas columnas quedan servidas, así que bórralo del resto de ellas. Filas y columnas pueden cambiar de papel.
    skyscraper: Busca dos líneas en las que un número tenga solo dos lugares, uno de cada una en la misma línea transversal. Esos dos no pueden llevarlo a la vez, así que lo lleva al menos uno de los otros extremos. Bórralo de toda casilla que comparta fila, columna o caja con ambos extremos.
    xy-wing: Dos casillas se ven si comparten fila, columna o caja. Busca una con dos notas, por ejemplo 12, que vea una con 13 y otra con 23. Lleve lo que lleve, una de esas dos será 3. Así que ninguna casilla que vea ambas puede ser 3.
    xyz-wing: "Es un XY-Wing cuya casilla central tiene también el tercer número: 123, que ve a 13 y a 23. Una de las tres ha de ser 3. Así que ninguna casilla que vea las tres puede ser 3."
    swordfish: Es un X-Wing de tres líneas. Si los lugares de un número en tres filas están todos en las mismas tres columnas, esas filas se lo dan a las tres. Bórralo del resto de esas columnas. Una fila puede tener dos de los lugares o los tres.
    colouring: Si un número tiene solo dos lugares en una fila, columna o caja, va exactamente en uno. Une esas parejas en una cadena y colorea sus casillas alternando. Un color lleva siempre el número, así que no puede ir en una casilla que vea ambos colores.
    chain: "Supón que un candidato no va en su casilla. Eso obliga a poner un número en otro sitio, que descarta otro, y así sucesivamente. Si la cadena acaba en un número obligado, o es cierto ese o lo es el primero. Tacha los candidatos que ambos descartarían."
    what-if: "Elige una casilla con pocos candidatos y anota uno a lápiz. Sigue las jugadas que impone. Si dejan una casilla sin número o un número sin sitio, ese candidato es falso y puedes tacharlo."
  fleet:
    empty-line: El total de una línea dice cuántas de sus casillas son barco. Con un 0 toda la línea es agua, así que empieza por ahí.
    corners: Los barcos son rectos y nunca se tocan, ni siquiera por una esquina. Por eso las cuatro vecinas en diagonal de una casilla de barco son siempre agua. Márcalas enseguida, aun sin saber hacia dónde va el barco.
    count-met: Cuando una línea tiene tantas casillas de barco como su total, el resto es agua. Revisa la fila y la columna de cada nueva casilla de barco.
    count-filled: Cuenta las casillas de una línea que no son agua. Si son justo las que pide su total, todas son barco. Por eso marcar agua descubre barcos.
    submarine: Un círculo es un barco entero de una sola casilla. Nada puede tocarlo, así que todas las casillas de alrededor son agua.
    end: Una pieza con un lado recto es el extremo de un barco. El barco sigue por ese lado al menos una casilla, y las demás de alrededor son agua.
    middle: Una pieza cuadrada es el centro de un barco, que sigue por dos lados opuestos. Si el agua o el borde cierran un lado, el barco va en la otra dirección.
    spare-square: Busca una línea con solo una casilla libre más de las que necesita. De dos cualesquiera de ellas, al menos una es barco. Así que una casilla vecina que tenga dos de ellas en sus esquinas es agua.
    long-run: Ningún tramo de casillas de barco puede superar al barco más largo. Si una casilla más alargara un tramo, o uniera dos, por encima de esa longitud, es agua.
    line-ways: Una línea con un total alto solo se puede llenar de pocas formas, porque ningún tramo puede superar al barco más largo. Repásalas. Lo que es barco en todas es barco, y lo que es agua en todas es agua.
    line-sides: Repasa las formas de llenar una línea muy cargada, pero fíjate en las dos contiguas. Una casilla de estas que tenga siempre un barco en alguna esquina es agua.
    line-middle: Una pieza central ocupa sus dos vecinas de una línea, o ninguna. Le añade, pues, dos casillas de barco o ninguna. Compara ambos casos con el total de la línea y quédate con lo seguro.
    full-length: Ahora usa la lista de la flota y tacha los barcos encontrados. Un tramo tan largo como el mayor de los que faltan no puede crecer. Pon agua en sus dos extremos.
    only-place: Toma el barco más largo que falte y búscale sitio. Necesita un tramo libre en una línea cuyo total alcance. Si solo hay un lugar así, va en él.
    only-ship: Cada casilla de barco sin terminar es de uno de los barcos que faltan. Prueba cada uno sobre ella, en horizontal y en vertical. Si solo cabe uno, y de una sola forma, márcalo entero.
    must-grow: Si ya están todos los barcos de cierta longitud, un tramo de esa longitud ha de ser parte de uno mayor. Prueba sobre él cada barco que falte. Una casilla que todos cubran es barco.
    overlap: A un barco que falta pueden quedarle unos pocos lugares que se solapan. Deslízalo de un extremo a otro del hueco. Las casillas que cubre siempre son barco.
    clearance: Prueba cada barco que falte sobre una casilla de barco sin terminar e imagina el agua que lo rodearía. Una casilla que quede siempre junto al barco es agua.
    crowded: Repasa los pocos lugares que le quedan a un barco que falta. Una casilla que tocaría en todos ellos es agua, aunque aún no sepas dónde va.
    no-room: Cuando ya están todos los barcos cortos, los huecos pequeños no sirven a los demás. Una casilla que ningún barco pendiente pueda cubrir es agua.
    what-if: "Marca a lápiz una casilla como barco o como agua, y sigue las jugadas que impone. Si contradicen un total o la flota, la casilla es lo contrario."
  linked:
    only-place: Un barco va donde caben los números de su rótulo, leídos en un sentido u otro, y nunca sobre un número dado. Los rótulos largos caben en pocos lugares. Si solo queda uno, marca ahí el barco.
    one-way: Cuando sabes dónde va un barco, su rótulo te da números. Pruébalo en los dos sentidos contra filas, columnas y cajas. Escribe lo que valga en cada lectura que encaje.
    only-label: Parte de una casilla que sepas que es barco. Recorre la lista de la flota y prueba cada rótulo sobre ella. Si solo encaja uno, y en un solo lugar, tienes el barco y sus números.
    label-overlap: "Cuando a un rótulo le queden pocos lugares, compáralos. Aquello en lo que todos coinciden es seguro: una casilla de barco, una de agua o un número."
    square-overlap: "Sobre una casilla de barco pueden caber aún varios rótulos. Prueba cada uno en los dos sentidos y quédate con lo que tengan en común: más barco, agua o un número."
    no-label: Una casilla solo puede ser barco si alguno de los que faltan la cubre con números que encajen. Si no sirve ningún rótulo, ni en horizontal ni en vertical, es agua.
    label-digits: Si un barco cubre cierta casilla vaya donde vaya, esta lleva un número de su rótulo. Mira cuáles puede poner ahí y descarta los demás.
    square-digits: Una casilla de barco solo admite un número que algún barco pendiente pueda poner en ella. Repasa los rótulos que encajan y descarta los demás números.
    shadow: Sigue un número de un rótulo por todos los lugares donde cabe su barco. Una casilla que comparta siempre fila, columna o caja con ese número no puede llevarlo.
  killer:
    last-square: Los números de una jaula dan la suma de su esquina. Si solo queda una casilla vacía, resta las demás de la suma. Una jaula de una casilla lleva, sin más, su suma.
    one-set: En una jaula no se repite ningún número, así que una suma muy baja o muy alta solo sale de una forma. En dos casillas, 3 es 1+2 y 4 es 1+3. Descarta ahí los demás números y mira qué queda.
    innie: En una cuadrícula de 9×9, cada fila, columna y caja suma 45. Si unas jaulas enteras llenan una salvo una casilla, esta vale 45 menos sus sumas. También sirve con dos o tres juntas, que suman 90 o 135.
    outie: "Suma las jaulas que cubren una fila, columna o caja. Si solo sobresale una casilla, lleva lo que sobra: en una cuadrícula de 9×9, el total menos 45."
    sets: Anota las combinaciones que dan la suma de una jaula. Tacha las que necesiten un número que ya no cabe en ella. Un número que no esté en ninguna de las restantes queda descartado.
    needed-digit: Un número que está en todas las combinaciones que le quedan a una jaula tiene que ir en ella. Si solo una de sus casillas lo admite, va ahí.
    partners: Prueba un número en una casilla de una jaula y mira qué necesitarían las demás. Si no pueden completar la suma, descarta ese número.
    pointing: Un número que una jaula necesita está casi colocado. Ninguna casilla de fuera que comparta fila, columna o caja con todos sus lugares en la jaula puede llevarlo.
    claiming: Si en una fila, columna o caja todos los lugares de un número están en una jaula, esta tiene que llevarlo. Tacha sus combinaciones que no lo incluyan.
    innies: Si unas jaulas enteras dejan libres unas pocas casillas de una fila, columna o caja, conoces su suma. Trátalas como una jaula más. En ella puede repetirse un número si las casillas no se ven entre sí.
    outies: Si las jaulas que cubren una fila, columna o caja sobresalen en unas pocas casillas, conoces su suma. Trátalas como una jaula más y descarta los números con los que no sale.
    difference: A veces unas casillas entran y otras sobresalen. Sumar las jaulas te dice entonces cuánto supera un grupo al otro. Una diferencia grande impone números altos en un lado y bajos en el otro.
    blocking: Dos jaulas de una misma fila, columna o caja compiten por los números. Si una combinación de una estropea todas las de la otra, táchala. Junto a un 5 de dos casillas, que es 1+4 o 2+3, ninguna jaula puede llevar a la vez 1 y 2.
  sandwich:
    last-square: Los extremos del sándwich de una línea son su 1 y su número mayor, y entre ellos va el relleno. Si están los dos extremos y solo queda una casilla vacía en el relleno, resta las demás de la suma.
    one-length: Algunas sumas fijan el tamaño del hueco entre los extremos. Con 0 son vecinos, y con 2, 3 o 4 hay una casilla entre ellos. Una casilla no puede ser un extremo si el otro se quedara sin sitio.
    second-end: Cuando conozcas un extremo del sándwich, aléjate de él en cada sentido y ve sumando. El otro solo puede estar donde las casillas intermedias puedan dar la suma.
    no-end: Una suma grande necesita un hueco largo, así que sus extremos no pueden estar cerca del centro de la línea. Prueba cada casilla como extremo. Si ningún lugar del otro da la suma, márcala como descartada.
    sure-end: Repasa las posiciones que le quedan al sándwich de una línea. Si todas tienen un extremo en la misma casilla, esta lleva el 1 o el número mayor. Sus otras líneas suelen decirte cuál.
    two-ends: "Cada fila, columna y caja tiene justo dos extremos: su 1 y su número mayor. Si solo dos de sus casillas pueden serlo, no llevan otra cosa. Si dos lo son seguro, ninguna otra de ahí lo es."
    filling: "Con los dos extremos colocados, el relleno es como una jaula: tantas casillas con una suma conocida. Anota las combinaciones que la dan, sin el 1 ni el número mayor, y descarta el resto."
    outside: En una cuadrícula de 9×9, los números del 2 al 8 suman 35. Así que las casillas de fuera del sándwich suman 35 menos su suma. Una suma grande dentro es una pequeña fuera, con pocas combinaciones.
    unfillable: Un hueco puede tener el tamaño justo y aun así ser imposible, si sus casillas no admiten números que den la suma. Compara cada hueco con las notas y descarta los extremos de los que fallen.
    always-inside: Algunas casillas quedan dentro del sándwich vayan donde vayan sus extremos. Solo admiten números de un relleno que dé la suma, así que descarta ahí los demás.
    arrangements: Cuando a un sándwich le queden pocas posiciones, completa toda la línea de cada forma posible, por dentro y por fuera. Un número que nunca cae en cierta casilla queda descartado en ella.
