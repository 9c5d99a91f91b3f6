course:
  start: Kurs beginnen
  go-on: "Weiter mit: {lesson}"
  tally: "{done} von {count} Lektionen geschafft"
  done: Geschafft
  begun: Begonnen
  none: Die Lektionen erscheinen mit den ersten Rätseln.

family:
  digits: Ziffern
  fleet: Die Flotte
  linked: Schiffe mit Aufschrift
  killer: Käfige
  sandwich: Sandwich-Summen

rules:
  stage: Die Regeln
  figure: Ein gelöstes Rätsel
  caption: Prüfe eine Zeile und eine Spalte anhand der Regeln. Löse dann drei Rätsel zu Ende, die fast fertig sind.

lesson:
  title: "Lektion: {lesson}"
  course: Lektionen
  example: Ein Beispiel
  practise: Selbst versuchen
  next: "Nächste Lektion: {lesson}"
  all: Alle Lektionen
  boards: Ganze Rätsel, in denen das vorkommt
  position: "{number} von {count}"
  next-position: Nächste Stellung
  back: Die Idee
  no-script: Die Übungsstellungen brauchen JavaScript.
  link: "Üben: {lesson}"

practice:
  again: Noch einmal üben
  go-on: Weiter üben
  finish-digits: Wähle jedes leere Feld und trage ein, was dort fehlt.
  finish-fleet: Markiere mit „{ship}“ die letzten Schiffsfelder.
  find-digit: Finde ein Feld, das diese Technik festlegt, und fülle es aus.
  find-after: Finde heraus, was diese Technik ausschließt. Fülle dann das Feld aus, das daraus folgt.
  find-fleet: Markiere mit „{ship}“ oder „{miss}“ die Felder, die diese Technik festlegt.
  find-both: Trage die Ziffern ein und markiere die Felder, die diese Technik festlegt.
  from-there: Mach von dort aus weiter.
  follows: Ja, das folgt.
  more: Ja, das folgt. Derselbe Schritt ergibt noch {count} Einträge.
  more-one: Ja, das folgt. Derselbe Schritt ergibt noch 1 Eintrag.
  passed: Ja, das folgt.
  finished: Das Rätsel ist gelöst.
  done: Diese Lektion ist geschafft.
  wrong-digit: "Das folgt nicht: {digit} passt nicht in dieses Feld."
  wrong-ship: "Das folgt nicht: Dort liegt kein Schiff."
  wrong-water: "Das folgt nicht: Das Feld muss kein Wasser sein."
  other: "Das folgt auch, aber mit einer anderen Technik: {technique}."
  not-yet: Das stimmt zwar, folgt mit dieser Technik aber noch nicht.
  aside: Das stimmt für dieses Feld, ist aber nicht der gesuchte Schritt.
  settled: Dieses Feld steht schon fest.

