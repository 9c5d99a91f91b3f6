task:
  digits: "Fülle die Lücken mit {symbols}."
  letters: "Fülle die Lücken mit {symbols}."
  shapes: Male die fehlenden Formen.
  pictures: Setze die fehlenden Bilder ein.
rule: In jeder Zeile, jeder Spalte und jedem Block kommt alles genau einmal vor.
example: Was fehlt hier?
cut-out: Schneide die Bilder aus und klebe sie in die Lücken.
