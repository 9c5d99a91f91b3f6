start:
  welcome: "¿Qué quieres crear?"
  lead: Elige una opción, ponle título y pulsa «Crear». Después podrás cambiarlo todo.
  welcome-back: Hola de nuevo
  new: O empieza algo nuevo
  place: "Tendrá su propia carpeta en {place}."
  begin: Empezar
  other: Abrir otra carpeta
  folder: Carpeta
  folder-help: Pega la ruta completa de una carpeta que contenga un puzzles.yaml.
  open: Abrir
  all: Volver a la primera pantalla
  language: Idioma del editor
  stopped: fleetpress se ha cerrado
  stopped-help: Tu trabajo está guardado y puedes cerrar esta pestaña. Para continuar, vuelve a abrir fleetpress.
  lost: No se puede abrir

job:
  booklet: Cuadernillo semanal
  booklet-help: Unos pocos pasatiempos en letra grande, nuevos cada semana.
  class: Ficha para clase
  class-help: Una hoja de sudokus pequeños cada semana, con soluciones.
  paperback: Libro de tapa blanda
  paperback-help: Un libro entero con su cubierta, listo para la imprenta.
  newspaper: Pasatiempo de periódico
  newspaper-help: Uno al día, para el papel y para la web.
  site: Web de pasatiempos
  site-help: Pasatiempos diarios para jugar, con pistas y hojas para imprimir.

action:
  make: Crear
  undo: Deshacer
  redo: Rehacer
  quit: Salir
  close: Cerrar
  cancel: Cancelar
  add: Añadir
  copy: Duplicar
  remove: Quitar
  take-out: "Quitar {name}"

status:
  saved: Guardado
  saving: Guardando…
  unsaved: Sin guardar

list:
  name: Contenido
  site: Lo básico
  site-help: Nombre, aspecto e idioma
  series: Pasatiempos
  books: Libros
  texts: Páginas y noticias
  add-series: Añadir pasatiempos
  add-book: Añadir un libro
  folder: Mostrar la carpeta
  unused: Estos pasatiempos no están en el sitio web ni en ningún libro.
  own-book: Darles un libro
  remove-books: "¿Quitar también los libros?"
  remove-books-help: "Estos no tienen otros pasatiempos, así que también se quitarían:"
  next-volume: Siguiente volumen

supply:
  puzzles: "{count} pasatiempos"
  puzzles-one: 1 pasatiempo
  a-week: "{count} pasatiempos por semana"
  a-week-one: 1 pasatiempo por semana
  dated: Nuevos cada semana
  dated-help: Los días que elijas, durante el tiempo que quieras.
  numbered: Una cantidad fija
  numbered-help: Tantos de cada nivel, para un libro o una colección.
  own: Tus propios pasatiempos

group:
  website: Sitio web
  place: Idioma y hora
  fonts: Fuente para imprimir
  dates: Fechas
  cover: Cubierta
  look: Aspecto
  contents: Soluciones y otras páginas
  printing: Impresión
  other: Más ajustes

shared:
  theme: Diseño
  colour: Color
  logo: Logotipo
  font: Fuente
  font-bold: Fuente en negrita

site:
  title: Título
  description: Descripción
  description-help: Una frase para la página de inicio y los buscadores.
  url: Dirección web
  url-help: Dónde estará el sitio. Con ella tendrás también un canal de noticias y códigos QR en los libros.
  legal: Aviso al pie de cada página
  report: Dónde avisar de un problema
  report-help: Una dirección de correo o una dirección web.
  sea-battle: Incluir el juego Batalla naval
  pages: Páginas ya hechas
  language: Idioma de las páginas y los libros
  timezone: Zona horaria
  timezone-help: Decide cuándo empieza un nuevo día.
  seed: Secreto para los pasatiempos nuevos
  seed-help: Cualquier texto. Otro texto da otros pasatiempos. No lo compartas si las soluciones son privadas.

battle:
  fleet: Flota
  another-shot: Un acierto da otro disparo
  touching: Los barcos pueden tocarse

