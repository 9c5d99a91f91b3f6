page:
  notes: Notas
  ship: Barco
  miss: Agua
  erase: Borrar
  undo: Deshacer
  redo: Rehacer
  hint: Pista
  check: Revisar
  close-hint: Cerrar
  pause: Pausa
  paused: En pausa
  resume: Continuar
  time: Tiempo
  digits: Números
  new-game: Nueva partida
  levels: Niveles
  restart: Reiniciar
  solve: Resolver
  next: Siguiente
  again: Jugar otra vez
  checking: Señalar los errores al momento
  rules: Las reglas
  more-rules: Leer las reglas con un ejemplo resuelto
  series: "Todos los pasatiempos: {series}"
  download: Descargar SVG
  print: Imprimir
  report: Avisar de un problema
  no-script: Para jugar aquí hace falta JavaScript. Aun así, puedes imprimir el pasatiempo.
  help: Controles y teclas

game:
  board: Cuadrícula
  mistakes: "Errores: {count}"
  place: fila {row}, columna {column}
  row: Fila {number}
  column: Columna {number}
  keys: Las teclas
  cancel: Cancelar
  close: Cerrar
  own-page: Para mantener la racha, juega en su propia página
  all-today: Todos los pasatiempos de hoy

  # One line of a phone: about 45 letters.
  goal:
    any: Completa la cuadrícula según las reglas.
    sudoku: Del 1 al {highest} en cada fila, columna y caja.
    battleship-sudoku: Completa el sudoku y marca los barcos.
    linked: Completa el sudoku y sitúa cada barco.
    battleships: Marca los barcos ocultos según los totales.
    jigsaw: Del 1 al {highest} en cada fila, columna y región.
    diagonal: Completa el sudoku y sus dos diagonales.
    killer: Completa el sudoku respetando cada suma.
    sandwich: Un sudoku con las sumas entre el {low} y el {high}.

  tool:
    tools: Herramientas
    several: Elegir varias
    corner: Notas esquina
    centre: Notas centro
    fill-notes: Anotar todo
    digit-first: Número primero
    colour: Color
    trial: Prueba
    keep-trial: Aceptar
    drop-trial: Descartar
    sums: Sumas
    not-end: Ni {low} ni {high}

  colour:
    1: rayas naranjas
    2: puntos azules
    3: barras verdes
    4: columnas moradas
    5: malla amarilla
    6: gris liso

  sums:
    select: Elige una casilla para ver las combinaciones de su jaula.
    sets: "{sum} en {count} casillas: {sets}."
    sets-one: "{sum} en 1 casilla: {sets}."
    none: Con los números de esta jaula, ninguna combinación suma {sum}.

  guide:
    start: Enséñame
    skip: Omitir
    again: Guíame en este pasatiempo
    failed: No se ha podido cargar la guía. Comprueba la conexión.

  square:
    label: "{place}: {contents}"
    empty: vacía
    given: "{digit}, dado"
    wrong: "{digit}, incorrecto"
    clash: "{digit}, repetido"
    trial: "{what}, a prueba"
    notes: notas {notes}
    corner: notas de esquina {notes}
    not-end: ni {low} ni {high}
    ship: barco
    water: agua
    shown-ship: barco, a la vista
    shown-water: agua, a la vista
    shown-submarine: barco de una casilla, a la vista
    shown-left: extremo izquierdo de un barco, a la vista
    shown-right: extremo derecho de un barco, a la vista
    shown-top: extremo superior de un barco, a la vista
    shown-bottom: extremo inferior de un barco, a la vista
    shown-middle: parte central de un barco, a la vista

  count:
    title: Llenar de agua el resto de esta línea
    open: "{line}: marcadas {marked} de {total}"
    met: "{line}: marcadas {marked} de {total}, completa"
    over: "{line}: marcadas {marked} de {total}, demasiadas"

  fleet:
    title: Flota
    ship: Barco de {count} casillas
    ship-one: Barco de 1 casilla
    numbered: Barco {digits}
    found: "{ship}, encontrado"
    missing: "{ship}, por encontrar"

  said:
    select: Elige antes una casilla.
    flooded: "{line}: el resto es agua."
    undo: Deshecho en {count} casillas. {square}
    undo-one: Deshecho. {square}
    redo: Rehecho en {count} casillas. {square}
    redo-one: Rehecho. {square}
    mode-digits: Modo números.
    mode-notes: Modo notas.
    mode-ship: Modo barco.
    mode-miss: Modo agua.
    mode-corner: Modo notas de esquina.
    mode-colour: Modo color.
    mode-not-end: Modo ni {low} ni {high}.
    back-to-digits: Vuelve a los números con «{button}».
    back-to-ships: Vuelve a los barcos con «{button}».
    selecting: Toca o arrastra para elegir varias casillas.
    several: "{count} casillas. {square}"
    digit-first: Elige un número y toca sus casillas.
    holding: Toca las casillas del {digit}.
    filled: Cada casilla vacía tiene ya todos sus candidatos.
    trial: Tus jugadas están a prueba.
    trial-open: Acepta o descarta antes esta prueba.
    trial-kept: Se conservan las jugadas de la prueba.
    trial-dropped: Las jugadas de la prueba se han deshecho.

  lesson:
    look: Dónde mirar
    after-look: ¿Por qué?
    why: Por qué
    reason: Por qué, {number} de {total}
    after-reason: ¿Y luego?
    after-why: Hacer la jugada
    move: La jugada
    after-move: Otra pista
    back: Atrás
    loading: Cargando más pistas…
    failed: No se han podido cargar más pistas. Comprueba la conexión y vuelve a intentarlo.
    none: No hay más pistas
    run-out: Se han acabado las pistas. A partir de aquí hacen falta técnicas que las pistas no enseñan. Todo lo que has marcado es correcto.

  move:
    digit: "En la {place}, va un {digit}."
    digits: "En {count} casillas va un {digit}."
    ship: "En la {place}, hay barco."
    ships: "Otras {count} casillas son barco."
    water: "En la {place}, hay agua."
    waters: "Otras {count} casillas son agua."

  slip:
    title: Primero, un descuido
    digit: En la {place}, el {digit} es incorrecto.
    ship: En la {place}, no hay barco.
    water: En la {place}, no hay agua.
    others: Hay {count} descuidos más.
    others-one: Hay un descuido más.
    mend: Quitarlo
    mended: Quitado de la {place}.

  status:
    solved: Resuelto
    score: en {time}, con {mistakes} y {hints}.
    score-fleet: en {time}, con {hints}.
    mistakes: "{count} errores"
    mistakes-one: 1 error
    hints: "{count} pistas"
    hints-one: 1 pista
    best: Tu mejor tiempo es {time}.
    revealed: La solución
    no-win: está en la cuadrícula. No cuenta como resuelto.
    finished: Terminado
    seen: después de ver la solución, así que no cuenta como resuelto.
    no-win-ahead: Ya se mostró la solución, así que no contará como resuelto.
    all-right: Por ahora todo está bien.
    wrong-marks: "Hay {count} marcas de barco o de agua incorrectas."
    wrong-marks-one: Hay una marca de barco o de agua incorrecta.
    right: Por ahora todos los números están bien.
    wrong: "Hay {count} números incorrectos."
    wrong-one: Hay un número incorrecto.
    full: La cuadrícula está llena, pero algo falla. Una pista te dirá dónde.
    fleet-left: Los números ya están. Ahora encuentra el resto de la flota.
    refused: Este navegador no está guardando tu progreso. Puedes jugar igualmente.
    newer: Una versión más reciente de este sitio guardó este pasatiempo, así que estas jugadas no se guardan. Prueba a recargar.

  ask:
    solve:
      question: ¿Mostrar la solución?
      detail: Se completará toda la cuadrícula y se parará el reloj. No contará como resuelto, ni aunque lo repitas.
      "yes": Sí, resolver
    restart:
      question: ¿Empezar de nuevo este pasatiempo?
      detail: Se borrarán tus jugadas y el reloj. Tu mejor tiempo se conserva.
      "yes": Sí, reiniciar
    none-left: No quedan pasatiempos nuevos de nivel {level}
    last-new: Este es el único pasatiempo nuevo de nivel {level}
    untouched: Aún no lo has empezado. Juégalo o elige otro nivel.
    not-yet:
      question: Aún no hay pasatiempos de nivel {level}
      detail: El primero está por llegar. Vuelve otro día.
    only-this:
      detail: Por ahora solo hay este. Si lo empiezas de nuevo, se borrarán tus jugadas y el reloj.
      "yes": Repetir este
    unfinished:
      detail: Tienes uno empezado y sin terminar.
      "yes": Seguir con él
    replay:
      detail: Puedes repetir uno. Su mejor tiempo se conserva.
      "yes": Repetir uno
    offline:
      question: No se puede acceder a los demás pasatiempos
      detail: Comprueba la conexión y vuelve a intentarlo.

  help:
    digits: Elige una casilla y luego un número. Si repites el mismo número, se borra.
    fleet: En modo «Barco» o «Agua», toca las casillas o arrastra sobre ellas. El clic derecho marca agua. Al tocar un total, el resto de su línea se llena de agua.
    tools: En «Herramientas» puedes elegir varias casillas, colorearlas y hacer jugadas de prueba.
    letters: Escribir una letra; con Mayús, anotarla
    # Each line is its keys, a colon, and what they do.
    arrows: "← ↑ ↓ →: Moverse por la cuadrícula"
    digit: "1–{highest}: Escribir un número"
    note: "Mayús+1–{highest} N: Anotar, activar o desactivar las notas"
    marks: "S M: Marcar barco, agua"
    flood: "R C: Llenar de agua la fila, la columna"
    erase: "Supr: Borrar"
    undo: "Ctrl+Z Ctrl+Y: Deshacer, rehacer"
    hint: "H P: Pista, pausa"
    check: "V: Revisar la cuadrícula"
    not-end: "X: Marcar que una casilla no es {low} ni {high}"
    sums: "G: Ver las combinaciones de la jaula elegida"
    several: "Mayús+→: Elegir varias, como al arrastrar o con Ctrl+clic"
    corner: "O A: Notas de esquina, anotar todos los candidatos"
    digit-first: "D Intro: Número primero, ponerlo en una casilla"
    colour: "K 1–6: Modo color, elegir un color"
    trial: "T Y Q: Empezar una prueba, aceptarla, descartarla"

