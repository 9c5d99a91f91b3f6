cages: Käfige

cage: "Käfig aus {count} Feldern ab Zeile {row}, Spalte {column}, Summe {sum}"
cage-one: "Käfig aus einem Feld, Summe {sum}"

one-set:
  name: Nur eine Kombination
  look: "Sieh dir {unit/akk} an. Er geht nur mit einer einzigen Kombination auf."
  why: "{unit/in} entfällt die Restsumme {sum} auf {squares/akk}. Da sich keine Ziffer wiederholen darf, geht das nur mit {sets}. Das schließt die {digits} {targets/in} aus."
  why-one: "Da sich keine Ziffer wiederholen darf, passt {unit/in} nur {sets}. Das schließt die {digits} {targets/in} aus."

sets:
  name: Verbleibende Kombinationen
  look: "Sieh dir {unit/akk} an. Welche Kombinationen passen noch in seine Felder?"
  why: "{unit/in} entfällt die Restsumme {sum} auf {squares/akk}. Dort passt nur noch {sets}. Das schließt die {digits} {targets/in} aus."
  why-one: "{unit/in} passt nur noch {sets}. Das schließt die {digits} {targets/in} aus."

needed-digit:
  name: Pflichtziffer
  look: "Suche {unit/in} eine Ziffer, ohne die es nicht geht."
  why: "{unit/in} lässt sich die Restsumme {sum} nur mit {sets} bilden. Der Käfig braucht also die {digits}. Dafür ist nur {targets/in} Platz; andere Ziffern scheiden dort aus."
  why-one: "{unit/in} passt nur noch {sets}. Der Käfig braucht also die {digits}. Dafür ist nur {targets/in} Platz; andere Ziffern scheiden dort aus."

partners:
  name: Kein Partner
  look: "Sieh dir {unit/akk} an. Prüfe für jede Ziffer eines Feldes, ob der Rest des Käfigs aufgeht."
  why: "{unit/in} entfällt die Restsumme {sum} auf {squares/akk}. Probiere eine {choices} {targets/in}: Dann ginge diese Summe nicht mehr auf."
  why-one: "Probiere eine {choices} {targets/in}: Mit dem, was sonst noch {unit/in} möglich ist, ginge die Summe nicht auf."

pointing:
  name: Zeigender Käfig
  look: "Suche {unit/in} eine Ziffer, ohne die es nicht geht. Von welchen Feldern aus sind alle ihre Plätze im Käfig zu sehen?"
  why: "{unit/in} lässt sich die Restsumme {sum} nur mit {sets} bilden. Der Käfig braucht also die {digits}. Jedes Feld des Käfigs, in das die {choices} passt, sieht {targets/akk}. Das schließt dort die {digits} aus."
  why-one: "{unit/in} passt nur noch {sets}. Der Käfig braucht also die {digits}. Jedes Feld des Käfigs, in das die {choices} passt, sieht {targets/akk}. Das schließt dort die {digits} aus."

claiming:
  name: Beanspruchter Käfig
  look: "Suche {unit2/in} eine Ziffer, deren Plätze alle in einem Käfig liegen."
  why: "{unit2/in} kann die {sum2} nur {unit/in} stehen. Dessen Restsumme {sum} lässt sich also nur mit {sets} bilden. Das schließt die {digits} {targets/in} aus."
  why-one: "{unit2/in} kann die {sum2} nur {unit/in} stehen. In diesem Käfig geht also nur {sets}. Das schließt die {digits} {targets/in} aus."

blocking:
  name: Blockierte Kombinationen
  look: "Vergleiche {unit/akk} und {unit2/akk}. Sie konkurrieren um dieselben Ziffern."
  why: "{unit/in} lässt sich die Restsumme {sum} nur mit {sets} bilden. Der Rest {unit2/gen} sieht diese Felder und muss ihnen mindestens eine Kombination übrig lassen. Das schließt die {digits} {targets/in} aus."
  why-one: "{unit/in} passt nur noch {sets}. Der Rest {unit2/gen} sieht diese Felder und muss ihnen mindestens eine Kombination übrig lassen. Das schließt die {digits} {targets/in} aus."

