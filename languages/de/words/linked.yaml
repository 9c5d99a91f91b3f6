only-place:
  name: Einziger Platz für eine Aufschrift
  look: Suche Platz für die Schiffe mit der Aufschrift {label}.
  look-one: Suche Platz für {ship/den} {label}.
  why: >-
    Gesucht sind {count} Schiffe mit der Aufschrift {label}, und es gibt genau {count} Stellen, an denen ihre Ziffern passen
    und ein Schiff liegen kann. Ringsum ist jeweils Wasser.
  why-one: >-
    Es gibt nur eine Stelle, an der {ship/der} {label} Platz hat und die Ziffern passen. Dort liegt das Schiff,
    und ringsum ist Wasser.
one-way:
  name: Eine Aufschrift lesen
  look: Finde heraus, wo die Schiffe mit der Aufschrift {label} liegen und in welcher Richtung.
  look-one: Finde heraus, wo {ship/der} {label} liegt und in welcher Richtung.
  why: Die Schiffe mit der Aufschrift {label} können nur hier liegen und bringen ihre Ziffern mit.
  why-one: >-
    {ship/der} {label} kann nur hier liegen. Probiere beide Richtungen: Soweit sie passen, ergibt sich {targets/in} dasselbe.
only-label:
  name: Einzige Aufschrift
  look: Überlege, welches Schiff der Flotte {square/in} liegen könnte.
  why: "{square/in} kann nur {ship/der} {label} liegen, und nur auf eine Weise. Das Schiff bringt seine Ziffern mit, und ringsum ist Wasser."

label-overlap:
  name: Überschneidung einer Aufschrift
  look: Suche die Plätze, die für {ship/den} {label} bleiben.
  why: >-
    {ship/der} {label} passt nur auf die hervorgehobenen Felder. Was das Schiff immer bedeckt, ist ein Schiffsfeld; was es
    immer berührt, ist Wasser; und eine Ziffer, die immer im selben Feld landet, gehört dorthin.
square-overlap:
  name: Bei jeder Aufschrift gleich
  look: Probiere jedes Schiff der Flotte {square/in} aus.
  why: >-
    Eines der Schiffe liegt {square/in}. Probiere alle, die passen, in beiden Richtungen: Was alle bedecken, ist ein
    Schiffsfeld; was alle berühren, ist Wasser; und eine Ziffer, die immer im selben Feld landet, gehört dorthin.

no-label:
  name: Keine Aufschrift passt
  look: Probiere die Ziffern der fehlenden Schiffe {unit/in} aus.
  why: Kein fehlendes Schiff kann mit passenden Ziffern {targets/in} liegen, weder waagerecht noch senkrecht, weder vorwärts noch rückwärts.
label-digits:
  name: Die Ziffern einer Aufschrift
  look: Suche die Plätze, die für {ship/den} {label} bleiben.
  why: In jeder Lage bedeckt {ship/der} {label} {targets/akk} und bringt keine der Ziffern {digits} dorthin.
  why-one: In jeder Lage bedeckt {ship/der} {label} {targets/akk} und bringt nie die {digit} dorthin.
square-digits:
  name: Ziffern für ein Schiffsfeld
  look: Überlege, welche Ziffern die Schiffe der Flotte in {square/akk} bringen könnten.
  why: "{square/in} liegt ein Schiff, und kein Schiff der Flotte kann eine der Ziffern {digits} dorthin bringen."
  why-one: "{square/in} liegt ein Schiff, und kein Schiff der Flotte kann die {digit} dorthin bringen."

shadow:
  name: Der Schatten einer Aufschrift
  look: Gehe alle Plätze für {ship/den} {label} durch und achte darauf, wo die {digit} landet.
  why: >-
    Wo {ship/der} {label} auch liegt, die {digit} der Aufschrift sieht über Zeile, Spalte oder Block immer {targets/akk}.
    Dort scheidet die {digit} also aus.
