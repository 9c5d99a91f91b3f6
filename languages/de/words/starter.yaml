site:
  title: Rätselhafen
  description: Bimaru-Sudoku und andere Rätsel mit Schiffen und Ziffern, zum Spielen und zum Ausdrucken.
  daily: Rätsel des Tages
  sampler: Hundert Rätsel
  weekly: Rätsel für die Woche vom {date}
booklet:
  title: Unsere Rätselwoche
  week: Woche vom {date}
class:
  title: Unsere Klasse
  worksheet: Sudoku für die Woche vom {date}
newspaper:
  title: Rätselecke
  description: Jeden Tag ein neues Sudoku, im Lauf der Woche immer schwerer.
  daily: Sudoku des Tages
paperback:
  title: Der Rätselmix
  subtitle: Vier Rätselarten von leicht bis schwer
  author: Dein Name
  blurb: Vier Arten von Logikrätseln in einem Buch, mit Regeln, Beispielen und allen Lösungen. Jedes Rätsel hat genau eine Lösung, und bei keinem muss man raten.