series:
  kind: Tipo de pasatiempo
  size: Tamaño
  count: Cuántos
  levels: Cuántos
  from: Tus pasatiempos
  start: Primer día
  end: Último día
  end-help: Déjalo vacío para que no termine.
  days: Días con pasatiempo
  days-help: Si no marcas ninguno, hay uno cada día.
  ahead: Días preparados por adelantado
  ahead-help: Es lo que duran los pasatiempos hasta que tengas que volver a pulsar «Crear».
  title: Encabezado
  title-help: Si no hay, llevan el nombre de su tipo.
  symbols: Símbolos
  symbols-word: "Una palabra de {count} letras distintas"
  symbols-pictures: "Elige {count} imágenes a la vez, una por cifra."
  needs: Técnica para practicar
  needs-help: Todos la necesitarán. Cada técnica pertenece a un nivel, así que da el mismo a todos.
  credits: Mostrar el nombre, el autor y la nota de cada uno
  allow-beyond: Admitir los que superan el nivel más alto
  online: Mostrarlos en el sitio web

book:
  worksheet: Formato
  printer: Imprenta
  spine: Ancho del lomo
  spine-help: Según la plantilla de tu imprenta.
  bleed: Sangrado
  bleed-help: Cuánto sobresale la cubierta del corte.
  margin: Margen mínimo junto al lomo
  series: Pasatiempos que contiene
  every: Números
  title: Título del libro
  title-help: "Si los pasatiempos tienen fecha, {date} es la primera."
  paper: Papel
  paper-size: Ancho y alto, en mm, cm o in
  per-page: Pasatiempos por página
  large-print: Letra grande
  subtitle: Subtítulo
  author: Autor
  volume: Número de volumen
  blurb: Texto de la contracubierta
  cover: Imagen de la cubierta
  no-cover: Sin cubierta
  no-logo: Sin logotipo en este libro
  back-cover: Imagen de la contracubierta
  cover-text: Imprimir el texto sobre las imágenes
  solutions: Soluciones
  solutions-per-page: Soluciones por página
  solutions-per-page-help: Déjalo vacío para poner tantas como se lean bien.
  rules: Imprimir las reglas
  extras: Páginas adicionales
  before: Tus páginas antes de los pasatiempos
  after: Tus páginas tras las soluciones
  order: Orden
  levels: Solo estos niveles
  levels-help: Si no marcas ninguno, entran todos.
  first: Primer pasatiempo
  last: Último pasatiempo
  duplex: Tu impresora voltea la hoja por el
  paper-colour: Color del papel
  one-file: Todas las semanas en un archivo
  online: Ofrecerlo en el sitio web
  online-help: Un libro en venta y un recuadro de periódico quedan fuera, salvo que lo pidas.
  copyright: Aviso de derechos de autor
  isbn: ISBN
  colophon: Indicar que está hecho con fleetpress

choice:
  usual: Automático
  "yes": Sí
  "no": "No"
  no-puzzle: Ninguno
  theme.chart: Carta náutica
  theme.plain: Sobrio
  theme.bold: Llamativo
  theme.playful: Alegre
  colour.usual: Automático
  colour.blue: Azul
  colour.green: Verde
  colour.red: Rojo
  colour.orange: Naranja
  colour.purple: Morado
  colour.any: Otro color
  fleet.five: Cinco barcos, en 10 × 10
  fleet.ten: Diez barcos, en 10 × 10
  fleet.small: Cuatro barcos, en 7 × 7
  symbols.digits: Cifras
  symbols.letters: Letras
  symbols.shapes: Figuras
  symbols.word: Las letras de una palabra
  symbols.pictures: Tus imágenes
  needs.usual: Ninguna en especial
  format.pages: Páginas
  format.folded: Folleto plegado
  format.worksheet: Ficha
  format.paperback: Tapa blanda
  format.panel: Recuadro diario
  every.usual: Solo uno
  every.week: Uno nuevo cada semana
  every.day: Uno nuevo cada día
  printer.home: Tu impresora
  printer.kdp: Amazon KDP
  printer.lulu: Lulu
  printer.other: Otra imprenta
  paper.a3: A3
  paper.a4: A4
  paper.a5: A5
  paper.letter: Carta
  paper.legal: Legal
  paper.tabloid: Tabloide
  paper.tablet: Pantalla de una tableta
  paper.other: Otro tamaño
  per-page.usual: Los que quepan
  solutions.back: Al final
  solutions.separate: En un archivo aparte
  solutions.previous: En el número siguiente
  solutions.none: Ninguna
  extras.rules: Reglas
  extras.strategy: Técnicas de resolución
  extras.hints: Una pista para cada uno
  extras.sea-battle: Hojas de Batalla naval
  order.series: Un tipo tras otro
  order.mixed: Mezclados, de fácil a difícil
  duplex.short-edge: Borde corto
  duplex.long-edge: Borde largo
  paper-colour.white: Blanco
  paper-colour.cream: Crema

