cages: Käfige

cage: "Käfig aus {count} Feldern ab Zeile {row}, Spalte {column}, Summe {sum}"
cage-one: "Käfig aus einem Feld, Summe {sum}"

one-set:
  name: Nur eine Kombination
  look: "Sieh dir {unit/akk} an. Nur eine Kombination macht ihn vollständig."
  why: "{unit/in} entfällt der Rest von {sum} auf {squares/akk}. Ohne doppelte Ziffer geht das nur mit {sets}. Das schließt {digits} {targets/in} aus."
  why-one: "Ohne doppelte Ziffer geht {unit/in} nur {sets}. Das schließt {digits} {targets/in} aus."

sets:
  name: Kombinationen, die noch passen
  look: "Sieh dir {unit/akk} an. Welche Kombinationen passen noch in seine Felder?"
  why: "{unit/in} entfällt der Rest von {sum} auf {squares/akk}. Dort passt nur noch {sets}. Das schließt {digits} {targets/in} aus."
  why-one: "{unit/in} passt nur noch {sets}. Das schließt {digits} {targets/in} aus."

needed-digit:
  name: Pflichtziffer
  look: "Suche {unit/in} eine Ziffer, ohne die es nicht geht."
  why: "{unit/in} lässt sich der Rest von {sum} nur mit {sets} bilden. Der Käfig braucht also {digits}. Dafür ist nur {targets/in} Platz, dort passt also keine andere Ziffer."
  why-one: "{unit/in} passt nur noch {sets}. Der Käfig braucht also {digits}. Dafür ist nur {targets/in} Platz, dort passt also keine andere Ziffer."

partners:
  name: Kein Partner
  look: "Sieh dir {unit/akk} an. Prüfe für jede Ziffer eines Feldes, ob der Rest des Käfigs aufgeht."
  why: "{unit/in} entfällt der Rest von {sum} auf {squares/akk}. Mit {choices} {targets/in} ginge diese Summe nicht mehr auf."
  why-one: "Probiere {choices} {targets/in}: Mit dem, was sonst noch {unit/in} möglich ist, ginge die Summe nicht auf."

pointing:
  name: Zeigender Käfig
  look: "Suche {unit/in} eine Ziffer, ohne die es nicht geht, und die Felder, die alle ihre Plätze dort sehen."
  why: "{unit/in} lässt sich der Rest von {sum} nur mit {sets} bilden. Der Käfig braucht also {digits}. Jedes Feld des Käfigs, in das {choices} passt, sieht {targets/akk}. Das schließt {digits} dort aus."
  why-one: "{unit/in} passt nur noch {sets}. Der Käfig braucht also {digits}. Jedes Feld des Käfigs, in das {choices} passt, sieht {targets/akk}. Das schließt {digits} dort aus."

claiming:
  name: Beanspruchter Käfig
  look: "Suche {unit2/in} eine Ziffer, deren Plätze alle in einem Käfig liegen."
  why: "{unit2/in} kann die {sum2} nur {unit/in} stehen. Dessen Rest von {sum} lässt sich also nur mit {sets} bilden. Das schließt {digits} {targets/in} aus."
  why-one: "{unit2/in} kann die {sum2} nur {unit/in} stehen. In diesem Käfig geht also nur {sets}. Das schließt {digits} {targets/in} aus."

blocking:
  name: Blockierte Kombinationen
  look: "Vergleiche {unit/akk} und {unit2/akk}. Sie streiten um dieselben Ziffern."
  why: "{unit/in} lässt sich der Rest von {sum} nur mit {sets} bilden. Der Rest {unit2/gen} sieht diese Felder und muss ihnen eine Kombination lassen. Das schließt {digits} {targets/in} aus."
  why-one: "{unit/in} passt nur noch {sets}. Der Rest {unit2/gen} sieht diese Felder und muss ihnen eine Kombination lassen. Das schließt {digits} {targets/in} aus."

