site:
  title: Les Jeux du port
  description: Sudoku naval et autres jeux de navires et de chiffres, à faire ici ou à imprimer.
  daily: La grille du jour
  sampler: Cent grilles
  weekly: Les grilles de la semaine du {date}
booklet:
  title: Les jeux de la semaine
  week: Semaine du {date}
class:
  title: Notre classe
  worksheet: Sudokus de la semaine du {date}
newspaper:
  title: Le Coin des jeux
  description: Un nouveau sudoku chaque jour, plus difficile au fil de la semaine.
  daily: Le sudoku du jour
paperback:
  title: Cocktail de grilles
  subtitle: Quatre jeux, du facile au difficile
  author: Votre nom
  blurb: Quatre jeux de logique dans un seul livre, avec les règles, des exemples commentés et toutes les solutions. Chaque grille a une solution unique, et aucune n’oblige à deviner.