drop:
  picture: Suelta aquí una imagen, o elígela
  picture-help: "PNG, JPEG, WebP o GIF, hasta {megabytes} MB"
  font: Suelta aquí una fuente, o elígela
  font-help: "TrueType (.ttf), hasta {megabytes} MB"
  puzzles: Suelta aquí un archivo de pasatiempos, o elígelo
  puzzles-help: "Texto, CSV, JSON o archivo de otro programa, hasta {megabytes} MB"
  paste: O pega un pasatiempo o su enlace
  check: Comprobar y añadir
  busy: Comprobando…

verdict:
  good: "{kind}: {count} pasatiempos, cada uno con una sola solución ({levels})."
  good-one: "{kind} con una sola solución ({levels})."
  beyond: Ahora se admiten aquí los que superan el nivel más alto.
  bad: "Hay {count} pasatiempos que no sirven, así que no se ha añadido nada."
  bad-one: Hay un pasatiempo que no sirve, así que no se ha añadido nada.
  line: "Línea {line}:"
  unread: Esto no se puede leer como un pasatiempo.
  other-kind: "Este es de otro tipo: {kind}. Añádelo por separado."
  repeat: Este ya está entre tus pasatiempos.
  full: Esta cuadrícula está llena, así que no hay nada que resolver.
  unproven: Este tiene muy pocos datos para comprobarlo.
  no-answer: Este no tiene solución. Busca un dato mal escrito.
  several: Este tiene varias soluciones y necesita otro dato.

text:
  home: Página de inicio
  settings: Todos los ajustes en texto
  settings-help: Es el archivo puzzles.yaml, el mismo que cambian los formularios.
  news: Noticias
  add-post: Escribir una noticia
  add-post-help: Aparece en la página de inicio y entre las noticias.
  add-page: Añadir una página
  add-page-help: Aparece en el menú del sitio.
  add-book-page: Escribir una página
  add-book-page-help: Una dedicatoria, un prólogo o unas líneas sobre el autor.
  heading: Encabezado
  date: Fecha
  body: Texto
  help: "Deja una línea en blanco entre párrafos. Escribe **negrita**, *cursiva* y ## delante de un encabezado."
  changed: Este texto se ha cambiado en otro programa o pestaña, así que lo que has escrito aquí aún no está guardado.
  theirs: Usar la otra versión
  mine: Sustituirla por la mía

result:
  name: Resultado
  show: Qué mostrar
  website: Sitio web
  own-tab: Abrir en una pestaña
  larger: Más grande
  updating: Actualizando…
  last-good: Este es el último resultado válido.
  first: Preparando los pasatiempos…
  none: No hay nada que mostrar hasta que se corrija el error.
  no-issue: Este libro aún no tiene ningún número, porque su primer día no ha llegado.
  page: "Página {number} de {count}"

part:
  pages: Páginas
  cover: Cubierta
  solutions: Soluciones
  booklet: Copia para plegar
  picture: Imagen

mistake:
  title: Hay algo que corregir.
  general: "Así no se puede usar. Los detalles, en inglés:"
  place: "{file}, línea {line}"
  go: Ir allí
  notes: "{count} avisos"
  notes-one: 1 aviso
  url: Escribe una dirección web completa, como https://example.org/puzzles/.
  report: Escribe una dirección de correo o una dirección web.
  isbn: Compáralo con el ISBN que te asignaron.
  symbols: Cada cifra necesita su propia letra o imagen.
  per-page: No caben tantos en este papel.
  solutions-per-page: No caben tantos en este papel.
  volume: Escribe solo el número, como 2 o IV.
  spine: Escribe un número y su unidad, como 12mm.
  paper: Ese tamaño de papel no sirve aquí. Elige otro o escribe uno como 170x240mm.
  printer: Esta imprenta no puede encuadernar el libro tal como está. Cambia el número de pasatiempos o cuántos van en cada página.
  needs: No se han encontrado pasatiempos que necesiten justo esta técnica. Elige otra.
  letter: Uno de estos caracteres no se puede imprimir. Quítalo o elige una fuente que lo tenga.
  bleed: Escribe un número y su unidad, como 3mm.
  margin: Escribe un número y su unidad, como 15mm.

