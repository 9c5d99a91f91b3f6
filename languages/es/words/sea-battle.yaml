page:
  mine: Mi flota
  enemy: Aguas enemigas
  level: Nivel de la máquina
  touching: Los barcos pueden tocarse
  "yes": Sí
  "no": "No" # same
  ships: Tus barcos
  direction: Dirección
  across: Horizontal
  down: Vertical
  random: Al azar
  start: Empezar
  coach: Consejero
  new-game: Nueva partida
  again: Jugar otra vez
  you: Tú
  computer: Máquina
  shots: Disparos
  hits: Aciertos
  accuracy: Puntería
  no-script: Para jugar en esta página hace falta JavaScript. Las hojas para lápiz y papel de más abajo no lo necesitan.
  rules: Cómo se juega
  two:
    opponent: Rival
    person: Dos jugadores
    how: Dos personas comparten este dispositivo. Entre turnos se tapa la pantalla para que ninguna vea los barcos de la otra.
    pass: Terminar turno
    leave: Los dos jugadores volverán a colocar sus barcos.
  leave:
    title: ¿Abandonar esta partida?
    text: Volverás a la colocación de los barcos, con tu flota donde está ahora.
    "yes": Abandonar
    "no": Seguir jugando
  sheets:
    title: Hojas de juego
    text: Dos páginas para imprimir, una por jugador.
    paper: Papel
    a4: A4 # same
    letter: Carta
    download: Descargar PDF
    apart: "Barcos separados:"
    touching: "Pueden tocarse:"

figures:
  caption: Promedio de disparos necesarios para hundir los cinco barcos. Cuantos menos, mejor juega.
  level: Nivel
  anywhere: Flotas colocadas al azar
  rim: Cuatro barcos en el borde
  mean: "{whole},{tenths}"
  apart: Separados
  touching: Pueden tocarse

game:
  letters: A B C D E F G H I J # same
  turn-key: r # same
  comma: ", "
  percent: "{accuracy} %"
  unsaved: Este navegador no está guardando la partida. Se perderá cuando salgas de la página.
  across: en horizontal
  down: en vertical
  # /el has the article.
  ship:
    carrier: Portaaviones
    carrier/el: el portaaviones
    cruiser: Crucero
    cruiser/el: el crucero
    frigate: Fragata
    frigate/el: la fragata
    submarine: Submarino
    submarine/el: el submarino
    destroyer: Destructor
    destroyer/el: el destructor
    boat: Lancha
    boat/el: la lancha
  ships-in:
    five: cinco
    ten: diez
    small: cuatro
  house:
    title: Reglas de la casa
    fleet: Flota
    fleets:
      five: Cinco barcos
      ten: Diez barcos
      small: Flota pequeña
    note:
      five: "Barcos de 5, 4, 3, 3 y 2 casillas."
      ten: "De cuatro casillas a una. Nunca se tocan."
      small: "Una partida corta: cuatro barcos en 7 × 7 casillas."
    another-shot: Quien acierta vuelve a disparar
  level:
    easy: Fácil
    normal: Normal # same
    hard: Difícil
    expert: Experto
  level-note:
    easy: Dispara al azar.
    normal: Dispara al azar e insiste cuando acierta.
    hard: Dispara donde tus barcos caben de más formas.
    expert: Sopesa cada indicio y esconde bien sus barcos.
  terms:
    apart: "{level} · barcos separados · {count} disparos"
    apart-one: "{level} · barcos separados · 1 disparo"
    touching: "{level} · pueden tocarse · {count} disparos"
    touching-one: "{level} · pueden tocarse · 1 disparo"

  roster:
    unplaced: ", {length} casillas, sin colocar"
    placed: ", {length} casillas, en su sitio"
    afloat: ", {length} casillas, a flote"
    sunk: ", {length} casillas, a pique"
    some-placed: ", {length} casillas, {done} de {all} en su sitio"
    some-placed-one: ", 1 casilla, {done} de {all} en su sitio"
    some-sunk: ", {length} casillas, {done} de {all} a pique"
    some-sunk-one: ", 1 casilla, {done} de {all} a pique"
  square:
    water: agua
    untried: sin probar
    miss: disparo al agua
    hit: tocado
    sunk: hundido
    clear: libre
    chance: "{chance} % de probabilidad"

  placing:
    begin: Coloca tus {number} barcos.
    ready: Tu flota está lista.
    kept: Tu flota sigue donde la dejaste.
    random: Tu flota se ha colocado al azar.
    held: Has levantado {ship/el}.
    placed: Has colocado {ship/el} de {first} a {last}.
    placed-one: "Has colocado {ship/el} en {first}."
    off-grid: Ahí {ship/el} se saldría de la cuadrícula.
    overlaps: Ahí {ship/el} se cruzaría con otro barco.
    touches: Ahí {ship/el} tocaría otro barco.
    cannot-turn: No hay espacio para girar {ship/el}.
    nothing-held: Levanta un barco para moverlo o girarlo.
    apart: Los barcos no pueden tocarse, ni en diagonal.
    touching: Los barcos pueden tocarse.
    lifted: "{count} barcos tocaban a otros: vuelve a colocarlos."
    lifted-one: "Un barco tocaba a otro: vuelve a colocarlo."
  next:
    place: "Sitúa {ship/el}: {length} {direction}."
    place-one: Elige una casilla para {ship/el}.
    move: Elige otra casilla, o el propio barco para girarlo.
    move-one: Elige otra casilla.
    no-room: "No cabe {ship/el}: mueve un barco o pulsa «Al azar»."
    start: Empieza la partida o mueve un barco.

  battle:
    begin: Tú disparas primero.
    how: Elige una casilla en aguas enemigas.
    tried: Ya has disparado a {square}.
    clear: "{square} está libre: queda junto a un barco hundido."
    other: Elige otra casilla.
    too-soon: "Demasiado pronto: no se ha disparado a {square}."
    again: Dispara otra vez.
  player:
    miss: "Disparas a {square}: agua."
    hit: "Disparas a {square}: ¡tocado!"
    sunk: "Disparas a {square}: ¡hundes {ship/el}!"
    won: Has ganado
    summary: Has hundido la flota enemiga en {shots} disparos.
  computer:
    miss: "La máquina dispara a {square}: agua."
    hit: "La máquina dispara a {square}: toca {ship/el}."
    sunk: "La máquina dispara a {square}: hunde {ship/el}."
    won: Gana la máquina
    summary: Ahora se ven los {count} barcos que no hundiste.
    summary-one: Ahora se ve el barco que no hundiste.
  person:
    miss: "{player} dispara a {square}: agua."
    hit: "{player} dispara a {square}: ¡tocado!"
    sunk: "{player} dispara a {square}: ¡hunde {ship/el}!"
    won: "Gana {player}"
    summary: "{player} ha hundido la otra flota en {count} disparos."
  two:
    first: Jugador 1
    second: Jugador 2
    place: "{player}, coloca tus barcos"
    done: Flota lista
    next: Pulsa «Flota lista» o mueve un barco.
    turn: "{player}, te toca"
    look-away: "{player}, pasa el dispositivo y no mires."
    ready: Soy {player}
    pass: Ahora termina tu turno.
    fired: Ya has disparado.
