row: "Sandwich-Summe der Zeile {sum}"
column: "Sandwich-Summe der Spalte {sum}"

one-length:
  name: Nur eine Lückenlänge
  look: "Sieh dir die Summe {unit/gen} an. Wie weit liegen die 1 und die {size} auseinander?"
  why: "{unit/in} braucht die Summe {sum} zwischen der 1 und der {size} eine Lücke der Länge {length}. Mit {choices} {targets/in} bliebe für das andere Ende kein Platz."
  why-one: "Die Summe {unit/gen} ist 0, die 1 und die {size} sind also Nachbarn. Mit {choices} {targets/in} bliebe für die andere kein Platz."

second-end:
  name: Das zweite Ende
  look: "Ein Ende des Sandwichs {unit/in} ist bekannt. Wo kann das andere liegen?"
  why: "Ein Ende des Sandwichs {unit/gen} liegt {square/in}. Mit {choices} {targets/in} könnten die Ziffern zwischen den Enden nicht {sum} ergeben."

no-end:
  name: Kein Ende
  look: "Suche {unit/in} Felder, in denen weder die 1 noch die {size} stehen kann."
  why: "{unit/in} braucht die Summe {sum} zwischen der 1 und der {size} eine Lücke der Länge {sets}. Mit {choices} {targets/in} gäbe es für das andere Ende keinen Platz, bei dem die Summe aufgeht."

sure-end:
  name: Sicheres Ende
  look: "Suche {unit/in} ein Feld, in dem die 1 oder die {size} stehen muss."
  why: "{unit/in} braucht die Summe {sum} zwischen der 1 und der {size} eine Lücke der Länge {sets}. Jede Lücke, die aufgeht, hat ein Ende {targets/in}. Dort passt also nur 1 oder {size}."

unfillable:
  name: Lücke, die sich nicht füllen lässt
  look: "Prüfe jede Lücke {unit/in} mit den Ziffern, die noch in ihre Felder passen."
  why: "{unit/in} braucht die Summe {sum} zwischen der 1 und der {size} eine Lücke der Länge {sets}. Mit {choices} {targets/in} ließe sich die Lücke nicht so füllen, dass die Summe stimmt."

always-inside:
  name: Immer innen
  look: "Suche {unit/in} Felder, die im Sandwich liegen, wo auch immer seine Enden sind."
  why: "Wo die 1 und die {size} {unit/in} auch stehen, das Sandwich schließt {squares/akk} ein. Keine noch mögliche Füllung mit der Summe {sum} enthält {choices}. Das schließt {digits} {targets/in} aus."

two-ends:
  name: Nur zwei Enden
  look: "Suche {unit/in} die beiden Felder, in denen die 1 und die {size} stehen."
  why: "{unit/in} müssen die 1 und die {size} {squares/in} stehen, so oder umgekehrt. Das schließt {digits} {targets/in} aus."

last-square:
  name: Letztes Feld einer Füllung
  look: "Sieh {unit/in} zwischen die 1 und die {size}. Die Summe legt ein Feld fest."
  why: "{unit/in} müssen die Ziffern zwischen der 1 und der {size} zusammen {sum} ergeben. Davon ist {sum2} schon eingetragen. Für {square/akk} bleibt die {digit}."
  why-one: "{unit/in} liegt nur ein Feld zwischen der 1 und der {size}. Die Summe {sum} ist also seine Ziffer."

filling:
  name: Kombinationen für die Füllung
  look: "Sieh {unit/in} zwischen die 1 und die {size}. Welche Ziffern können die Summe bilden?"
  why: "{unit/in} müssen die Ziffern zwischen der 1 und der {size} zusammen {sum} ergeben. Auf {squares/akk} entfällt davon {sum2}, und dafür passt nur noch {sets}. Das schließt {digits} {targets/in} aus."
  why-one: "{unit/in} müssen die Ziffern zwischen der 1 und der {size} zusammen {sum} ergeben. Für {squares/akk} bleibt {sum2}, dort steht also keine {choices}."

outside:
  name: Die Summe außen
  look: "Sieh dir die Felder {unit/gen} an, die außerhalb des Sandwichs liegen. Was müssen sie ergeben?"
  why: "Ohne die 1 und die {size} ergibt {unit} zusammen {length}. Das Sandwich nimmt {sum} davon, der Rest liegt außen. Auf {squares/akk} entfällt also {sum2}, und dafür passt nur noch {sets}. Das schließt {digits} {targets/in} aus."
  why-one: "Ohne die 1 und die {size} ergibt {unit} zusammen {length}. Das Sandwich nimmt {sum} davon, der Rest liegt außen. Für {squares/akk} bleibt {sum2}, dort steht also keine {choices}."

arrangements:
  name: Alle Anordnungen
  look: "Gehe alle Möglichkeiten durch, {unit/akk} zu füllen, innerhalb und außerhalb des Sandwichs."
  why: "{unit/in} bleiben einem Sandwich mit der Summe {sum} noch {count} Lagen, bei denen die ganze Reihe aufgeht. In keiner davon steht {choices} {targets/in}."
  why-one: "{unit/in} bleibt einem Sandwich mit der Summe {sum} nur eine Lage, bei der die ganze Reihe aufgeht. Wie man sie auch füllt, nie steht {choices} {targets/in}."
