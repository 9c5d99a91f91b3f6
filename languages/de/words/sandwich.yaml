row: "Sandwich-Summe der Zeile: {sum}"
column: "Sandwich-Summe der Spalte: {sum}"

one-length:
  name: Nur eine Lückenlänge
  look: "Sieh dir die Summe {unit/gen} an. Wie weit liegen die 1 und die {size} auseinander?"
  why: "{unit/in} muss die Lücke zwischen der 1 und der {size} die Länge {length} haben, damit die Summe {sum} aufgeht. Probiere eine {choices} {targets/in}: Dann bliebe für das andere Ende kein Platz."
  why-one: "Die Summe {unit/gen} ist 0, die 1 und die {size} sind also Nachbarn. Probiere eine {choices} {targets/in}: Dann bliebe für die andere kein Platz."

second-end:
  name: Das zweite Ende
  look: "Ein Ende des Sandwichs {unit/in} ist bekannt. Wo kann das andere liegen?"
  why: "Das Sandwich {unit/gen} hat ein Ende {square/in}. Probiere eine {choices} {targets/in}: Dann könnten die Ziffern zwischen den Enden nicht {sum} ergeben."

no-end:
  name: Als Ende unmöglich
  look: "Suche {unit/in} Felder, in denen weder die 1 noch die {size} stehen kann."
  why: "{unit/in} muss die Lücke zwischen der 1 und der {size} die Länge {sets} haben, damit die Summe {sum} aufgeht. Probiere eine {choices} {targets/in}: Dann gäbe es für das andere Ende keinen passenden Platz."

sure-end:
  name: Sicheres Ende
  look: "Suche {unit/in} ein Feld, in dem die 1 oder die {size} stehen muss."
  why: "{unit/in} muss die Lücke zwischen der 1 und der {size} die Länge {sets} haben, damit die Summe {sum} aufgeht. Jede passende Lücke hat ein Ende {targets/in}. Dort steht also die 1 oder die {size}."
  why-one: "Die Summe {unit/gen} ist 0, die 1 und die {size} sind also Nachbarn. Jedes mögliche Paar hat ein Ende {targets/in}. Dort steht also die 1 oder die {size}."

unfillable:
  name: Nicht füllbare Lücke
  look: "Prüfe {unit/in} für jede mögliche Lücke, welche Ziffern noch in ihre Felder passen."
  why: "{unit/in} muss die Lücke zwischen der 1 und der {size} die Länge {sets} haben, damit die Summe {sum} aufgeht. Probiere eine {choices} {targets/in}: Dann ließe sich die Lücke nicht so füllen, dass die Summe stimmt."

always-inside:
  name: Immer innen
  look: "Suche {unit/in} Felder, die im Sandwich liegen, wo auch immer seine Enden sind."
  why: "Wo die 1 und die {size} {unit/in} auch stehen, das Sandwich umfasst immer {squares/akk}. Keine noch mögliche Füllung mit der Summe {sum} enthält eine {choices}. Das schließt die {digits} {targets/in} aus."

two-ends:
  name: Nur zwei Enden
  look: "Suche {unit/in} die beiden Felder, in denen die 1 und die {size} stehen."
  why: "{unit/in} müssen die 1 und die {size} {squares/in} stehen, in welcher Reihenfolge auch immer. Das schließt die {digits} {targets/in} aus."

last-square:
  name: Letztes Feld einer Füllung
  look: "Sieh dir {unit/in} die Lücke zwischen der 1 und der {size} an. Die Summe legt ein Feld fest."
  why: "{unit/in} müssen die Ziffern zwischen der 1 und der {size} zusammen {sum} ergeben. Was dort schon steht, ergibt {sum2}. Für {square/akk} bleibt die {digit}."
  why-one: "{unit/in} liegt nur ein Feld zwischen der 1 und der {size}. Dort steht also die Summe selbst, die {sum}."

filling:
  name: Kombinationen für die Füllung
  look: "Sieh dir {unit/in} die Lücke zwischen der 1 und der {size} an. Welche Ziffern können die Summe bilden?"
  why: "{unit/in} müssen die Ziffern zwischen der 1 und der {size} zusammen {sum} ergeben. Die Felder {squares/in} müssen also {sum2} beitragen, und dafür passt nur noch {sets}. Das schließt die {digits} {targets/in} aus."
  why-one: "{unit/in} müssen die Ziffern zwischen der 1 und der {size} zusammen {sum} ergeben. Für {squares/akk} bleibt die {sum2}, dort steht also keine {choices}."

outside:
  name: Die Summe außen
  look: "Sieh dir die Felder {unit/gen} an, die außerhalb des Sandwichs liegen. Was müssen sie ergeben?"
  why: "Ohne die 1 und die {size} ergeben die Ziffern {unit/in} zusammen {length}. Der Anteil des Sandwichs ist {sum}, der Rest liegt außen. Die Felder {squares/in} müssen also {sum2} ergeben, und dafür passt nur noch {sets}. Das schließt die {digits} {targets/in} aus."
  why-one: "Ohne die 1 und die {size} ergeben die Ziffern {unit/in} zusammen {length}. Der Anteil des Sandwichs ist {sum}, der Rest liegt außen. Für {squares/akk} bleibt die {sum2}, dort steht also keine {choices}."

arrangements:
  name: Alle Anordnungen
  look: "Gehe alle Möglichkeiten durch, {unit/akk} zu füllen, innerhalb und außerhalb des Sandwichs."
  why: "{unit/in} bleiben einem Sandwich mit der Summe {sum} noch {count} Lagen, bei denen die ganze Reihe aufgeht. In keiner davon steht eine {choices} {targets/in}."
  why-one: "{unit/in} bleibt einem Sandwich mit der Summe {sum} nur eine Lage, bei der die ganze Reihe aufgeht. Wie man sie auch füllt, nie steht eine {choices} {targets/in}."