# Keep a page to about 150 letters.
guide:
  next: Siguiente
  close: Cerrar
  rule:
    any: Las reglas están debajo de la cuadrícula. Hagamos juntos la primera jugada.
    sudoku: Cada fila, columna y caja, como la resaltada, lleva los números del 1 al {highest} una sola vez. Busquemos uno.
    battleship-sudoku: Aquí hay dos pasatiempos. Primero, el sudoku. Cada fila, columna y caja, como la resaltada, lleva del 1 al {highest} sin repetir.
    linked: Cada fila, columna y caja lleva del 1 al {highest} sin repetir. Cada barco de la lista de abajo está donde estén sus números.
    battleships: Los barcos de la lista de abajo están ocultos y nunca se tocan. El total al final de una línea cuenta sus casillas de barco.
    jigsaw: Cada fila, columna y región de borde grueso, como la resaltada, lleva los números del 1 al {highest} una sola vez.
    diagonal: Cada fila, columna y caja lleva del 1 al {highest} sin repetir, y las dos diagonales marcadas también.
    killer: Cada fila, columna y caja lleva del 1 al {highest} sin repetir. Los números de una jaula suman el total de su esquina y tampoco se repiten.
    sandwich: Cada fila, columna y caja lleva del 1 al {highest} sin repetir. El total del borde es la suma de lo que hay entre el {low} y el {high} de su línea.
  select: La casilla del recuadro discontinuo ya se puede deducir. Elígela.
  enter: Así que aquí va un {digit}. Pulsa {digit} para escribirlo.
  enter-first: Así que aquí va un {digit}. Pulsa {digit} y toca la casilla.
  fleet: Ahora, los barcos de la lista de abajo. Van rectos y nunca se tocan. El total al final de una línea cuenta sus casillas de barco.
  shown: Las casillas grises son partes de barcos, a la vista para empezar. Llevan números como las demás.
  shown-shapes: Las casillas resaltadas están a la vista para empezar. Una forma oscura es parte de un barco, y las olas son agua.
  choose-ship: Así que las casillas recuadradas son barco. Pulsa «{button}» para marcarlas.
  choose-miss: Así que las casillas recuadradas son agua. Pulsa «{button}» para marcarlas.
  mark: Toca las casillas recuadradas o arrastra sobre ellas. Otro toque quita la marca.
  mark-one: Toca la casilla recuadrada. Otro toque quita la marca.
  back: Pulsa «{button}» otra vez para volver a los números.
  back-to-ships: Pulsa «{button}» otra vez para volver a los barcos.
  win-ships: Para ganar, marca todas las casillas de barco con «{button}». Marcar el agua es solo una ayuda.
  sums: Pulsa «{button}» para ver las combinaciones que encajan en la jaula elegida.
  not-end: Pulsa «{button}» para marcar las casillas en las que no cabe un {low} ni un {high}.
  last: Así se juega, y nunca hay que adivinar. «{hint}» explica el paso siguiente y «{undo}» anula una jugada.