refused:
  changed: Esto acaba de cambiarse en otro programa o pestaña, y se ha conservado ese cambio.
  stopped: fleetpress se ha cerrado y no se puede guardar nada. Vuelve a abrirlo y sigue en la pestaña que aparezca.
  not-found: Ya no está ahí.
  not-allowed: El editor no puede tocar ese archivo.
  too-large: Supera el tamaño permitido.
  wrong-type: Ese tipo de archivo no se puede usar aquí.
  no-site: En esa carpeta no hay ningún puzzles.yaml.

lock:
  kept: "{series}: {count} pasatiempos se crearon antes de este cambio. Siguen igual para que coincidan con lo ya impreso."
  kept-one: "{series}: un pasatiempo se creó antes de este cambio. Sigue igual para que coincida con lo ya impreso."
  published: Los de hoy y los de días anteriores ya se han publicado y no cambian.
  offer: Obtener otros nuevos…
  question: "{series}: ¿sustituir los pasatiempos?"
  warning: Los nuevos seguirán tus ajustes. Lo que hayas impreso o publicado dejará de coincidir, y «Deshacer» no recuperará los anteriores.
  this-week: "No he repartido ni publicado los de esta semana: sustitúyelos también."
  replace: Sustituirlos
  keep: Conservarlos

stage:
  working: Empezando…
  dealing: Creando los pasatiempos…
  proving: Comprobando que cada uno tiene una sola solución…
  pages: Escribiendo las páginas…
  pdfs: Componiendo los libros…
  pictures: Dibujando las imágenes…

made:
  running: Creando…
  done: Listo
  failed: No se ha podido crear
  unchanged: Tus archivos anteriores siguen como estaban.
  week: "Para la semana del {date}"
  other-issues: Otros números
  all-days: Todos los días en un zip
  zip: Descargar en un zip
  show-folder: Mostrar la carpeta

open:
  pages: Abrir el PDF
  cover: Abrir la cubierta
  solutions: Abrir las soluciones
  booklet: Abrir la copia para plegar
  picture: Abrir la imagen

advice:
  pages: Imprímelo a tamaño real.
  worksheet: Imprímela a tamaño real.
  folded: Imprime la copia para plegar a doble cara y a tamaño real, y dobla las hojas por la mitad.
  panel: Colócalo en tu página a tamaño real.
  kdp: En Amazon KDP, crea un libro de tapa blanda de este tamaño, sin sangrado. Sube el PDF como manuscrito y luego la cubierta. Revisa ambos en la vista previa y pide una prueba.
  lulu: En Lulu, crea un libro de tapa blanda de este tamaño. Sube el PDF como interior y luego la cubierta. Compara ambos con su plantilla y pide una prueba.
  other: Envía a tu imprenta el PDF y la cubierta, y pide una prueba.

online:
  title: Para publicarlo
  step-1: Elige un alojamiento web. Sirve cualquiera; Netlify y Cloudflare Pages tienen planes gratuitos que aceptan un zip.
  step-2: Sube allí el zip, o todo lo que hay en la carpeta.
  step-3: Escribe la dirección que te den en Lo básico, Sitio web, Dirección web.
  step-4: Vuelve a pulsar «Crear» y a subirlo tras cada cambio, y antes de que se acaben los pasatiempos diarios.

export:
  title: Imágenes de pasatiempos sueltos
  help: Cada pasatiempo y su solución en una imagen, para un boletín o una maqueta.
  series: Pasatiempos
  first: Desde
  last: Hasta
  format: Tipo de archivo
  width: Ancho en mm
  action: Exportar las imágenes
  done: "Hay {count} imágenes listas."
  zip: Descargar las imágenes
