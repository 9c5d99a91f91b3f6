page:
  notes: Notizen
  ship: Schiff
  miss: Wasser
  erase: Löschen
  undo: Rückgängig
  redo: Wiederholen
  hint: Tipp
  check: Prüfen
  close-hint: Schließen
  pause: Pause # same
  paused: Pausiert
  resume: Weiter
  time: Zeit
  digits: Ziffern
  new-game: Neues Spiel
  levels: Stufen
  restart: Von vorn
  solve: Auflösen
  next: Nächstes Rätsel
  again: Noch einmal
  checking: Falsche Ziffern sofort zeigen
  rules: Die Regeln
  more-rules: Die Regeln mit einem Beispiel lesen
  series: "Alle Rätsel: {series}"
  download: SVG herunterladen
  print: Drucken
  report: Problem melden
  no-script: Zum Spielen ist hier JavaScript nötig. Ausdrucken kannst du das Rätsel trotzdem.
  help: Bedienung und Tasten

game:
  board: Gitter
  mistakes: "Fehler: {count}"
  place: Zeile {row}, Spalte {column}
  row: Zeile {number}
  column: Spalte {number}
  keys: Die Tasten
  cancel: Abbrechen
  close: Schließen
  own-page: Für eine Serie auf der Seite des Rätsels spielen
  all-today: Alle Rätsel von heute

  # One line of a phone: about 45 letters.
  goal:
    any: Fülle das Gitter nach den Regeln unten.
    sudoku: 1–{highest} je einmal pro Zeile, Spalte und Block.
    battleship-sudoku: Löse das Sudoku und finde die Schiffe.
    linked: Löse das Sudoku, finde Schiffe samt Ziffern.
    battleships: Finde die Schiffe, passend zu den Randzahlen.
    jigsaw: 1–{highest} je einmal pro Zeile, Spalte und Gebiet.
    diagonal: Löse das Sudoku, samt beiden Diagonalen.
    killer: Löse das Sudoku, passend zu den Käfigsummen.
    sandwich: Ein Sudoku mit Summen zwischen {low} und {high}.

  tool:
    tools: Extras
    several: Mehrere wählen
    # \u00AD lets a word break on its narrow button.
    corner: "Eck\u00ADnotizen"
    centre: "Mittel\u00ADnotizen"
    fill-notes: Alle Notizen
    digit-first: Ziffer zuerst
    colour: Farbe
    trial: Probe
    keep-trial: Behalten
    drop-trial: Verwerfen
    sums: Summen
    not-end: Nicht {low}/{high}

  colour:
    1: orange gestreift
    2: blau gepunktet
    3: grün quergestreift
    4: lila längsgestreift
    5: gelb kariert
    6: einfarbig grau

  sums:
    select: Wähle ein Feld, um die Kombinationen seines Käfigs zu sehen.
    sets: "{sum} in {count} Feldern: {sets}."
    sets-one: "{sum} in 1 Feld: {sets}."
    none: Mit den Ziffern in diesem Käfig ergibt keine Kombination {sum}.

  guide:
    start: Zeig’s mir
    skip: Überspringen
    again: Einführung an diesem Rätsel
    failed: Die Einführung ließ sich nicht laden. Prüfe die Verbindung.

  square:
    label: "{place}: {contents}"
    empty: leer
    given: "{digit}, vorgegeben"
    wrong: "{digit}, falsch"
    clash: "{digit}, doppelt"
    trial: "{what}, auf Probe"
    notes: Notizen {notes}
    corner: Ecknotizen {notes}
    not-end: weder {low} noch {high}
    ship: Schiff
    water: Wasser
    shown-ship: Schiff, vorgegeben
    shown-water: Wasser, vorgegeben
    shown-submarine: Schiff aus einem Feld, vorgegeben
    shown-left: linkes Ende eines Schiffs, vorgegeben
    shown-right: rechtes Ende eines Schiffs, vorgegeben
    shown-top: oberes Ende eines Schiffs, vorgegeben
    shown-bottom: unteres Ende eines Schiffs, vorgegeben
    shown-middle: Mittelstück eines Schiffs, vorgegeben

  count:
    title: Den Rest dieser Reihe mit Wasser füllen
    open: "{line}: {marked} von {total} markiert"
    met: "{line}: {marked} von {total} markiert, erfüllt"
    over: "{line}: {marked} von {total} markiert, zu viele"

  fleet:
    title: Flotte
    ship: Schiff aus {count} Feldern
    ship-one: Schiff aus 1 Feld
    numbered: Schiff {digits}
    found: "{ship}, gefunden"
    missing: "{ship}, noch gesucht"

  said:
    select: Wähle zuerst ein Feld.
    flooded: "{line} mit Wasser gefüllt."
    undo: Zurückgenommen, {count} Felder. {square}
    undo-one: Zurückgenommen. {square}
    redo: Wiederholt, {count} Felder. {square}
    redo-one: Wiederholt. {square}
    mode-digits: Du trägst Ziffern ein.
    mode-notes: Du machst Notizen.
    mode-ship: Du markierst Schiffe.
    mode-miss: Du markierst Wasser.
    mode-corner: Du machst Ecknotizen.
    mode-colour: Du färbst Felder.
    mode-not-end: Du markierst, wo weder {low} noch {high} steht.
    back-to-digits: Zu den Ziffern mit „{button}“.
    back-to-ships: Zu den Schiffen mit „{button}“.
    selecting: Tippe oder ziehe, um mehrere Felder zu wählen.
    several: "{count} Felder. {square}"
    digit-first: Wähle eine Ziffer, dann ihre Felder.
    holding: Tippe auf die Felder für die {digit}.
    filled: Jedes leere Feld hat jetzt alle seine Kandidaten.
    trial: Züge auf Probe.
    trial-open: Behalte oder verwirf erst diese Probe.
    trial-kept: Die Züge der Probe bleiben.
    trial-dropped: Die Züge der Probe sind zurückgenommen.

  lesson:
    look: Wo suchen?
    after-look: Warum?
    why: Warum
    reason: Warum, {number} von {total}
    after-reason: Und dann?
    after-why: Zug machen
    move: Der Zug
    after-move: Noch ein Tipp
    back: Zurück
    loading: Die nächsten Tipps werden geladen …
    failed: Die nächsten Tipps sind nicht erreichbar. Prüfe die Verbindung und versuche es noch einmal.
    none: Keine Tipps mehr
    run-out: Hier enden die Tipps. Ab jetzt verlangt das Rätsel Techniken, die sie nicht erklären. Alles, was du eingetragen hast, stimmt.

  move:
    digit: "In {place} steht die {digit}."
    digits: "In {count} Feldern steht die {digit}."
    ship: "Das Feld in {place} gehört zu einem Schiff."
    ships: "{count} weitere Felder gehören zu Schiffen."
    water: "In {place} ist Wasser."
    waters: "{count} weitere Felder sind Wasser."

  slip:
    title: Erst einen Fehler beheben
    digit: Die {digit} in {place} ist falsch.
    ship: In {place} liegt kein Schiff.
    water: In {place} ist kein Wasser.
    others: Es gibt noch {count} weitere Fehler.
    others-one: Es gibt noch einen weiteren Fehler.
    mend: Entfernen
    mended: Eintrag in {place} entfernt.

  status:
    solved: Gelöst
    score: in {time}, mit {mistakes} und {hints}.
    score-fleet: in {time}, mit {hints}.
    mistakes: "{count} Fehlern"
    mistakes-one: 1 Fehler
    hints: "{count} Tipps"
    hints-one: 1 Tipp
    best: Deine Bestzeit ist {time}.
    revealed: Die Lösung
    no-win: steht im Gitter. Das Rätsel zählt nicht als gelöst.
    finished: Fertig
    seen: nach einem Blick in die Lösung. Das Rätsel zählt daher nicht als gelöst.
    no-win-ahead: Die Lösung wurde schon gezeigt. Das Rätsel zählt daher nicht als gelöst.
    all-right: Bis jetzt stimmt alles.
    wrong-marks: "{count} Markierungen für Schiff oder Wasser sind falsch."
    wrong-marks-one: Eine Markierung für Schiff oder Wasser ist falsch.
    right: Bis jetzt stimmt jede Ziffer.
    wrong: "{count} Ziffern sind falsch."
    wrong-one: Eine Ziffer ist falsch.
    full: Das Gitter ist voll, aber etwas stimmt nicht. Ein Tipp zeigt dir, wo.
    fleet-left: Die Ziffern sind fertig. Finde jetzt den Rest der Flotte.
    refused: Dieser Browser speichert deinen Spielstand nicht. Spielen kannst du trotzdem.
    newer: Eine neuere Version dieser Website hat das Rätsel gespeichert, daher gehen Züge hier verloren. Lade die Seite neu.

  ask:
    solve:
      question: Die Lösung zeigen?
      detail: Das füllt das ganze Gitter und hält die Uhr an. Das Rätsel zählt dann nicht als gelöst, auch nicht im zweiten Anlauf.
      "yes": Ja, auflösen
    restart:
      question: Dieses Rätsel von vorn beginnen?
      detail: Das löscht deine Züge und stellt die Uhr zurück. Eine Bestzeit bleibt erhalten.
      "yes": Ja, von vorn
    none-left: Auf der Stufe {level} gibt es keine neuen Rätsel mehr
    last-new: Dies ist das einzige neue Rätsel der Stufe {level}
    untouched: Du hast es noch nicht begonnen. Spiele es oder wähle eine andere Stufe.
    not-yet:
      question: Noch keine Rätsel der Stufe {level}
      detail: Das erste kommt noch. Schau an einem anderen Tag wieder vorbei.
    only-this:
      detail: Bisher gibt es nur dieses. Ein Neustart löscht deine Züge und stellt die Uhr zurück.
      "yes": Noch einmal spielen
    unfinished:
      detail: Eines hast du begonnen und noch nicht beendet.
      "yes": Dort weitermachen
    replay:
      detail: Du kannst eines noch einmal spielen. Seine Bestzeit bleibt erhalten.
      "yes": Eines wiederholen
    offline:
      question: Die anderen Rätsel sind nicht erreichbar
      detail: Prüfe die Verbindung und versuche es noch einmal.

  help:
    digits: Wähle ein Feld, dann eine Ziffer. Drückst du sie noch einmal, verschwindet sie wieder.
    fleet: Tippe oder ziehe im Modus „Schiff“ oder „Wasser“ über die Felder. Ein Rechtsklick markiert Wasser. Tippst du auf eine Randzahl, füllt sich der Rest ihrer Reihe mit Wasser.
    tools: Unter „Extras“ kannst du mehrere Felder wählen, sie färben und Züge auf Probe machen.
    letters: Zeichen eintragen, mit Umschalt als Notiz
    # Each line is its keys, a colon, and what they do.
    arrows: "← ↑ ↓ →: Im Gitter bewegen"
    digit: "1–{highest}: Ziffer eintragen"
    note: "Umschalt+1–{highest} N: Notiz machen, Notizen ein oder aus"
    marks: "S M: Schiff, Wasser markieren"
    flood: "R C: Zeile, Spalte mit Wasser füllen"
    erase: "Entf: Löschen"
    undo: "Strg+Z Strg+Y: Rückgängig, wiederholen"
    hint: "H P: Tipp, Pause"
    check: "V: Gitter prüfen"
    not-end: "X: Feld als weder {low} noch {high} markieren"
    sums: "G: Kombinationen des gewählten Käfigs zeigen"
    several: "Umschalt+→: Mehrere wählen, wie durch Ziehen oder Strg+Klick"
    corner: "O A: Ecknotizen, alle Kandidaten eintragen"
    digit-first: "D Enter: Ziffer zuerst, Ziffer ins Feld setzen"
    colour: "K 1–6: Farbmodus, Farbe wählen"
    trial: "T Y Q: Probe beginnen, behalten, verwerfen"

