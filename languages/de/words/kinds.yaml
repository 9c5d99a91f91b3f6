battleship-sudoku:
  name: Bimaru-Sudoku
  summary: "Zwei Rätsel in einem Gitter: ein Sudoku und zehn Schiffe, die sich zwischen seinen Ziffern verstecken."
  rules: |-
    In jeder Zeile, jeder Spalte und jedem 3×3-Block muss jede Ziffer von 1 bis 9 genau einmal vorkommen.
    Gesucht ist außerdem die abgebildete Flotte. Die Schiffe liegen waagerecht oder senkrecht und berühren sich nicht, auch nicht über Eck.
    Die Zahl am Ende einer Zeile oder Spalte gibt an, wie viele Schiffsfelder darin liegen.
    Ein getöntes Feld gehört zu einem Schiff; welcher Teil es ist, bleibt offen.
    Ziffern und Schiffe sind voneinander unabhängig. Auch unter einer vorgegebenen Ziffer kann ein Schiff liegen.

linked:
  name: Verknüpftes Bimaru-Sudoku
  summary: Die Schiffe tragen Ziffern. Sudoku und Flotte lassen sich deshalb nur gemeinsam lösen.
  rules: |-
    In jeder Zeile, jeder Spalte und jedem 3×3-Block muss jede Ziffer von 1 bis 9 genau einmal vorkommen.
    Gesucht ist außerdem die abgebildete Flotte. Die Schiffe liegen waagerecht oder senkrecht und berühren sich nicht, auch nicht über Eck.
    Jedes Schiff bedeckt die Ziffern seiner Aufschrift, in dieser Reihenfolge, vorwärts oder rückwärts gelesen.
    Eine im Gitter vorgegebene Ziffer liegt immer im Wasser.
    Eine Zahl am Ende einer Zeile oder Spalte gibt an, wie viele Schiffsfelder darin liegen. Ohne Zahl können es beliebig viele sein.

battleships:
  name: Bimaru
  summary: Die Zahlen am Rand und ein paar vorgegebene Felder verraten, wo die versteckte Flotte liegt.
  rules: |-
    Gesucht ist die abgebildete Flotte. Die Schiffe liegen waagerecht oder senkrecht und berühren sich nicht, auch nicht über Eck.
    Eine Zahl am Ende einer Zeile oder Spalte gibt an, wie viele Schiffsfelder darin liegen. Ohne Zahl können es beliebig viele sein.
    Ein Kreis ist ein ganzes U-Boot, ein Quadrat das Mittelstück eines längeren Schiffs.
    Ein abgerundetes Teil ist ein Schiffsende; an der flachen Seite geht das Schiff weiter.
    Wellen stehen für Wasser: Dort liegt kein Schiff.

sudoku:
  name: Sudoku # same
  summary: In keiner Zeile, keiner Spalte und keinem Block darf sich eine Ziffer wiederholen.
  rules: |-
    In jedes leere Feld gehört eine Ziffer von 1 bis 9.
    Jede Zeile, jede Spalte und jeder 3×3-Block enthält jede Ziffer genau einmal.

killer:
  name: Killer-Sudoku
  summary: "Ein Sudoku, das mit Summen beginnt: Die Ziffern jedes Käfigs ergeben zusammen seine Zahl."
  rules: |-
    In jedes leere Feld gehört eine Ziffer von 1 bis {size}.
    Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer genau einmal.
    Die Ziffern in einem gestrichelten Käfig ergeben zusammen die kleine Zahl in seiner Ecke.
    Innerhalb eines Käfigs wiederholt sich keine Ziffer.

sandwich:
  name: Sandwich-Sudoku
  summary: Jede Zahl am Rand ist die Summe dessen, was in ihrer Reihe zwischen der kleinsten und der größten Ziffer steht.
  rules: |-
    In jedes leere Feld gehört eine Ziffer von 1 bis {size}.
    Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer genau einmal.
    Eine Zahl am Rand ist die Summe der Ziffern, die in ihrer Zeile oder Spalte zwischen der 1 und der {size} stehen.
    Eine 0 bedeutet, dass die 1 und die {size} direkt benachbart sind.

jigsaw:
  name: Chaos-Sudoku
  summary: Ein Sudoku, dessen Blöcke zu unregelmäßigen Gebieten geworden sind.
  rules: |-
    In jedes leere Feld gehört eine Ziffer von 1 bis {size}.
    Jede Zeile, jede Spalte und jedes dick umrandete Gebiet enthält jede Ziffer genau einmal.

diagonal:
  name: Diagonal-Sudoku
  summary: Ein Sudoku, bei dem auch die beiden langen Diagonalen jede Ziffer enthalten.
  rules: |-
    In jedes leere Feld gehört eine Ziffer von 1 bis {size}.
    Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer genau einmal.
    Dasselbe gilt für die beiden markierten Diagonalen von Ecke zu Ecke.
