start:
  welcome: Was möchtest du machen?
  lead: Wähle etwas aus, gib ihm einen Titel und drücke „Erstellen“. Alles lässt sich später ändern.
  welcome-back: Willkommen zurück
  new: Oder fang etwas Neues an
  place: "Dafür wird ein eigener Ordner in {place} angelegt."
  begin: Anfangen
  other: Anderen Ordner öffnen
  folder: Ordner
  folder-help: Füge den ganzen Pfad eines Ordners ein, in dem eine puzzles.yaml liegt.
  open: Öffnen
  all: Zurück zum Anfang
  language: Sprache des Editors
  stopped: fleetpress ist beendet
  stopped-help: Deine Arbeit ist gespeichert, und du kannst diesen Tab schließen. Starte fleetpress neu, um weiterzumachen.
  lost: Das lässt sich nicht öffnen

job:
  booklet: Wochenheft
  booklet-help: Ein paar Rätsel in Großdruck, jede Woche neu.
  class: Arbeitsblatt
  class-help: Jede Woche ein Blatt mit kleinen Sudokus, samt Lösungen.
  paperback: Taschenbuch
  paperback-help: Ein ganzes Buch mit Umschlag, fertig für die Druckerei.
  newspaper: Zeitungsrätsel
  newspaper-help: Jeden Tag ein Rätsel, für die Seite und fürs Netz.
  site: Rätsel-Website
  site-help: Tägliche Rätsel zum Spielen, mit Tipps und Druckvorlagen.

action:
  make: Erstellen
  undo: Rückgängig
  redo: Wiederholen
  quit: Beenden
  close: Schließen
  cancel: Abbrechen
  add: Hinzufügen
  copy: Kopieren
  remove: Entfernen
  take-out: "{name} herausnehmen"

status:
  saved: Gespeichert
  saving: Wird gespeichert…
  unsaved: Nicht gespeichert

list:
  name: Inhalt
  site: Grundlagen
  site-help: Name, Aussehen, Sprache
  series: Rätsel
  books: Bücher
  texts: Seiten und Beiträge
  add-series: Rätsel hinzufügen
  add-book: Buch hinzufügen
  folder: Ordner zeigen
  unused: Diese Rätsel stehen weder auf der Website noch in einem Buch.
  own-book: Ein Buch dafür anlegen
  remove-books: Auch die Bücher entfernen?
  remove-books-help: "Diese haben keine anderen Rätsel und würden mit entfernt:"
  next-volume: Nächster Band

supply:
  puzzles: "{count} Rätsel"
  puzzles-one: 1 Rätsel
  a-week: "{count} Rätsel pro Woche"
  a-week-one: 1 Rätsel pro Woche
  dated: Jede Woche neue
  dated-help: An den Tagen deiner Wahl, solange du willst.
  numbered: Eine feste Anzahl
  numbered-help: So viele je Stufe, für ein Buch oder eine Sammlung.
  own: Deine eigenen Rätsel

group:
  website: Website
  place: Sprache und Zeit
  fonts: Schrift für den Druck
  dates: Zeitraum
  cover: Umschlag
  look: Aussehen
  contents: Lösungen und weitere Seiten
  printing: Druck
  other: Weitere Einstellungen

shared:
  theme: Gestaltung
  colour: Farbe
  logo: Logo
  font: Schrift
  font-bold: Fette Schrift

site:
  title: Titel
  description: Beschreibung
  description-help: Ein Satz für die Startseite und für Suchmaschinen.
  url: Webadresse
  url-help: Wo die Website stehen wird. Damit gibt es auch einen Feed und QR-Codes in den Büchern.
  legal: Hinweis am Fuß jeder Seite
  report: Wo Leser ein Problem melden
  report-help: Eine E-Mail-Adresse oder eine Webadresse.
  sea-battle: Das Spiel Schiffe versenken anbieten
  pages: Fertige Seiten
  language: Sprache der Seiten und Bücher
  timezone: Zeitzone
  timezone-help: Sie bestimmt, wann ein neuer Tag beginnt.
  seed: Geheimnis für neue Rätsel
  seed-help: Ein beliebiger Text. Ein anderer Text ergibt andere Rätsel. Behalte ihn für dich, wenn die Lösungen geheim sind.

battle:
  fleet: Flotte
  another-shot: Nach einem Treffer noch ein Schuss
  touching: Schiffe dürfen sich berühren

