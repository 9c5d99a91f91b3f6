puzzle: "Pasatiempo {number}"
puzzles: "{count} pasatiempos"
puzzles-one: 1 pasatiempo
puzzle-range: "Pasatiempos del {first} al {last}"
level-range: "De {first/inner} a {last/inner}"
joiner: " · "
kind-and-size: "{kind} {width}×{height}"
by: "por {author}"
large-print: Letra grande
volume: "Volumen {number}"
week: "Semana del {date}"
page: "Página {page}"
solution-page: "Solución en la página {page}"

contents: Índice
index: Todos los pasatiempos
scan: Escanea el código que acompaña a cada pasatiempo para jugarlo en línea, con pistas.
more-online: Más pasatiempos en internet

copyright:
  notice: "© {holder}"
  isbn: "ISBN {isbn}" # same
  fair: Cada pasatiempo tiene una única solución.
  no-guessing: Cada pasatiempo tiene una única solución, a la que se llega solo con lógica. Nunca hace falta adivinar.
  made-with: Hecho con fleetpress.

rules:
  title: Cómo se juega
  example: Un ejemplo paso a paso
  numbers: Los números finos del borde cuentan filas y columnas. Los de negrita son pistas.
  fleet: La flota oculta
  solved: El ejemplo, resuelto
  solved-help: Cada uno de los pasos mostrados lleva a esta solución, que es la única.

levels:
  easy: Mar en calma. Cada paso salta a la vista, así que es ideal para aprender.
  medium: Se levanta la brisa. Fíjate en filas y columnas enteras.
  hard: Fuerte marejada. Algunos pasos exigen unir dos o tres datos, y las notas a lápiz ayudan.
  expert: Alta mar. Te esperan razonamientos largos, así que tómate tu tiempo.
  beyond: Fuera del mapa. Todos tienen una única solución, pero las técnicas habituales no bastan.

other-themes:
  levels:
    easy: Cada paso salta a la vista, así que es ideal para aprender.
    medium: Hay que pensar un poco más. Fíjate en filas y columnas enteras.
    hard: Algunos pasos exigen unir dos o tres datos, y las notas a lápiz ayudan.
    expert: Te esperan razonamientos largos, así que tómate tu tiempo.
    beyond: Todos tienen una única solución, pero las técnicas habituales no bastan.
  spare:
    log: Mis tiempos

strategy:
  title: Técnicas
  help: Estas son las técnicas que piden los pasatiempos, empezando por las más fáciles. Cada imagen muestra una posición en la que su técnica es el paso siguiente.
  here: "En la imagen:"

hints:
  title: Pistas
  page: "Pista en la página {page}"
  help: Cada pista nombra el paso más difícil de un pasatiempo y dice dónde buscarlo. Las filas se cuentan desde arriba, y las columnas desde la izquierda. Si aún no ves el paso, haz antes los más fáciles.
  lead: "{technique}, {when}."
  when:
    early: al principio
    halfway: hacia la mitad
    late: hacia el final
  none: Ninguna de las técnicas habituales sirve para empezar este.

solutions:
  title: Soluciones
  previous: "Soluciones de la semana del {date}"
  file-title: "{title}: soluciones"
  digits: Los números en negrita venían dados.
  ships: Los barcos van sombreados.
  shown: Las piezas negras venían dadas.

worksheet:
  name: Nombre
  date: Fecha
  rules: "{kind}:"

spare:
  notes: Notas
  log: Cuaderno de bitácora
  log-puzzle: Pasatiempo
  log-date: Fecha
  log-time: Tiempo
  grids: Cuadrículas en blanco
  grids-help: Para empezar de nuevo, copia aquí los datos de un pasatiempo.

sea-battle:
  title: Batalla naval
  sheet-title: "Hojas de batalla naval ({paper}): {rule}"
  player: "Jugador {number}"
  player-game: "Jugador {number}, partida {game}"
  online: Juega en línea
  own: Mi flota
  enemy: Aguas enemigas
  own-help: Dibuja tus {number} barcos, en horizontal o en vertical. Tacha cada casilla tocada.
  enemy-help: Por turnos, cada uno dice una casilla, como D4. Se responde «agua», «tocado» o «hundido». Gana quien hunde los {number} barcos.
  miss: Agua
  hit: Tocado
  apart: Los barcos no pueden tocarse, ni en diagonal
  touching: Los barcos pueden tocarse
  another-shot: Quien acierta vuelve a disparar
  columns: A B C D E F G H I J # same
  carrier: Portaaviones
  cruiser: Crucero
  frigate: Fragata
  submarine: Submarino
  destroyer: Destructor
  boat: Lancha
  ships-in:
    five: cinco
    ten: diez
    small: cuatro