long:
  strike: Descartar
  noted: Tus notas muestran ahora lo que queda.
  candidates: candidatos {digits}
  stuck: Sin camino corto
  reveal: Revelar una casilla

win:
  streak: "Racha: {count} días seguidos"
  streak-one: "Racha: 1 día"
  today: Jugar el de hoy
  next-today: "Siguiente: {series}"
  needed: "Este pasatiempo requería:"
  unplayed: Jugar uno pendiente
  stats: Tus estadísticas
  share: Compartir
  line: "{title}. {result} {address}"
  copied: Copiado, listo para pegar.
  uncopied: Copia esta línea

stats:
  solved: Pasatiempos resueltos
  none: Resuelve un pasatiempo y tus tiempos aparecerán aquí.
  out-of: Este sitio tiene {count} pasatiempos.
  out-of-one: Este sitio tiene 1 pasatiempo.
  streak: Racha actual
  longest: "Mejor racha: {streak}"
  sized: "{kind}, {size}×{size}"
  level: Nivel
  count: Resueltos
  of: "{solved} de {total}"
  best: Mejor tiempo
  usual: Tiempo habitual
  incomplete: No se han podido cargar algunas listas de pasatiempos, así que faltan datos. Comprueba la conexión.
  no-script: Tus estadísticas se guardan en tu navegador, y para mostrarlas hace falta JavaScript.
  file:
    title: Llévatelo contigo
    about: Guarda todo tu progreso en un archivo e impórtalo en otro dispositivo. Se conserva lo mejor de los dos.
    save: Guardar en un archivo
    merge: Importar un archivo
    name: progreso-pasatiempos-{date}.json
    saved: "Se han guardado {count} pasatiempos en el archivo."
    saved-one: Se ha guardado 1 pasatiempo en el archivo.
    merged: "Se han añadido o actualizado {count} partidas."
    merged-one: Se ha añadido o actualizado 1 partida.
    joined: "{count} pasatiempos tenían un avance distinto en cada dispositivo. En ellos, «Deshacer» recupera la otra copia."
    joined-one: 1 pasatiempo tenía un avance distinto en cada dispositivo. En él, «Deshacer» recupera la otra copia.
    lessons: Se han actualizado {count} lecciones.
    lessons-one: Se ha actualizado 1 lección.
    nothing-new: Este dispositivo ya tiene todo lo que hay en el archivo.
    foreign: No es un archivo de progreso, o está incompleto. No se ha cambiado nada.
    damaged: El archivo está dañado. No se ha cambiado nada. Vuelve a guardarlo en el otro dispositivo.
    newer: El archivo procede de una versión más reciente de este sitio. No se ha cambiado nada. Recarga la página y vuelve a intentarlo.
    large: El archivo pasa de {limit} MB, así que no es de progreso. No se ha cambiado nada.
    refused: Este navegador no tiene espacio para el archivo o no permite guardar. No se ha cambiado nada.