idea:
  digits:
    hidden-single: Jede Zeile, jede Spalte und jeder Block braucht jede Ziffer einmal. Wähle eine Ziffer, die dort noch fehlt, und streiche jedes leere Feld, das dieselbe Ziffer schon anderswo sieht. Bleibt nur ein Feld übrig, gehört sie dorthin.
    naked-single: Gehe von einem Feld aus, nicht von einer Ziffer. Streiche jede Ziffer, die schon in seiner Zeile, seiner Spalte oder seinem Block steht. Bleibt nur eine übrig, trage sie ein. Versuche es dort, wo sich volle Reihen kreuzen.
    pointing: "Ab hier helfen Notizen: die Ziffern, die in ein Feld noch passen. Liegen alle Plätze einer Ziffer in einem Block auf einer Reihe, bekommt die Reihe ihre Ziffer in diesem Block. Streiche sie im Rest der Reihe, und ein einfacherer Schritt folgt."
    claiming: Das ist das Gegenstück zu den zeigenden Kandidaten. Liegen alle Plätze einer Ziffer in einer Reihe im selben Block, bekommt der Block seine Ziffer auf dieser Reihe. Streiche sie im Rest des Blocks.
    naked-pair: "Suche in einer Zeile, einer Spalte oder einem Block zwei Felder mit denselben zwei Notizen und keiner weiteren. Eines bekommt die erste Ziffer, das andere die zweite. Welches welche, ist egal: In kein anderes Feld dort passt eine der beiden."
    hidden-pair: Suche in einer Zeile, einer Spalte oder einem Block zwei Ziffern, die nur in dieselben zwei Felder passen. Sie brauchen beide Felder, also streiche dort alle anderen Notizen.
    naked-triple: Drei Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur drei Ziffern, etwa 12, 23 und 13. Sie verbrauchen alle drei, also entfallen diese in den übrigen Feldern dort. Kein Feld muss alle drei haben.
    hidden-triple: Drei Ziffern einer Zeile, einer Spalte oder eines Blocks passen nur in dieselben drei Felder. Sie füllen diese Felder, also streiche dort alle anderen Notizen. Zähle die Plätze jeder Ziffer und vergleiche die mit zwei oder drei.
    leftovers: Einige ganze Zeilen enthalten dieselben Ziffern wie ebenso viele Gebiete. Die Felder, die hinausragen, enthalten also dieselben Ziffern wie die, die hineinragen. Was in die eine Gruppe nicht passt, entfällt auch in der anderen. Für Spalten gilt dasselbe.
    x-wing: Verfolge eine Ziffer. Hat sie in zwei Zeilen nur je zwei Plätze, und liegen diese in denselben zwei Spalten, besetzt sie gegenüberliegende Ecken des Rechtecks. Beide Spalten sind damit versorgt, also streiche sie in deren Rest. Zeilen und Spalten dürfen die Rollen tauschen.
    skyscraper: Finde zwei Reihen, in denen eine Ziffer nur je zwei Plätze hat, von denen je einer auf derselben Querreihe liegt. Diese beiden können sie nicht zugleich enthalten, also steht sie an mindestens einem der anderen Enden. Streiche sie in jedem Feld, das mit beiden Enden eine Zeile, eine Spalte oder einen Block teilt.
    xy-wing: Zwei Felder sehen einander, wenn sie eine Zeile, eine Spalte oder einen Block teilen. Finde ein Feld mit zwei Notizen, etwa 12, das eines mit 13 und eines mit 23 sieht. Was es auch bekommt, eines der beiden wird zur 3. Kein Feld, das beide sieht, kann also 3 sein.
    xyz-wing: "Das ist ein XY-Wing, dessen mittleres Feld auch die dritte Ziffer hat: 123 sieht 13 und 23. Eines der drei Felder muss die 3 sein. Kein Feld, das alle drei sieht, kann also 3 sein."
    swordfish: Das ist ein X-Wing mit drei Reihen. Liegen die Plätze einer Ziffer in drei Zeilen alle in denselben drei Spalten, versorgen diese Zeilen alle drei Spalten. Streiche die Ziffer in deren Rest. Eine Zeile darf zwei der Plätze haben oder alle drei.
    colouring: Hat eine Ziffer in einer Zeile, einer Spalte oder einem Block nur zwei Plätze, steht sie auf genau einem. Verbinde solche Paare zu einer Kette und färbe ihre Felder abwechselnd. Eine Farbe ist durchweg die Ziffer, also entfällt sie in jedem Feld, das beide Farben sieht.
    chain: "Angenommen, ein Kandidat steht nicht in seinem Feld. Das erzwingt anderswo eine Ziffer, die eine weitere ausschließt, und so fort. Endet die Kette mit einer erzwungenen Ziffer, stimmt entweder sie oder die erste. Streiche jeden Kandidaten, den beide ausschließen würden."
    what-if: "Wähle ein Feld mit wenigen Kandidaten und trage einen mit Bleistift ein. Folge den Zügen, die er erzwingt. Bleibt dabei ein Feld ohne Ziffer oder eine Ziffer ohne Platz, war der Kandidat falsch und wird gestrichen."
  fleet:
    empty-line: Die Randzahl einer Reihe sagt, wie viele ihrer Felder zu Schiffen gehören. Bei einer 0 ist die ganze Reihe Wasser, also fang dort an.
    corners: Schiffe sind gerade und berühren sich nie, auch nicht über Eck. Die vier diagonalen Nachbarn eines Schiffsfelds sind also immer Wasser. Markiere sie sofort, noch bevor du weißt, wie das Schiff liegt.
    count-met: Hat eine Reihe so viele Schiffsfelder, wie ihre Randzahl verlangt, ist der Rest Wasser. Prüfe Zeile und Spalte jedes neuen Schiffsfelds.
    count-filled: Zähle die Felder einer Reihe, die kein Wasser sind. Sind es genau so viele, wie die Randzahl verlangt, gehören alle zu Schiffen. Deshalb findest du Schiffe, indem du Wasser markierst.
    submarine: Ein Kreis ist ein ganzes Schiff von einem Feld Länge. Nichts darf es berühren, also sind alle Felder ringsum Wasser.
    end: Eine Form mit einer geraden Seite ist das Ende eines Schiffs. An der geraden Seite geht es um mindestens ein Feld weiter, und die übrigen Felder ringsum sind Wasser.
    middle: Ein Quadrat ist das Mittelstück eines Schiffs, das auf zwei gegenüberliegenden Seiten weitergeht. Versperren Wasser oder der Rand eine Seite, liegt das Schiff in der anderen Richtung.
    spare-square: Finde eine Reihe mit genau einem offenen Feld mehr, als sie braucht. Von je zwei ihrer offenen Felder gehört dann mindestens eines zu einem Schiff. Ein Feld neben der Reihe, das zwei davon an seinen Ecken hat, ist also Wasser.
    long-run: Keine Folge von Schiffsfeldern darf länger sein als das längste Schiff. Würde ein weiteres Feld eine Folge darüber hinaus verlängern oder zwei so verbinden, ist es Wasser.
    line-ways: Eine Reihe mit hoher Randzahl lässt sich nur auf wenige Arten füllen, denn keine Folge darf länger sein als das längste Schiff. Gehe sie durch. Was in allen Schiff ist, ist Schiff, und was in allen Wasser ist, ist Wasser.
    line-sides: Gehe die Möglichkeiten einer fast vollen Reihe durch, aber achte auf die beiden Nachbarreihen. Ein Feld dort, das in jedem Fall ein Schiffsfeld an einer Ecke hat, ist Wasser.
    line-middle: Ein Mittelstück belegt in einer Reihe beide Nachbarn oder keinen. Die Reihe bekommt dadurch also zwei weitere Schiffsfelder oder keines. Prüfe beides an ihrer Randzahl und behalte, was gelten muss.
    full-length: "Jetzt kommt die Flottenliste ins Spiel: Hake die gefundenen Schiffe ab. Eine Folge, die so lang ist wie das längste fehlende Schiff, kann nicht wachsen. Setze Wasser an beide Enden."
    only-place: Nimm das längste fehlende Schiff und suche Platz dafür. Es braucht eine freie Strecke in einer Reihe, deren Randzahl hoch genug ist. Gibt es nur einen solchen Platz, liegt es dort.
    only-ship: Jedes unfertige Schiffsfeld gehört zu einem der fehlenden Schiffe. Lege jedes davon darüber, waagerecht und senkrecht. Passt nur eines, und nur auf eine Art, markiere das ganze Schiff.
    must-grow: Sind alle Schiffe einer Länge gefunden, muss eine Folge dieser Länge Teil eines längeren sein. Lege jedes fehlende Schiff darüber. Ein Feld, das alle bedecken, ist Schiff.
    overlap: Einem fehlenden Schiff bleiben manchmal wenige Plätze, die sich überschneiden. Schiebe es von einem Ende der Lücke zum anderen. Die Felder, die es dabei immer bedeckt, sind Schiff.
    clearance: Lege jedes fehlende Schiff über ein unfertiges Schiffsfeld und denke dir das Wasser ringsum dazu. Ein Feld, das in jedem Fall neben dem Schiff liegt, ist Wasser.
    crowded: Gehe die wenigen Plätze durch, die einem fehlenden Schiff bleiben. Ein Feld, das es auf jedem davon berühren würde, ist Wasser, auch wenn du noch nicht weißt, wo das Schiff liegt.
    no-room: Sind alle kurzen Schiffe gefunden, nützen kleine Lücken den übrigen nichts. Ein Feld, das kein fehlendes Schiff bedecken kann, ist Wasser.
    what-if: "Markiere ein Feld mit Bleistift als Schiff oder als Wasser und folge den Zügen, die das erzwingt. Widersprechen sie einer Randzahl oder der Flotte, muss das Feld das Gegenteil sein."
  linked:
    only-place: Ein Schiff liegt dort, wo die Ziffern seiner Aufschrift ins Gitter passen, vorwärts oder rückwärts, und nie auf einer Vorgabe. Lange Aufschriften passen an wenige Stellen. Bleibt nur eine, markiere das Schiff dort.
    one-way: Weißt du, wo ein Schiff liegt, liefert seine Aufschrift Ziffern. Prüfe sie vorwärts und rückwärts an Zeilen, Spalten und Blöcken. Trage ein, was für jede passende Leserichtung gilt.
    only-label: Gehe von einem sicheren Schiffsfeld aus. Lege jede Aufschrift der Flottenliste darüber. Passt nur eine, und nur an einer Stelle, hast du das Schiff und seine Ziffern.
    label-overlap: "Bleiben einer Aufschrift wenige Plätze, vergleiche sie. Worin alle übereinstimmen, das ist sicher: ein Schiffsfeld, ein Wasserfeld oder eine Ziffer."
    square-overlap: "Über ein Schiffsfeld passen manchmal noch mehrere Aufschriften. Probiere jede in beiden Richtungen und behalte, worin alle übereinstimmen: mehr Schiff, Wasser oder eine Ziffer."
    no-label: Ein Feld kann nur Schiff sein, wenn ein fehlendes Schiff es mit passenden Ziffern bedecken kann. Passt keine Aufschrift, weder waagerecht noch senkrecht, ist es Wasser.
    label-digits: Bedeckt ein Schiff ein Feld in jeder Lage, bekommt das Feld eine Ziffer seiner Aufschrift. Sieh nach, welche Ziffern das Schiff dorthin bringen kann, und streiche die übrigen.
    square-digits: In einem Schiffsfeld kann nur eine Ziffer stehen, die ein fehlendes Schiff dorthin bringen könnte. Gehe die passenden Aufschriften durch und streiche alle anderen Ziffern.
    shadow: Verfolge eine Ziffer einer Aufschrift über alle Plätze, an die ihr Schiff passt. Ein Feld, das mit ihr in jedem Fall eine Zeile, eine Spalte oder einen Block teilt, kann sie nicht enthalten.
  killer:
    last-square: Die Ziffern eines Käfigs ergeben die Summe in seiner Ecke. Ist nur noch ein Feld leer, ziehe die anderen von der Summe ab. In einem Käfig aus einem Feld steht einfach die Summe.
    one-set: In einem Käfig wiederholt sich keine Ziffer, also lässt sich eine sehr kleine oder sehr große Summe nur auf eine Art bilden. In zwei Feldern ist 3 gleich 1+2 und 4 gleich 1+3. Streiche dort alle anderen Ziffern und sieh, was bleibt.
    innie: Im 9×9-Gitter ergibt jede Zeile, jede Spalte und jeder Block 45. Füllen ganze Käfige einen solchen Bereich bis auf ein Feld, steht dort 45 minus ihre Summen. Mit zwei oder drei zusammen geht es auch, dann mit 90 oder 135.
    outie: "Addiere die Käfige, die eine Zeile, eine Spalte oder einen Block bedecken. Ragt nur ein Feld hinaus, steht dort der Überschuss: im 9×9-Gitter ihre Summe minus 45."
    sets: Schreibe die Kombinationen auf, die die Summe eines Käfigs ergeben. Streiche jede mit einer Ziffer, die nicht mehr in den Käfig passt. Eine Ziffer, die in keiner der übrigen vorkommt, entfällt.
    needed-digit: Eine Ziffer, die in jeder verbleibenden Kombination eines Käfigs vorkommt, muss irgendwo in ihm stehen. Passt sie nur in eines seiner Felder, gehört sie dorthin.
    partners: Setze probeweise eine Ziffer in ein Feld eines Käfigs und frage, was die anderen Felder dann bräuchten. Können sie den Rest der Summe nicht bilden, streiche die Ziffer.
    pointing: Eine Ziffer, die ein Käfig braucht, ist so gut wie gesetzt. Ein Feld außerhalb, das mit all ihren Plätzen im Käfig eine Zeile, eine Spalte oder einen Block teilt, kann sie nicht enthalten.
    claiming: Liegen alle Plätze einer Ziffer in einer Zeile, einer Spalte oder einem Block im selben Käfig, muss er sie enthalten. Streiche seine Kombinationen, in denen sie fehlt.
    innies: Lassen ganze Käfige einige Felder einer Zeile, einer Spalte oder eines Blocks übrig, kennst du deren Summe. Behandle sie wie einen weiteren Käfig. Darin darf sich eine Ziffer wiederholen, wenn die Felder einander nicht sehen.
    outies: Ragen die Käfige, die eine Zeile, eine Spalte oder einen Block bedecken, um einige Felder hinaus, kennst du deren Summe. Behandle sie wie einen weiteren Käfig und streiche die Ziffern, mit denen sie nicht aufgeht.
    difference: Manchmal ragen Felder sowohl hinein als auch hinaus. Die Käfigsummen verraten dann, um wie viel die eine Gruppe die andere übertrifft. Ein großer Unterschied erzwingt hohe Ziffern auf der einen Seite und niedrige auf der anderen.
    blocking: Zwei Käfige in einer Zeile, einer Spalte oder einem Block konkurrieren um Ziffern. Verdirbt eine Kombination des einen alle des anderen, streiche sie. Neben einer 5 aus zwei Feldern, also 1+4 oder 2+3, kann kein Käfig zugleich 1 und 2 enthalten.
  sandwich:
    last-square: Die Enden des Sandwichs einer Reihe sind ihre 1 und ihre größte Ziffer, dazwischen liegt die Füllung. Stehen beide Enden fest und ist nur ein Feld der Füllung leer, ziehe die anderen von der Summe der Reihe ab.
    one-length: Manche Summen legen die Länge der Lücke zwischen den Enden fest. Bei 0 sind die Enden Nachbarn, bei 2, 3 oder 4 liegt ein Feld dazwischen. Ein Feld kann kein Ende sein, wenn das andere Ende dann keinen Platz hätte.
    second-end: Ist ein Ende des Sandwichs bekannt, gehe von dort in beide Richtungen und addiere unterwegs. Das andere Ende kann nur dort stehen, wo die Felder dazwischen die Summe ergeben können.
    no-end: Eine große Summe braucht eine lange Lücke, also liegen ihre Enden nicht nahe der Mitte der Reihe. Probiere jedes Feld als Ende. Ergibt kein Platz für das andere Ende die Summe, markiere das Feld als unmöglich.
    sure-end: Gehe die Lagen durch, die dem Sandwich einer Reihe bleiben. Haben alle ein Ende auf demselben Feld, steht dort die 1 oder die größte Ziffer. Welche, verraten oft seine anderen Reihen.
    two-ends: "Jede Zeile, jede Spalte und jeder Block hat genau zwei Enden: die 1 und die größte Ziffer. Kommen nur zwei Felder als Enden infrage, steht dort nichts anderes. Sind zwei sicher Enden, ist dort kein weiteres Feld eines."
    filling: "Stehen beide Enden fest, ist die Füllung wie ein Käfig: eine Anzahl Felder mit bekannter Summe. Schreibe die Kombinationen dafür auf, ohne die 1 und die größte Ziffer, und streiche den Rest."
    outside: Im 9×9-Gitter ergeben die Ziffern 2 bis 8 zusammen 35. Die Felder außerhalb eines Sandwichs ergeben also 35 minus seine Summe. Eine große Summe innen ist eine kleine außen, mit wenigen Kombinationen.
    unfillable: Eine Lücke kann die richtige Länge haben und doch unmöglich sein, wenn ihre Felder keine Ziffern mit dieser Summe aufnehmen können. Prüfe jede Lücke an den Notizen und streiche die Enden derer, die scheitern.
    always-inside: Manche Felder liegen im Sandwich, wo auch immer seine Enden stehen. In sie passen nur Ziffern einer Füllung, die die Summe ergibt, also streiche dort den Rest.
    arrangements: Bleiben einem Sandwich nur wenige Lagen, fülle die ganze Reihe auf jede mögliche Weise, innen wie außen. Eine Ziffer, die nie auf einem bestimmten Feld landet, entfällt dort.
