instead:
  kinds:
    sudoku:
      name: 6×6-Sudoku
      summary: Ein kleines Sudoku mit den Ziffern 1 bis 6.
      rules: |-
        In jedes leere Feld gehört eine Ziffer von 1 bis 6.
        Jede Zeile, jede Spalte und jeder Block aus sechs Feldern enthält jede Ziffer genau einmal.
    battleship-sudoku:
      name: 6×6-Bimaru-Sudoku
      summary: "Zwei kleine Rätsel in einem Gitter: ein Sudoku und sechs Schiffe, die sich zwischen seinen Ziffern verstecken."
      rules: |-
        In jeder Zeile, jeder Spalte und jedem Block aus sechs Feldern muss jede Ziffer von 1 bis 6 genau einmal vorkommen.
        Gesucht ist außerdem die abgebildete Flotte. Die Schiffe liegen waagerecht oder senkrecht und berühren sich nicht, auch nicht über Eck.
        Die Zahl am Ende einer Zeile oder Spalte gibt an, wie viele Schiffsfelder darin liegen.
        Ein getöntes Feld gehört zu einem Schiff; welcher Teil es ist, bleibt offen.
        Ziffern und Schiffe sind voneinander unabhängig. Auch unter einer vorgegebenen Ziffer kann ein Schiff liegen.
  hints:
    box:
      1: der Block oben links
      1/in: im Block oben links
      1/akk: den Block oben links
      1/gen: des Blocks oben links
      2: der Block oben rechts
      2/in: im Block oben rechts
      2/akk: den Block oben rechts
      2/gen: des Blocks oben rechts
      3: der Block links in der Mitte
      3/in: im Block links in der Mitte
      3/akk: den Block links in der Mitte
      3/gen: des Blocks links in der Mitte
      4: der Block rechts in der Mitte
      4/in: im Block rechts in der Mitte
      4/akk: den Block rechts in der Mitte
      4/gen: des Blocks rechts in der Mitte
      5: der Block unten links
      5/in: im Block unten links
      5/akk: den Block unten links
      5/gen: des Blocks unten links
      6: der Block unten rechts
      6/in: im Block unten rechts
      6/akk: den Block unten rechts
      6/gen: des Blocks unten rechts