series:
  kind: Rätselart
  size: Größe
  count: Wie viele
  levels: Wie viele
  from: Deine Rätsel
  start: Erster Tag
  end: Letzter Tag
  end-help: Lass das Feld leer, damit es immer weitergeht.
  days: Tage mit einem Rätsel
  days-help: Ohne Häkchen hat jeder Tag eines.
  ahead: Tage im Voraus
  ahead-help: So lange reichen die Rätsel, bis du wieder „Erstellen“ drücken musst.
  title: Überschrift
  title-help: Ohne sie heißen die Rätsel wie ihre Art.
  symbols: Zeichen
  symbols-word: "Ein Wort aus {count} verschiedenen Buchstaben"
  symbols-pictures: "Wähle {count} Bilder auf einmal, eines für jede Ziffer."
  needs: Technik zum Üben
  needs-help: Jedes Rätsel wird sie brauchen. Eine Technik gehört zu einer Stufe, gib also allen Rätseln dieselbe.
  credits: Name, Autor und Anmerkung jedes Rätsels zeigen
  allow-beyond: Rätsel zulassen, die schwerer als die höchste Stufe sind
  online: Diese Rätsel auf der Website zeigen

book:
  worksheet: Format
  printer: Druckerei
  spine: Breite des Rückens
  spine-help: Aus der Vorlage deiner Druckerei.
  bleed: Beschnitt
  bleed-help: Wie weit der Umschlag über die Schnittkante reicht.
  margin: Mindestrand am Bund
  series: Rätsel darin
  every: Ausgaben
  title: Titel des Buchs
  title-help: "Haben die Rätsel ein Datum, steht {date} für das erste."
  paper: Papier
  paper-size: Breite und Höhe, in mm, cm oder in
  per-page: Rätsel pro Seite
  large-print: Großdruck
  subtitle: Untertitel
  author: Autor
  volume: Bandnummer
  blurb: Text auf der Rückseite
  cover: Bild für die Vorderseite
  no-cover: Gar kein Umschlag
  no-logo: Kein Logo in diesem Buch
  back-cover: Bild für die Rückseite
  cover-text: Den Text über die Bilder drucken
  solutions: Lösungen
  solutions-per-page: Lösungen pro Seite
  solutions-per-page-help: Lass das Feld leer für so viele, wie gut lesbar sind.
  rules: Die Regeln drucken
  extras: Zusätzliche Seiten
  before: Deine Seiten vor den Rätseln
  after: Deine Seiten nach den Lösungen
  order: Reihenfolge
  levels: Nur diese Stufen
  levels-help: Ohne Häkchen werden alle genommen.
  first: Erstes Rätsel
  last: Letztes Rätsel
  duplex: Dein Drucker wendet das Blatt über die
  paper-colour: Farbe des Papiers
  one-file: Alle Wochen in einer Datei
  online: Auf der Website anbieten
  online-help: Ein Buch zum Verkauf und ein Zeitungskasten kommen nur auf deinen Wunsch dorthin.
  copyright: Urheberrechtsvermerk
  isbn: ISBN
  colophon: Erwähnen, dass es mit fleetpress gemacht ist

choice:
  usual: Automatisch
  "yes": Ja
  "no": Nein
  no-puzzle: Keines
  theme.chart: Seekarte
  theme.plain: Schlicht
  theme.bold: Kräftig
  theme.playful: Verspielt
  colour.usual: Automatisch
  colour.blue: Blau
  colour.green: Grün
  colour.red: Rot
  colour.orange: Orange
  colour.purple: Lila
  colour.any: Eine andere Farbe
  fleet.five: Fünf Schiffe, auf 10 × 10
  fleet.ten: Zehn Schiffe, auf 10 × 10
  fleet.small: Vier Schiffe, auf 7 × 7
  symbols.digits: Ziffern
  symbols.letters: Buchstaben
  symbols.shapes: Formen
  symbols.word: Die Buchstaben eines Worts
  symbols.pictures: Deine Bilder
  needs.usual: Keine bestimmte
  format.pages: Seiten
  format.folded: Faltheft
  format.worksheet: Arbeits­blatt
  format.paperback: Taschen­buch
  format.panel: Zeitungs­kasten
  every.usual: Nur eine
  every.week: Jede Woche eine neue
  every.day: Jeden Tag eine neue
  printer.home: Dein eigener Drucker
  printer.kdp: Amazon KDP
  printer.lulu: Lulu
  printer.other: Eine andere Druckerei
  paper.a3: A3
  paper.a4: A4
  paper.a5: A5
  paper.letter: US Letter
  paper.legal: US Legal
  paper.tabloid: Tabloid
  paper.tablet: Bildschirm eines Tablets
  paper.other: Eine andere Größe
  per-page.usual: Wie es passt
  solutions.back: Hinten
  solutions.separate: In einer eigenen Datei
  solutions.previous: In der nächsten Ausgabe
  solutions.none: Keine
  extras.rules: Regeln
  extras.strategy: Lösungstechniken
  extras.hints: Ein Tipp zu jedem Rätsel
  extras.sea-battle: Bögen für Schiffe versenken
  order.series: Eine Art nach der anderen
  order.mixed: Gemischt, von leicht bis schwer
  duplex.short-edge: Kurze Kante
  duplex.long-edge: Lange Kante
  paper-colour.white: Weiß
  paper-colour.cream: Creme

