region: "Gebiet {region}"

instead:
  digits:
    hidden-single:
      why-one: "Irgendwo {unit/in} muss die {digit} stehen. Bis auf eines sind dort alle Felder besetzt oder durch eine andere {digit} in Zeile, Spalte oder Gebiet gesperrt."
    naked-single:
      why: "Prüfe nun Zeile, Spalte und Gebiet des Feldes {square/in}: Es bleibt nur eine Ziffer übrig."
      why-one: "Für das Feld {square/in} bleibt nur eine Ziffer übrig. Alle anderen stehen schon in seiner Zeile, seiner Spalte oder seinem Gebiet."
    claiming:
      look: "Suche {unit/in} eine Ziffer, deren Plätze alle in einem Gebiet liegen."
      why: "{unit/in} kann die {digit} nur {unit2/in} stehen. Für eine zweite ist in diesem Gebiet kein Platz, also scheidet die {digit} {targets/in} aus."
    colouring:
      look: "Verfolge die {digit} durch die Zeilen, Spalten und Gebiete, in denen sie nur zwei Plätze hat."
      why: "Folge dieser Kette: {squares}. Jedes Glied verbindet die einzigen zwei Plätze der {digit} in einer Zeile, einer Spalte oder einem Gebiet. Sie steht also an genau einem der beiden und damit, Glied für Glied, an einem Ende der Kette. Beide Enden sehen {targets/akk}, also scheidet die {digit} dort aus."
