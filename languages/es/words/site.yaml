window-title: "{page} · {site}"
skip: Saltar al contenido
menu: Menú
footer: Acerca de este sitio
contents: En esta página
how-to-play: Cómo se juega
rules-of: "{kind}: cómo se juega"
play-series: "Jugar: {series}"
boards: "{count} pasatiempos"
boards-one: 1 pasatiempo

home:
  play: Jugar ahora
  news: Novedades
  all: Ver los {count} pasatiempos
  all-one: Ver la lista
  battle: Batalla naval
  battle-about: Esconde tus barcos y busca los de la máquina, en cuatro niveles. O imprime las hojas y juega contra alguien.
  books: Para imprimir
  books-about: Libros y cuadernillos en PDF, listos para el lápiz.

board:
  title: "{series} · {board}"
  description: "{board}. {summary}"
  fleet: Los barcos que hay que encontrar
  by: por {author}
  title-by: "{title}, por {author}"
  credited: "{board} · {byline}"
  report-subject: Un problema con el pasatiempo {id}

list:
  begun: Empezado
  revealed: Solución vista
  solved: "Resuelto, mejor tiempo: {time}"
  tally: "Resueltos: {solved} de {count}"
  best: "Mejor tiempo: {time}"

daily:
  menu: Del día
  title: "{kind} del día"
  this: El pasatiempo del día
  # The date comes first because its weekday has a capital.
  starts: "{date}: sale el primer pasatiempo"
  play-today: Jugar el de hoy
  play-latest: Jugar el más reciente
  streak: "{count} días seguidos"
  streak-one: 1 día de racha
  longest: "Mejor racha: {count}"
  archive: Archivo

today:
  all: Todos los pasatiempos de hoy
  play: Jugar
  resume: Continuar
  see: Ver
  latest: "Hoy no hay. El más reciente: {date}"
  none: Hoy no hay ningún pasatiempo nuevo.
  done: Ya está todo resuelto por hoy.
  title: "{series}: hoy"
  embed: Este código muestra siempre el día de cada visitante, así que no hace falta cambiarlo nunca.
  failed: No se ha podido cargar el pasatiempo de hoy. Comprueba la conexión y vuelve a intentarlo.

news:
  byline: "{date}, por {author}"
  more: Más novedades
  older: Anteriores
  newer: Más recientes
  moved: Esta página ha cambiado de dirección.

save:
  button: Guardar para jugar sin conexión
  progress: "Guardando: {done} de {total}"
  done: "Los {count} pasatiempos están guardados en este dispositivo."
  done-one: El pasatiempo está guardado en este dispositivo.
  failed: "Se han guardado {done} de {total} pasatiempos. Comprueba la conexión y el espacio libre, y vuelve a intentarlo."
  partly: "Pasatiempos guardados en este dispositivo: {done} de {total}."
  not-lasting: Tu navegador puede borrar los pasatiempos guardados y tu progreso. Safari lo hace tras siete días sin visitas, a menos que añadas este sitio a la pantalla de inicio.

books:
  weekly: Cuadernillos semanales
  books: Libros
  earlier: Semanas anteriores
  year: Cuadernillos de {year}
  dated: "{title} · {date}"
  when:
    current: Esta semana
    next: La próxima semana
    later: Próximamente
    earlier: Anteriores
  part:
    pages: Descargar PDF
    booklet: Cuadernillo para doblar
    solutions: Soluciones
    cover: Cubierta

finder:
  open: Buscar
  label: Buscar páginas y pasatiempos
  example: Prueba «difícil 3», «reglas» o una fecha
  today: hoy, pasatiempo de hoy, pasatiempo del día
  yesterday: ayer, pasatiempo de ayer
  results: Resultados
  found: "{count} resultados"
  found-one: 1 resultado
  nothing: No hay resultados.
  failed: No se ha podido cargar el buscador.
  keys: ↑ ↓ para moverte, Intro para abrir, Esc para cerrar
  close: Cerrar

feed:
  link: Canal de novedades
  board: "{level}. {summary}"
  play: Jugar en línea
  booklet: Los pasatiempos de la semana, para imprimir.

example:
  size: "En una cuadrícula de {size}×{size}"
  link: "{kind}: un ejemplo resuelto"
  board: El pasatiempo
  board-about: Así empieza un pasatiempo. Los pasos que siguen están tomados de su resolución, en orden, aunque se omiten algunos intermedios.
  solution: La solución
  solution-about: Con más pasos del mismo tipo se completa la cuadrícula. En ninguno hay que adivinar.

levels:
  level: Nivel
  boards: Pasatiempos
  givens: Números dados
  shown: Casillas a la vista
  hidden: Totales ocultos
  techniques: Técnicas nuevas
  none: Ninguna nueva