last-square:
  name: Letztes Feld eines Käfigs
  look: "Sieh dir {unit/akk} an. Seine Summe legt ein Feld fest."
  why: "Der Rest {unit/gen} ergibt {sum2}. Für {square/akk} bleibt die {digit}."
  why-one: "{unit} hat nur ein Feld. Die Summe ist also seine Ziffer."

innie:
  name: Innie # same
  look: "Addiere die Käfige, die ganz {units/in} liegen. Was bleibt übrig?"
  why: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die ganz darin liegen, {sum2}. Die Differenz bleibt für {evidence/akk}. Ziehe ab, was dort schon steht: Für {square/akk} bleibt die {digit}."
  why-one: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die ganz darin liegen, {sum2}. Die Differenz steht im einzigen übrigen Feld, {square/in}."

outie:
  name: Outie # same
  look: "Addiere die Käfige, die {units/akk} abdecken. Was ragt hinaus?"
  why: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die sie abdecken, {sum2}. Die Differenz steht in dem, was hinausragt, {evidence/in}. Ziehe ab, was dort schon steht: Für {square/akk} bleibt die {digit}."
  why-one: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die sie abdecken, {sum2}. Die Differenz steht im einzigen Feld, das hinausragt, {square/in}."

innies:
  name: Innies als versteckter Käfig
  look: "Addiere die Käfige, die ganz {units/in} liegen. Behandle die übrigen Felder wie einen weiteren Käfig."
  why: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die ganz darin liegen, {sum2}. Nach Abzug der anderen Ziffern dort bleibt {sum3} für {squares/akk}. Mit {choices} {targets/in} geht das nicht auf."
  why-one: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die ganz darin liegen, {sum2}. So bleibt {sum3} für {squares/akk}. Mit {choices} {targets/in} geht das nicht auf."

outies:
  name: Outies als versteckter Käfig
  look: "Addiere die Käfige, die {units/akk} abdecken. Behandle die hinausragenden Felder wie einen weiteren Käfig."
  why: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die sie abdecken, {sum2}. Nach Abzug der anderen hinausragenden Ziffern bleibt {sum3} für {squares/akk}. Mit {choices} {targets/in} geht das nicht auf."
  why-one: "Die Ziffern {units/in} ergeben {sum}, die Käfige, die sie abdecken, {sum2}. So bleibt {sum3} für die hinausragenden Felder {squares/in}. Mit {choices} {targets/in} geht das nicht auf."

difference:
  name: Innies gegen Outies
  look: "Vergleiche {units/akk} mit den Käfigen, die größtenteils dort liegen. Einige Felder ragen hinein, andere hinaus."
  why: "Die Ziffern {units/in} ergeben {sum}. Käfige mit der Gesamtsumme {sum2} decken dieselben Felder ab, bis auf wenige, die hinein- oder hinausragen. Also ist die Summe {squares/in} um {sum3} größer als {evidence/in}. Das schließt {digits} {targets/in} aus."
  why-one: "Die Ziffern {units/in} ergeben {sum}. Ebenso viel ergeben Käfige, die dieselben Felder abdecken, bis auf wenige, die hinein- oder hinausragen. Also ist die Summe {squares/in} so groß wie {evidence/in}. Das schließt {digits} {targets/in} aus."

instead:
  digits:
    hidden-single:
      why-one: "Irgendwo {unit/in} muss die {digit} stehen. Alle Felder bis auf eines sind dort besetzt oder teilen Zeile, Spalte, Block oder Käfig mit einer anderen {digit}."
    naked-single:
      why: "Prüfe nun Zeile, Spalte, Block und Käfig des Feldes {square/in}: Es bleibt nur eine Ziffer übrig."
      why-one: "Für das Feld {square/in} bleibt nur eine Ziffer übrig. Alle anderen stehen schon in seiner Zeile, seiner Spalte, seinem Block oder seinem Käfig."