last-square:
  name: Letztes Feld eines Käfigs
  look: "Sieh dir {unit/akk} an. Seine Summe legt ein Feld fest."
  why: "Der Rest {unit/gen} ergibt {sum2}. Für {square/akk} bleibt die {digit}."
  why-one: "{unit} hat nur ein Feld. Dort steht also die Summe selbst."

innie:
  name: Innie # same
  look: "Addiere die Käfige, die ganz {units/in} liegen. Was bleibt übrig?"
  why: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die ganz darin liegen, ergeben {sum2}. Die Differenz entfällt auf {evidence/akk}. Ziehe ab, was dort schon steht: Für {square/akk} bleibt die {digit}."
  why-one: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die ganz darin liegen, ergeben {sum2}. Die Differenz steht im einzigen übrigen Feld: {square}."

outie:
  name: Outie # same
  look: "Addiere die Käfige, die {units/akk} abdecken. Was ragt hinaus?"
  why: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die diesen Bereich abdecken, ergeben {sum2}. Die Differenz entfällt auf die hinausragenden Felder {evidence/in}. Ziehe ab, was dort schon steht: Für {square/akk} bleibt die {digit}."
  why-one: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die diesen Bereich abdecken, ergeben {sum2}. Die Differenz steht im einzigen Feld, das hinausragt: {square}."

innies:
  name: Innies als versteckter Käfig
  look: "Addiere die Käfige, die ganz {units/in} liegen. Behandle die übrigen Felder wie einen weiteren Käfig."
  why: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die ganz darin liegen, ergeben {sum2}. Zieht man ab, was in den übrigen Feldern schon steht, bleibt die Summe {sum3} für {squares/akk}. Mit einer {choices} {targets/in} geht das nicht auf."
  why-one: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die ganz darin liegen, ergeben {sum2}. So bleibt die Summe {sum3} für {squares/akk}. Mit einer {choices} {targets/in} geht das nicht auf."

outies:
  name: Outies als versteckter Käfig
  look: "Addiere die Käfige, die {units/akk} abdecken. Behandle die hinausragenden Felder wie einen weiteren Käfig."
  why: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die diesen Bereich abdecken, ergeben {sum2}. Zieht man ab, was in den hinausragenden Feldern schon steht, bleibt die Summe {sum3} für {squares/akk}. Mit einer {choices} {targets/in} geht das nicht auf."
  why-one: "Die Ziffern {units/in} ergeben {sum}. Die Käfige, die diesen Bereich abdecken, ergeben {sum2}. So bleibt die Summe {sum3} für die hinausragenden Felder {squares/in}. Mit einer {choices} {targets/in} geht das nicht auf."

difference:
  name: Innies gegen Outies
  look: "Vergleiche {units/akk} mit den Käfigen, die größtenteils dort liegen. Einige Felder ragen hinein, andere hinaus."
  why: "Die Ziffern {units/in} ergeben {sum}. Käfige mit der Gesamtsumme {sum2} decken dieselben Felder ab, bis auf wenige, die hinein- oder hinausragen. Also ist die Summe {squares/in} um {sum3} größer als {evidence/in}. Das schließt die {digits} {targets/in} aus."
  why-one: "Die Ziffern {units/in} ergeben {sum}. Ebenso viel ergeben Käfige, die dieselben Felder abdecken, bis auf wenige, die hinein- oder hinausragen. Also ist die Summe {squares/in} so groß wie {evidence/in}. Das schließt die {digits} {targets/in} aus."

instead:
  digits:
    hidden-single:
      why-one: "Irgendwo {unit/in} muss die {digit} stehen. Bis auf eines sind dort alle Felder besetzt oder durch eine andere {digit} in Zeile, Spalte, Block oder Käfig gesperrt."
    naked-single:
      why: "Prüfe nun Zeile, Spalte, Block und Käfig des Feldes {square/in}: Es bleibt nur eine Ziffer übrig."
      why-one: "Für das Feld {square/in} bleibt nur eine Ziffer übrig. Alle anderen stehen schon in seiner Zeile, seiner Spalte, seinem Block oder seinem Käfig."