drop:
  picture: Bild hierher ziehen oder auswählen
  picture-help: "PNG, JPEG, WebP oder GIF, bis {megabytes} MB"
  font: Schrift hierher ziehen oder auswählen
  font-help: "TrueType (.ttf), bis {megabytes} MB"
  puzzles: Rätseldatei hierher ziehen oder auswählen
  puzzles-help: "Text, CSV, JSON oder Datei eines Rätselprogramms, bis {megabytes} MB"
  paste: Oder füge ein Rätsel oder seinen Link ein
  check: Prüfen und hinzufügen
  busy: Wird geprüft…

verdict:
  good: "{kind}: {count} Rätsel, jedes mit genau einer Lösung ({levels})."
  good-one: "{kind} mit genau einer Lösung ({levels})."
  beyond: Rätsel über der höchsten Stufe sind hier jetzt zugelassen.
  bad: "{count} Rätsel sind nicht brauchbar, darum wurde nichts hinzugefügt."
  bad-one: Ein Rätsel ist nicht brauchbar, darum wurde nichts hinzugefügt.
  line: "Zeile {line}:"
  unread: Das lässt sich nicht als Rätsel lesen.
  other-kind: "Dieses ist von einer anderen Art: {kind}. Füge es gesondert hinzu."
  repeat: Dieses ist schon unter deinen Rätseln.
  full: Dieses Gitter ist voll, es gibt also nichts zu lösen.
  unproven: Dieses hat zu wenige Vorgaben, um es zu prüfen.
  no-answer: Dieses hat keine Lösung. Suche nach einem Tippfehler.
  several: Dieses hat mehrere Lösungen und braucht noch eine Vorgabe.

text:
  home: Startseite
  settings: Alle Einstellungen als Text
  settings-help: Das ist die Datei puzzles.yaml, die auch die Formulare ändern.
  news: Neuigkeiten
  add-post: Beitrag schreiben
  add-post-help: Er erscheint auf der Startseite und unter den Neuigkeiten.
  add-page: Seite hinzufügen
  add-page-help: Sie erscheint im Menü der Website.
  add-book-page: Seite schreiben
  add-book-page-help: Eine Widmung, ein Vorwort oder ein Wort über den Autor.
  heading: Überschrift
  date: Datum
  body: Text
  help: "Lass zwischen Absätzen eine Zeile frei. Schreibe **fett**, *kursiv* und ## vor eine Überschrift."
  changed: Dieser Text wurde in einem anderen Programm oder Tab geändert. Was du hier getippt hast, ist darum noch nicht gespeichert.
  theirs: Die andere Fassung nehmen
  mine: Durch meine ersetzen

result:
  name: Ergebnis
  show: Was gezeigt wird
  website: Website
  own-tab: Im Tab öffnen
  larger: Größer
  updating: Wird erneuert…
  last-good: Das ist das letzte gute Ergebnis.
  first: Die Rätsel werden vorbereitet…
  none: Bis der Fehler behoben ist, gibt es nichts zu zeigen.
  no-issue: Dieses Buch hat noch keine Ausgabe, weil sein erster Tag noch kommt.
  page: "Seite {number} von {count}"

part:
  pages: Seiten
  cover: Umschlag
  solutions: Lösungen
  booklet: Fassung zum Falten
  picture: Bild

mistake:
  title: Etwas muss berichtigt werden.
  general: "So lässt sich das nicht verwenden. Die Einzelheiten auf Englisch:"
  place: "{file}, Zeile {line}"
  go: Dorthin gehen
  notes: "{count} Hinweise"
  notes-one: 1 Hinweis
  url: Schreibe eine ganze Webadresse, etwa https://example.org/puzzles/.
  report: Schreibe eine E-Mail-Adresse oder eine Webadresse.
  isbn: Vergleiche das mit der ISBN, die du bekommen hast.
  symbols: Jede Ziffer braucht einen eigenen Buchstaben oder ein eigenes Bild.
  per-page: So viele passen nicht auf dieses Papier.
  solutions-per-page: So viele passen nicht auf dieses Papier.
  volume: Schreibe nur die Nummer, etwa 2 oder IV.
  spine: Schreibe eine Zahl mit Einheit, etwa 12mm.
  paper: Dieses Papierformat passt hier nicht. Wähle ein anderes oder schreibe eines wie 170x240mm.
  printer: So kann diese Druckerei das Buch nicht binden. Ändere die Zahl der Rätsel oder wie viele auf eine Seite kommen.
  needs: Es ließen sich keine Rätsel finden, die genau diese Technik brauchen. Wähle eine andere.
  letter: Eines dieser Zeichen lässt sich nicht drucken. Entferne es oder wähle eine Schrift, die es enthält.
  bleed: Schreibe eine Zahl mit Einheit, etwa 3mm.
  margin: Schreibe eine Zahl mit Einheit, etwa 15mm.

