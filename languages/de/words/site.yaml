window-title: "{page} · {site}"
skip: Zum Inhalt springen
menu: Menü
footer: Über diese Website
contents: Auf dieser Seite
how-to-play: So geht’s
rules-of: "{kind}: die Regeln"
play-series: "{series} spielen"
boards: "{count} Rätsel"
boards-one: 1 Rätsel

home:
  play: Jetzt spielen
  news: Neuigkeiten
  all: Alle {count} Rätsel
  all-one: Zur Liste
  battle: Schiffe versenken
  battle-about: Verstecke deine Schiffe und jage die des Computers, in vier Spielstärken. Oder drucke Spielbögen aus und spiele zu zweit.
  books: Rätsel zum Ausdrucken
  books-about: Bücher und Hefte als PDF, zum Lösen mit dem Bleistift.

board:
  title: "{series}: {board}"
  description: "{board}. {summary}"
  fleet: Die gesuchten Schiffe
  by: von {author}
  title-by: "{title}, von {author}"
  credited: "{board} · {byline}"
  report-subject: Ein Problem mit dem Rätsel {id}

list:
  begun: Begonnen
  revealed: Lösung gezeigt
  solved: "Gelöst, Bestzeit {time}"
  tally: "{solved} von {count} gelöst"
  best: "Bestzeit {time}"

daily:
  menu: Täglich
  title: "{kind} des Tages"
  this: Das Rätsel des Tages
  starts: Das erste Rätsel erscheint am {date}
  play-today: Zum heutigen Rätsel
  play-latest: Zum neuesten Rätsel
  streak: "{count} Tage in Folge"
  streak-one: 1 Tag in Folge
  longest: "Längste Serie: {count}"
  archive: Archiv

today:
  all: Alle Rätsel von heute
  play: Spielen
  resume: Weiterspielen
  see: Ansehen
  latest: "Heute keines. Zuletzt: {date}"
  none: Heute gibt es kein neues Rätsel.
  done: Für heute ist alles gelöst.
  title: "{series}: heute"
  embed: Dieser Code zeigt immer das Rätsel des Tages, nach der Uhr des Besuchers, und muss nie geändert werden.
  failed: Das heutige Rätsel ließ sich nicht laden. Prüfe die Verbindung und versuche es noch einmal.

news:
  byline: "{date}, von {author}"
  more: Weitere Neuigkeiten
  older: Älter
  newer: Neuer
  moved: Diese Seite ist umgezogen.

save:
  button: Offline speichern
  progress: "Speichern: {done} von {total}"
  done: "Alle {count} Rätsel sind auf diesem Gerät gespeichert."
  done-one: Das Rätsel ist auf diesem Gerät gespeichert.
  failed: "{done} von {total} Rätseln wurden gespeichert. Prüfe Verbindung und Speicherplatz und versuche es noch einmal."
  partly: "{done} von {total} Rätseln sind auf diesem Gerät gespeichert."
  not-lasting: Es kann sein, dass dein Browser gespeicherte Rätsel und deinen Spielstand löscht. Safari tut das nach sieben Tagen ohne Besuch, es sei denn, du fügst diese Website zum Home-Bildschirm hinzu.

books:
  weekly: Wochenhefte
  books: Bücher
  earlier: Frühere Wochen
  year: Hefte aus dem Jahr {year}
  dated: "{title} · {date}"
  when:
    current: Diese Woche
    next: Nächste Woche
    later: Demnächst
    earlier: Früher
  part:
    pages: PDF herunterladen
    booklet: Heft zum Falten
    solutions: Lösungen
    cover: Umschlag

finder:
  open: Suchen
  label: Seiten und Rätsel durchsuchen
  example: Etwa „schwer 3“, „Regeln“ oder ein Datum
  today: heute, heutiges Rätsel, Rätsel des Tages, Tagesrätsel
  yesterday: gestern, gestriges Rätsel
  results: Ergebnisse
  found: "{count} Ergebnisse"
  found-one: 1 Ergebnis
  nothing: Nichts gefunden.
  failed: Die Suche ließ sich nicht laden.
  keys: ↑ ↓ wählt, Enter öffnet, Esc schließt
  close: Schließen

feed:
  link: Feed # same
  board: "{level}. {summary}"
  play: Online spielen
  booklet: Die Rätsel der Woche zum Ausdrucken.

example:
  size: "Im {size}×{size}-Gitter"
  link: "{kind}: ein Beispiel, Schritt für Schritt"
  board: Das Rätsel
  board-about: So sieht ein Rätsel zu Beginn aus. Die folgenden Schritte stammen der Reihe nach aus seinem Lösungsweg; einige dazwischen sind ausgelassen.
  solution: Die Lösung
  solution-about: Weitere Schritte derselben Art führen ans Ziel. Geraten wird dabei nie.

levels:
  level: Stufe
  boards: Rätsel
  givens: Vorgegebene Ziffern
  shown: Vorgegebene Felder
  hidden: Fehlende Randzahlen
  techniques: Neue Techniken
  none: Keine neuen
