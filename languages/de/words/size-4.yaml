instead:
  kinds:
    sudoku:
      name: 4×4-Sudoku
      summary: Ein erstes Sudoku, nur mit den Ziffern 1 bis 4.
      rules: |-
        In jedes leere Feld gehört eine 1, 2, 3 oder 4.
        Jede Zeile, jede Spalte und jeder 2×2-Block enthält jede Ziffer genau einmal.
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
      3: der Block unten links
      3/in: im Block unten links
      3/akk: den Block unten links
      3/gen: des Blocks unten links
      4: der Block unten rechts
      4/in: im Block unten rechts
      4/akk: den Block unten rechts
      4/gen: des Blocks unten rechts
