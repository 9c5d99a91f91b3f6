# A place has three forms beside its plain one: /in says where, /akk is the accusative, and /gen the genitive.
# A square's accusative says "das Feld", or it would read as a whole row. No-break spaces keep "Zeile 3" on one line.
square: "Zeile {row}, Spalte {column}"
square/in: "in Zeile {row}, Spalte {column}"
square/akk: "das Feld in Zeile {row}, Spalte {column}"
square/gen: "von Zeile {row}, Spalte {column}"
row: "Zeile {row}"
row/in: "in Zeile {row}"
row/akk: "Zeile {row}"
row/gen: "von Zeile {row}"
column: "Spalte {column}"
column/in: "in Spalte {column}"
column/akk: "Spalte {column}"
column/gen: "von Spalte {column}"
rows: "die Zeilen {rows}"
rows/in: "in den Zeilen {rows}"
rows/akk: "die Zeilen {rows}"
rows/gen: "der Zeilen {rows}"
columns: "die Spalten {columns}"
columns/in: "in den Spalten {columns}"
columns/akk: "die Spalten {columns}"
columns/gen: "der Spalten {columns}"
stretch: "{first} bis {last}"

squares-in-row: "Zeile {row}, Spalte {columns}"
squares-in-row/in: "in Zeile {row}, Spalte {columns}"
squares-in-row/akk: "die Felder in Zeile {row}, Spalte {columns}"
squares-in-row/gen: "von Zeile {row}, Spalte {columns}"
squares-in-column: "Spalte {column}, Zeile {rows}"
squares-in-column/in: "in Spalte {column}, Zeile {rows}"
squares-in-column/akk: "die Felder in Spalte {column}, Zeile {rows}"
squares-in-column/gen: "von Spalte {column}, Zeile {rows}"
groups:
  two: "{first} und {last}"
  between: "; "
  more: "{first} sowie {last}"

outlined: die umrandeten Felder
outlined/in: in den umrandeten Feldern

box:
  1: der Block oben links
  1/in: im Block oben links
  1/akk: den Block oben links
  1/gen: des Blocks oben links
  2: der Block oben in der Mitte
  2/in: im Block oben in der Mitte
  2/akk: den Block oben in der Mitte
  2/gen: des Blocks oben in der Mitte
  3: der Block oben rechts
  3/in: im Block oben rechts
  3/akk: den Block oben rechts
  3/gen: des Blocks oben rechts
  4: der Block links in der Mitte
  4/in: im Block links in der Mitte
  4/akk: den Block links in der Mitte
  4/gen: des Blocks links in der Mitte
  5: der mittlere Block
  5/in: im mittleren Block
  5/akk: den mittleren Block
  5/gen: des mittleren Blocks
  6: der Block rechts in der Mitte
  6/in: im Block rechts in der Mitte
  6/akk: den Block rechts in der Mitte
  6/gen: des Blocks rechts in der Mitte
  7: der Block unten links
  7/in: im Block unten links
  7/akk: den Block unten links
  7/gen: des Blocks unten links
  8: der Block unten in der Mitte
  8/in: im Block unten in der Mitte
  8/akk: den Block unten in der Mitte
  8/gen: des Blocks unten in der Mitte
  9: der Block unten rechts
  9/in: im Block unten rechts
  9/akk: den Block unten rechts
  9/gen: des Blocks unten rechts

diagonal:
  1: die Diagonale von links oben
  1/in: auf der Diagonale von links oben
  1/akk: die Diagonale von links oben
  1/gen: der Diagonale von links oben
  2: die Diagonale von links unten
  2/in: auf der Diagonale von links unten
  2/akk: die Diagonale von links unten
  2/gen: der Diagonale von links unten

region: "das Gebiet ab {square}"
region/in: "im Gebiet ab {square}"
region/akk: "das Gebiet ab {square}"
region/gen: "des Gebiets ab {square}"
cage: "der {sum}er-Käfig ab {square}"
cage/in: "im {sum}er-Käfig ab {square}"
cage/akk: "den {sum}er-Käfig ab {square}"
cage/gen: "des {sum}er-Käfigs ab {square}"

# A ship's forms are named after the article that they give a masculine noun.
ship:
  1: U-Boot
  1/der: das U-Boot
  1/den: das U-Boot
  1/ein: ein U-Boot
  1/einen: ein U-Boot
  2: Zerstörer
  2/der: der Zerstörer
  2/den: den Zerstörer
  2/ein: ein Zerstörer
  2/einen: einen Zerstörer
  3: Kreuzer
  3/der: der Kreuzer
  3/den: den Kreuzer
  3/ein: ein Kreuzer
  3/einen: einen Kreuzer
  4: Schlachtschiff
  4/der: das Schlachtschiff
  4/den: das Schlachtschiff
  4/ein: ein Schlachtschiff
  4/einen: ein Schlachtschiff
  5: Flugzeugträger
  5/der: der Flugzeugträger
  5/den: den Flugzeugträger
  5/ein: ein Flugzeugträger
  5/einen: einen Flugzeugträger
  other: "{length}er-Schiff"
  other/der: "das {length}er-Schiff"
  other/den: "das {length}er-Schiff"
  other/ein: "ein {length}er-Schiff"
  other/einen: "ein {length}er-Schiff"

move:
  digit: "Trage die {digits} {squares/in} ein."
  ship: "Markiere {squares/akk} als Schiff."
  water: "Markiere {squares/akk} als Wasser."
  strike: "Streiche die {digit} {squares/in}."
  pictured: Die umrandeten Felder zeigen, was daraus folgt.

reveal:
  name: Aufgedecktes Feld
  look: "Von hier führt keine Überlegung weiter, die kurz genug wäre. Ein Tipp kann ein Feld aufdecken und von dort weitermachen."
  why: "Dieses Feld stammt aus der Lösung: {square}."

would:
  ship: "Also läge {squares/in} ein Schiff."
  water: "Also wäre {squares/in} Wasser."
