hidden-single:
  name: Versteckter Einer
  look: "Sieh dir {unit/akk} an. Für eine Ziffer gibt es dort nur einen Platz."
  why: "Damit bleibt {unit/in} nur ein Platz für die {digit}."
  why-one: "Irgendwo {unit/in} muss die {digit} stehen. Bis auf eines sind dort alle Felder besetzt oder durch eine andere {digit} in Zeile, Spalte oder Block gesperrt."

naked-single:
  name: Nackter Einer
  look: "Suche {unit/in} ein Feld, in das nur eine Ziffer passt."
  why: "Prüfe nun Zeile, Spalte und Block des Feldes {square/in}: Es bleibt nur eine Ziffer übrig."
  why-one: "Für das Feld {square/in} bleibt nur eine Ziffer übrig. Alle anderen stehen schon in seiner Zeile, seiner Spalte oder seinem Block."

pointing:
  name: Zeigende Kandidaten
  look: "Suche {unit/in} eine Ziffer, deren Plätze alle in einer Reihe liegen."
  why: "{unit/in} kann die {digit} nur {unit2/in} stehen. Für eine zweite ist in dieser Reihe kein Platz, also scheidet die {digit} {targets/in} aus."

claiming:
  name: Beanspruchte Kandidaten
  look: "Suche {unit/in} eine Ziffer, deren Plätze alle in einem Block liegen."
  why: "{unit/in} kann die {digit} nur {unit2/in} stehen. Für eine zweite ist in diesem Block kein Platz, also scheidet die {digit} {targets/in} aus."

naked-pair:
  name: Nacktes Paar
  look: "Suche {unit/in} zwei Felder, in die nur dieselben zwei Ziffern passen."
  why: "{unit/in} kommen für die Felder {squares/in} nur {digit} und {digit2} infrage. Damit sind beide Ziffern vergeben und scheiden {targets/in} aus."

hidden-pair:
  name: Verstecktes Paar
  look: "Suche {unit/in} zwei Ziffern, die nur in dieselben zwei Felder passen."
  why: "{unit/in} können die Ziffern {digits} nur {squares/in} stehen. Sie brauchen beide Felder, also passt dort keine andere Ziffer."

naked-triple:
  name: Nacktes Tripel
  look: "Suche {unit/in} drei Felder, für die zusammen nur drei Ziffern bleiben."
  why: "{unit/in} kommen für die Felder {squares/in} nur {digits} infrage. Damit sind alle drei vergeben und scheiden {targets/in} aus."

hidden-triple:
  name: Verstecktes Tripel
  look: "Suche {unit/in} drei Ziffern, für die zusammen nur drei Felder bleiben."
  why: "{unit/in} können die Ziffern {digits} nur {squares/in} stehen. Sie brauchen alle drei Felder, also passt dort keine andere Ziffer."

x-wing:
  name: X-Wing # same
  look: "Vergleiche die Plätze für die {digit} {units/in}."
  why: "{units/in} passt die {digit} nur in die Ecken eines Rechtecks. Ganz gleich, welche zwei gegenüberliegenden Ecken sie besetzt: Alle vier Seiten haben dann ihre {digit}. Also scheidet sie {targets/in} aus."

skyscraper:
  name: Wolkenkratzer
  look: "Vergleiche die Plätze für die {digit} {units/in}."
  why: "{units/in} hat die {digit} jeweils höchstens zwei Plätze. Zwei der vier liegen auf derselben kreuzenden Reihe und können nicht beide die {digit} enthalten. Also steht sie {square/in} oder {square2/in}. In beiden Fällen scheidet sie {targets/in} aus."

xy-wing:
  name: XY-Wing # same
  look: "Sieh dir {square/akk} an. Welche Felder mit nur zwei Kandidaten sieht es?"
  why: "In {square/akk} passt nur die {digit2} oder die {digit3}. Ist es die {digit2}, steht die {digit} {square2/in}; ist es die {digit3}, steht sie {square3/in}. In beiden Fällen scheidet die {digit} {targets/in} aus."

