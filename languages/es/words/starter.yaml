site:
  title: Pasatiempos del puerto
  description: Sudoku naval y otros pasatiempos de barcos y números, para jugar aquí o imprimir.
  daily: Pasatiempo del día
  sampler: Cien pasatiempos
  weekly: Pasatiempos de la semana del {date}
booklet:
  title: Pasatiempos de la semana
  week: Semana del {date}
class:
  title: Nuestra clase
  worksheet: Sudokus de la semana del {date}
newspaper:
  title: El rincón de los pasatiempos
  description: Un sudoku nuevo cada día, más difícil según avanza la semana.
  daily: Sudoku del día
paperback:
  title: Pasatiempos variados
  subtitle: Cuatro tipos de pasatiempo, de fácil a difícil
  author: Tu nombre
  blurb: Cuatro tipos de pasatiempos de lógica en un solo libro, con las reglas, ejemplos resueltos y todas las soluciones. Cada uno tiene una única solución y en ninguno hace falta adivinar.
