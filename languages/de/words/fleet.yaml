empty-line:
  name: Leere Reihe
  look: Suche die Nullen am Rand.
  look-one: Sieh dir die Randzahl {unit/gen} an.
  why: Eine 0 heißt, dass dort kein Schiff liegt. {units} enthalten also nur Wasser.
  why-one: Eine 0 heißt, dass dort kein Schiff liegt. {unit} enthält also nur Wasser.
corners:
  name: Ecken
  look: Sieh dir die Nachbarn der hervorgehobenen Schiffsfelder an.
  look-one: Sieh dir die Nachbarn des Schiffsfeldes {square/in} an.
  why: Schiffe sind gerade und berühren sich nie. Was über Eck an ein Schiffsfeld grenzt, ist deshalb Wasser.
count-met:
  name: Randzahl erreicht
  look: Prüfe die Randzahlen für {units/akk}.
  look-one: Prüfe die Randzahl {unit/gen}.
  why: Jede dieser Reihen hat so viele Schiffsfelder, wie ihre Randzahl verlangt. Der Rest ist Wasser.
  why-one: "{unit/in} liegen so viele Schiffsfelder, wie die Randzahl verlangt. Der Rest ist Wasser."
count-filled:
  name: Gerade genug Platz
  look: Prüfe, wie viel Platz {unit/in} noch bleibt.
  why: Die Randzahl {unit/gen} ist {count}, und nur {count} Felder sind dort kein Wasser. Sie alle sind Schiffsfelder.
  why-one: Die Randzahl {unit/gen} ist 1, und nur ein Feld ist dort kein Wasser. Es ist ein Schiffsfeld.
submarine:
  name: Kreis
  look: Sieh dir die Kreise an.
  look-one: Sieh dir das Schiffsteil {square/in} an.
  why: Ein Kreis ist ein ganzes Schiff aus einem Feld. Ringsum ist also Wasser.
end:
  name: Endstück
  look: Sieh dir das Schiffsteil {square/in} an.
  why: Hier endet ein Schiff. An der flachen Seite geht es weiter, alle anderen Felder ringsum sind Wasser.
middle:
  name: Mittelstück
  look: Sieh dir das Schiffsteil {square/in} und seine Nachbarfelder an.
  why: Ein Mittelstück setzt sich nach zwei entgegengesetzten Seiten fort. Wasser oder der Rand versperrt die eine Richtung, also liegt das Schiff in der anderen.

spare-square:
  name: Ein Feld Spielraum
  look: Prüfe, wie wenig Platz {unit/in} bleibt, und sieh dir dann die Nachbarreihen an.
  why: >-
    Bei der Randzahl {count} kann {unit/in} nur eines der hervorgehobenen Felder Wasser sein. Von je zweien ist also
    mindestens eines ein Schiffsfeld. Ein Feld, das über Eck an zwei davon grenzt, berührt sicher ein Schiff und ist Wasser.
long-run:
  name: Zu lang
  look: Sieh dir die Schiffsfelder {unit/in} an.
  why: Kein Schiff ist länger als {ship/der}, doch mit einem Schiffsfeld {targets/in} entstünde ein längeres.
line-ways:
  name: Alle Möglichkeiten einer Reihe
  look: Probiere aus, wie sich die Schiffsfelder {unit/in} verteilen können.
  why: >-
    Die {count} Schiffsfelder {unit/in} brauchen Lücken, denn kein Schiff ist länger als {ship/der}.
    Wie man sie auch verteilt, {targets/in} ergibt sich immer dasselbe.
line-sides:
  name: Neben einer fast vollen Reihe
  look: Probiere aus, wie sich die Schiffsfelder {unit/in} verteilen können, und achte auf die Nachbarreihen.
  why: >-
    Die {count} Schiffsfelder {unit/in} brauchen Lücken, denn kein Schiff ist länger als {ship/der}.
    Wie man sie auch verteilt, immer grenzt ein Schiffsfeld über Eck an {targets/akk}.
line-middle:
  name: Mittelstück und Randzahl
  look: Vergleiche das Mittelstück {unit/in} mit der Randzahl dieser Reihe.
  why: >-
    Zu einem Mittelstück gehören {unit/in} beide Nachbarfelder oder keines, und kein Schiff ist länger als {ship/der}.
    Wie man die Randzahl {count} damit auch erreicht, {targets/in} ergibt sich immer dasselbe.

