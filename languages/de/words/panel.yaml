number: "Nr. {number}"
yesterday: Lösungen von gestern
earlier: "Lösungen vom {date}"
to-come: Lösungen in der nächsten Ausgabe
online: "Online spielen: {address}"

rule:
  sudoku: Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer von 1 bis {size} genau einmal.
  jigsaw: Jede Zeile, jede Spalte und jedes umrandete Gebiet enthält jede Ziffer von 1 bis {size} genau einmal.
  diagonal: Jede Zeile, jede Spalte, jeder Block und jede markierte Diagonale enthält jede Ziffer von 1 bis {size} genau einmal.
  killer: In Zeile, Spalte und Block stehen 1 bis {size} je einmal. Die Ziffern eines Käfigs ergeben seine Zahl und wiederholen sich nicht.
  sandwich: In Zeile, Spalte und Block stehen 1 bis {size} je einmal. Eine Randzahl ist die Summe der Ziffern zwischen der 1 und der {size} ihrer Reihe.
  battleships: Die Schiffe berühren sich nicht, auch nicht über Eck. Die Randzahlen nennen die Schiffsfelder jeder Reihe.
  battleship-sudoku: Im Sudoku verstecken sich Schiffe, die sich nicht berühren. Die Randzahlen nennen die Schiffsfelder jeder Reihe.
  linked: Im Sudoku liegt jedes Schiff auf seinen Ziffern, vorwärts oder rückwärts, nie auf einer vorgegebenen. Schiffe berühren sich nicht. Randzahlen nennen die Schiffsfelder.
