falling: auf der Diagonale von links oben
rising: auf der Diagonale von links unten

instead:
  digits:
    hidden-single:
      why-one: "Irgendwo {unit/in} muss die {digit} stehen. Bis auf eines sind dort alle Felder besetzt oder durch eine andere {digit} in Zeile, Spalte, Block oder Diagonale gesperrt."
    naked-single:
      why: "Prüfe nun Zeile, Spalte, Block und gegebenenfalls die Diagonale des Feldes {square/in}: Es bleibt nur eine Ziffer übrig."
      why-one: "Für das Feld {square/in} bleibt nur eine Ziffer übrig. Alle anderen stehen schon in seiner Zeile, seiner Spalte, seinem Block oder gegebenenfalls auf seiner Diagonale."
    colouring:
      look: "Verfolge die {digit} durch die Zeilen, Spalten, Blöcke und Diagonalen, in denen sie nur zwei Plätze hat."
      why: "Folge dieser Kette: {squares}. Jedes Glied verbindet die einzigen zwei Plätze der {digit} in einer Zeile, einer Spalte, einem Block oder einer Diagonale. Sie steht also an genau einem der beiden und damit, Glied für Glied, an einem Ende der Kette. Beide Enden sehen {targets/akk}, also scheidet die {digit} dort aus."