xyz-wing:
  name: XYZ-Wing # same
  look: "Sieh dir {square/akk} an. Welche Felder mit nur zwei Kandidaten sieht es?"
  why: "In {square/akk} passt nur die {choices}. Ist es die {digit2}, steht die {digit} {square2/in}; ist es die {digit3}, steht sie {square3/in}; sonst steht sie im Feld selbst. In allen drei Fällen scheidet die {digit} {targets/in} aus."

swordfish:
  name: Schwertfisch
  look: "Vergleiche die Plätze für die {digit} {units/in}."
  why: "{units/in} liegen alle Plätze für die {digit} auf denselben drei kreuzenden Reihen. Damit ist die {digit} jeder dieser Reihen vergeben und scheidet {targets/in} aus."

colouring:
  name: Einfaches Färben
  look: "Verfolge die {digit} durch die Zeilen, Spalten und Blöcke, in denen sie nur zwei Plätze hat."
  why: "Folge dieser Kette: {squares}. Jedes Glied verbindet die einzigen zwei Plätze der {digit} in einer Zeile, einer Spalte oder einem Block. Sie steht also an genau einem der beiden und damit, Glied für Glied, an einem Ende der Kette. Beide Enden sehen {targets/akk}, also scheidet die {digit} dort aus."

leftovers:
  name: Überstände
  look: "Vergleiche {units/akk} mit den Gebieten, die größtenteils dort liegen. Welche Felder ragen hinaus, welche hinein?"
  why: "Vergleiche {units/akk} mit den Gebieten, die größtenteils dort liegen: Die Felder, die hinausragen, enthalten dieselben Ziffern wie die, die hineinragen. Die eine Gruppe liegt {squares/in} und hat keinen Platz für eine {choices}, die andere also auch nicht. Das schließt die {digits} {targets/in} aus."
  why-one: "Vergleiche {units/akk} mit den Gebieten, die größtenteils dort liegen: Ein Feld ragt hinaus und eines hinein, also enthalten beide dieselbe Ziffer. {square/in} kann keine {choices} stehen, {targets/in} also auch nicht."

chain:
  name: Kette
  look: "Folge einer Kette von Kandidaten, die {square/in} beginnt."
  why: "Also steht entweder doch die {digit} {square/in} oder die {digit2} {square2/in}. In beiden Fällen scheidet die {digit3} {targets/in} aus."
  why-one: "Also steht die {digit} entweder doch {square/in} oder {square2/in}. Beide Felder sehen {targets/akk}, also scheidet sie dort aus."

what-if:
  name: Was wäre, wenn
  look: "Probiere im Kopf eine Ziffer {square/in} aus und sieh, wohin das führt."
  why: "Das ist unmöglich, also scheidet die {digit} {square/in} aus."

link:
  suppose-not:
    why: "Angenommen, die {digit} steht nicht {square/in}."
  other-digit:
    why: "Dann steht dort die {digit}, denn keine andere Ziffer passt."
  other-place:
    why: "Dann steht die {digit} {square/in}, denn {unit/in} hat sie keinen anderen Platz."
  square-taken:
    why: "Also steht dort nicht die {digit}."
  sees-digit:
    why: "Dieses Feld sieht {square/akk}, also steht die {digit} dort nicht."
  suppose:
    why: "Angenommen, die {digit} steht {square/in}."
  last-digit:
    why: "Dann bleibt für {square/akk} nur die {digit}."
  last-place:
    why: "Dann hat die {digit} {unit/in} nur noch einen Platz: {square/in}."
  no-digit:
    why: "Dann bleibt aber für {square/akk} keine Ziffer übrig."
  no-place:
    why: "Dann hat die {digit} aber {unit/in} keinen Platz mehr."
  sum-digit:
    why: "Dann geht die Summe {unit/gen} nur auf, wenn die {digit} {square/in} steht."
  no-sum:
    why: "Dann geht aber die Summe {unit/gen} nicht mehr auf."