full-length:
  name: Volle Länge
  look: Vergleiche das Schiff {square/in} mit den Schiffen, die noch fehlen.
  why: Es fehlt kein Schiff mehr, das länger ist als {ship/der}. Dieses hier ist also vollständig, und ringsum ist Wasser.
only-place:
  name: Einziger Platz
  look: Suche Platz für {ship/einen}.
  why: >-
    Es fehlt noch {ship/ein}. Wasser, andere Schiffe und die Randzahlen lassen dafür nur einen Platz: von {square} bis {square2}.
    Ringsum ist Wasser.
  why-one: "Es fehlt noch {ship/ein}. Wasser und andere Schiffe lassen dafür nur einen Platz: {square}. Ringsum ist Wasser."
only-ship:
  name: Einziges Schiff
  look: Überlege, welches der fehlenden Schiffe {square/in} liegen könnte.
  why: Von den fehlenden Schiffen kann {square/in} nur {ship/ein} liegen, und nur auf eine Weise. Ringsum ist Wasser.
must-grow:
  name: Ein Schiff muss wachsen
  look: Überlege, welches der fehlenden Schiffe {square/in} liegen könnte.
  why: Das Schiff {square/in} ist eines der fehlenden. Welches es auch ist und wie es auch liegt, es bedeckt außerdem immer {targets/akk}.
overlap:
  name: Überschneidung
  look: Suche Platz für {ship/einen}.
  why: Es fehlt noch {ship/ein}. Platz dafür ist nur auf den hervorgehobenen Feldern, und das Schiff bedeckt in jeder Lage {targets/akk}.
clearance:
  name: Abstand
  look: Überlege, welches der fehlenden Schiffe {square/in} liegen könnte.
  why: >-
    Das Schiff {square/in} ist eines der fehlenden. Welches es auch ist und wie es auch liegt, es grenzt immer an
    {targets/akk}. Schiffe berühren sich aber nie.
crowded:
  name: Immer längsseits
  look: Suche Platz für {ship/einen}.
  why: >-
    Es fehlt noch {ship/ein}. Platz dafür ist nur auf den hervorgehobenen Feldern, und in jeder Lage grenzt das Schiff an
    {targets/akk}. Schiffe berühren sich aber nie.
no-room:
  name: Kein Platz
  look: Vergleiche die kleinsten Lücken mit den Schiffen, die noch fehlen.
  why: >-
    Alle Schiffe, die kürzer sind als {ship/der}, sind gefunden. Für die übrigen ist {targets/in} kein Platz:
    Wasser, andere Schiffe und die Randzahlen lassen es nicht zu.

what-if:
  name: Was wäre, wenn
  look: "Probiere im Kopf eine Markierung {square/in} aus und sieh, wohin das führt."
  why: "Das ist unmöglich, also gilt {square/in} das Gegenteil."
link:
  suppose-ship:
    why: "Angenommen, {square/in} liegt ein Schiff."
  suppose-water:
    why: "Angenommen, {square/in} ist Wasser."
  corners:
    why: "Kein Schiff darf {square/akk} über Eck berühren."
  count-met:
    why: "Dann liegen {unit/in} so viele Schiffsfelder, wie die Randzahl verlangt."
  count-filled:
    why: "Dann bleibt {unit/in} gerade genug Platz für die Randzahl {count}."
  touch:
    why: "Dann berühren sich aber zwei Schiffe, und zwar {squares/in}."
  count-passed:
    why: "Dann liegen aber {unit/in} mehr Schiffsfelder, als die Randzahl {count} erlaubt."
  out-of-reach:
    why: "Dann bleibt aber {unit/in} zu wenig Platz für die Randzahl {count}."
  middle-blocked:
    why: "Dann hat aber das Mittelstück {square/in} weder waagerecht noch senkrecht Platz für sein Schiff."
  too-long:
    why: "Dann ist aber das Schiff {squares/in} länger als {ship/der}, und so eines gibt es nicht."
  too-many:
    why: "Dann gibt es aber {ship/einen} zu viel. Sieh dir {squares/akk} an."
  no-place:
    why: "Dann fehlt aber noch {ship/ein}, und dafür ist nirgends Platz."
  no-ship:
    why: "Dann kann aber keines der fehlenden Schiffe {square/in} liegen."