# Keep a page to about 150 letters.
guide:
  next: Weiter
  close: Schließen
  rule:
    any: Die Regeln stehen unter dem Gitter. Machen wir den ersten Zug gemeinsam.
    sudoku: In jede Zeile, jede Spalte und jeden Block, wie hier hervorgehoben, gehören 1 bis {highest} je einmal. Suchen wir eine Ziffer.
    battleship-sudoku: Zwei Rätsel teilen sich dieses Gitter. Zuerst das Sudoku. In jede Zeile, jede Spalte und jeden Block gehören 1 bis {highest} je einmal.
    linked: In Zeile, Spalte und Block stehen 1 bis {highest} je einmal. Jedes unten abgebildete Schiff liegt dort, wo seine Ziffern stehen.
    battleships: Die unten abgebildeten Schiffe sind im Gitter versteckt und berühren sich nie. Jede Randzahl zählt die Schiffsfelder ihrer Reihe.
    jigsaw: In jede Zeile, jede Spalte und jedes umrandete Gebiet, wie hier hervorgehoben, gehören 1 bis {highest} je einmal.
    diagonal: In jede Zeile, jede Spalte und jeden Block gehören 1 bis {highest} je einmal, ebenso in beide markierten Diagonalen.
    killer: In Zeile, Spalte und Block stehen 1 bis {highest} je einmal. Die Ziffern eines gestrichelten Käfigs ergeben seine Zahl und wiederholen sich nicht.
    sandwich: In Zeile, Spalte und Block stehen 1 bis {highest} je einmal. Eine Randzahl ist die Summe der Ziffern zwischen der {low} und der {high} ihrer Reihe.
  select: Das gestrichelt umrandete Feld lässt sich jetzt erschließen. Wähle es aus.
  enter: Hierher gehört also die {digit}. Drücke {digit}, um sie einzutragen.
  enter-first: Hierher gehört also die {digit}. Drücke {digit} und tippe dann auf das Feld.
  fleet: Nun zu den unten abgebildeten Schiffen. Sie sind gerade und berühren sich nie. Jede Randzahl zählt die Schiffsfelder ihrer Reihe.
  shown: Die grauen Felder gehören zu Schiffen und sind als Starthilfe vorgegeben. Auch in sie gehören Ziffern.
  shown-shapes: Die hervorgehobenen Felder sind vorgegeben. Eine dunkle Form gehört zu einem Schiff, Wellen sind Wasser.
  choose-ship: Die umrandeten Felder sind also Schiffsfelder. Drücke „{button}“, um sie zu markieren.
  choose-miss: Die umrandeten Felder sind also Wasser. Drücke „{button}“, um sie zu markieren.
  mark: Tippe auf die umrandeten Felder oder ziehe darüber. Nochmaliges Tippen löscht eine Markierung.
  mark-one: Tippe auf das umrandete Feld. Nochmaliges Tippen löscht die Markierung.
  back: Drücke wieder „{button}“, um zu den Ziffern zurückzukehren.
  back-to-ships: Drücke wieder „{button}“, um zu den Schiffen zurückzukehren.
  win-ships: Zum Lösen markierst du jedes Schiffsfeld mit „{button}“. Wasser zu markieren ist nur eine Hilfe.
  sums: Drücke „{button}“, um die Kombinationen für den gewählten Käfig zu sehen.
  not-end: Drücke „{button}“, um Felder zu markieren, in die weder {low} noch {high} passt.
  last: So geht es weiter, und raten musst du nie. „{hint}“ erklärt den nächsten Schritt, „{undo}“ nimmt einen Zug zurück.