refused:
  changed: Das wurde gerade in einem anderen Programm oder Tab geändert, und diese Änderung bleibt.
  stopped: fleetpress ist beendet, darum lässt sich nichts speichern. Starte es neu und mach in dem Tab weiter, den es öffnet.
  not-found: Das ist nicht mehr da.
  not-allowed: Diese Datei darf der Editor nicht anfassen.
  too-large: Das ist größer als erlaubt.
  wrong-type: Diese Art von Datei lässt sich hier nicht verwenden.
  no-site: In diesem Ordner liegt keine puzzles.yaml.

lock:
  kept: "{series}: {count} Rätsel wurden vor dieser Änderung erstellt. Sie bleiben, wie sie waren, damit Gedrucktes weiter stimmt."
  kept-one: "{series}: Ein Rätsel wurde vor dieser Änderung erstellt. Es bleibt, wie es war, damit Gedrucktes weiter stimmt."
  published: Die Rätsel von heute und früheren Tagen sind schon erschienen und bleiben, wie sie sind.
  offer: Neue Rätsel holen…
  question: "{series}: Rätsel ersetzen?"
  warning: Die neuen folgen deinen Einstellungen. Was du gedruckt oder ins Netz gestellt hast, stimmt dann nicht mehr, und „Rückgängig“ holt die alten nicht zurück.
  this-week: "Die Rätsel dieser Woche habe ich weder verteilt noch veröffentlicht: auch ersetzen."
  replace: Ersetzen
  keep: Behalten

stage:
  working: Es geht los…
  dealing: Rätsel werden erzeugt…
  proving: Jedes wird auf genau eine Lösung geprüft…
  pages: Seiten werden geschrieben…
  pdfs: Bücher werden gesetzt…
  pictures: Bilder werden gezeichnet…

made:
  running: Wird erstellt…
  done: Fertig
  failed: Das ließ sich nicht erstellen
  unchanged: Deine bisherigen Dateien sind unverändert.
  week: "Für die Woche vom {date}"
  other-issues: Weitere Ausgaben
  all-days: Alle Tage als ZIP
  zip: Als ZIP herunterladen
  show-folder: Ordner zeigen

open:
  pages: PDF öffnen
  cover: Umschlag öffnen
  solutions: Lösungen öffnen
  booklet: Fassung zum Falten öffnen
  picture: Bild öffnen

advice:
  pages: Drucke es in Originalgröße.
  worksheet: Drucke es in Originalgröße.
  folded: Drucke die Fassung zum Falten beidseitig in Originalgröße und falte den Stapel in der Mitte.
  panel: Setze ihn in Originalgröße auf deine Seite.
  kdp: Lege bei Amazon KDP ein Taschenbuch dieser Größe ohne Beschnitt an. Lade das PDF als Manuskript hoch, dann den Umschlag. Prüfe beides in der Vorschau und bestelle einen Probedruck.
  lulu: Lege bei Lulu ein Taschenbuch dieser Größe an. Lade das PDF als Innenteil hoch, dann den Umschlag. Vergleiche beides mit der Vorlage und bestelle einen Probedruck.
  other: Schicke deiner Druckerei das PDF und den Umschlag und bitte um einen Probedruck.

online:
  title: So kommt sie ins Netz
  step-1: Wähle einen Webhoster. Jeder eignet sich, und Netlify und Cloudflare Pages haben Gratistarife, die ein ZIP annehmen.
  step-2: Lade dort das ZIP hoch, oder alles, was im Ordner liegt.
  step-3: Trage die Adresse, die du bekommst, unter Grundlagen, Website, Webadresse ein.
  step-4: Drücke nach jeder Änderung, und bevor die täglichen Rätsel ausgehen, wieder „Erstellen“ und lade neu hoch.

export:
  title: Bilder einzelner Rätsel
  help: Jedes Rätsel und seine Lösung als Bild, für einen Rundbrief oder ein Seitenlayout.
  series: Rätsel
  first: Von
  last: Bis
  format: Dateityp
  width: Breite in mm
  action: Bilder exportieren
  done: "{count} Bilder sind fertig."
  zip: Bilder herunterladen