long:
  strike: Streichen
  noted: Deine Notizen zeigen jetzt, was übrig ist.
  candidates: Kandidaten {digits}
  stuck: Kein kurzer Weg
  reveal: Ein Feld aufdecken

win:
  streak: "Serie: {count} Tagesrätsel in Folge"
  streak-one: "Serie: 1 Tagesrätsel"
  today: Zum heutigen Rätsel
  next-today: "Weiter: {series}"
  needed: "Dieses Rätsel verlangte:"
  unplayed: Ein Tagesrätsel nachholen
  stats: Deine Statistik
  share: Teilen
  line: "{title}. {result} {address}"
  copied: Kopiert, bereit zum Einfügen.
  uncopied: Kopiere diese Zeile

stats:
  solved: Gelöste Rätsel
  none: Löse ein Rätsel, dann erscheinen hier deine Zeiten.
  out-of: Auf dieser Website gibt es {count} Rätsel.
  out-of-one: Auf dieser Website gibt es 1 Rätsel.
  streak: Aktuelle Serie
  longest: "Längste Serie: {streak}"
  sized: "{kind}, {size}×{size}"
  level: Stufe
  count: Gelöst
  of: "{solved} von {total}"
  best: Bestzeit
  usual: Übliche Zeit
  incomplete: Einige Rätsellisten ließen sich nicht laden, die Übersicht ist daher unvollständig. Prüfe die Verbindung.
  no-script: Deine Statistik liegt in deinem Browser. Zum Anzeigen ist JavaScript nötig.
  file:
    title: Zum Mitnehmen
    about: Sichere deinen ganzen Spielstand in einer Datei und lies sie auf einem anderen Gerät ein. Dabei bleibt von beiden das Beste erhalten.
    save: In Datei sichern
    merge: Datei einlesen
    name: raetsel-spielstand-{date}.json
    saved: "{count} Rätsel sind in der Datei gesichert."
    saved-one: 1 Rätsel ist in der Datei gesichert.
    merged: "{count} Spiele wurden ergänzt oder aktualisiert."
    merged-one: 1 Spiel wurde ergänzt oder aktualisiert.
    joined: "{count} Rätsel waren auf den Geräten verschieden bearbeitet. Dort holt „Rückgängig“ den anderen Stand wieder."
    joined-one: 1 Rätsel war auf den Geräten verschieden bearbeitet. Dort holt „Rückgängig“ den anderen Stand wieder.
    lessons: "{count} Lektionen wurden aktualisiert."
    lessons-one: 1 Lektion wurde aktualisiert.
    nothing-new: Dieses Gerät hat schon alles, was in der Datei steht.
    foreign: Das ist keine Spielstanddatei, oder sie ist unvollständig. Nichts wurde geändert.
    damaged: Die Datei ist beschädigt. Nichts wurde geändert. Sichere sie auf dem anderen Gerät noch einmal.
    newer: Die Datei stammt von einer neueren Version dieser Website. Nichts wurde geändert. Lade die Seite neu und versuche es noch einmal.
    large: Die Datei ist größer als {limit} MB und damit keine Spielstanddatei. Nichts wurde geändert.
    refused: Dieser Browser hat keinen Platz für die Datei oder erlaubt das Speichern nicht. Nichts wurde geändert.
