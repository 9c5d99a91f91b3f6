puzzle: "Rätsel {number}"
puzzles: "{count} Rätsel"
puzzles-one: 1 Rätsel
puzzle-range: "Rätsel {first} bis {last}"
level-range: "{first} bis {last/inner}"
joiner: " · "
kind-and-size: "{kind} {width}×{height}"
by: "von {author}"
large-print: Großdruck
volume: "Band {number}"
week: "Woche vom {date}"
page: "Seite {page}"
solution-page: "Lösung auf Seite {page}"

contents: Inhalt
index: Alle Rätsel
scan: Der Code neben jedem Rätsel führt zum Online-Spiel mit Tipps.
more-online: Mehr Rätsel im Netz

copyright:
  notice: "© {holder}"
  isbn: "ISBN {isbn}" # same
  fair: Jedes Rätsel hat genau eine Lösung.
  no-guessing: Jedes Rätsel hat genau eine Lösung, und Logik allein führt ans Ziel. Raten ist nie nötig.
  made-with: Erstellt mit fleetpress.

rules:
  title: So geht’s
  example: Ein Beispiel
  numbers: Die mageren Zahlen am Rand zählen Zeilen und Spalten, die fetten sind Vorgaben.
  fleet: Die gesuchte Flotte
  solved: Die Lösung des Beispiels
  solved-help: Schritt für Schritt ergibt sich diese Lösung. Eine andere gibt es nicht.

levels:
  easy: Ruhige See. Jeder Schritt ist leicht zu finden, genau richtig für den Einstieg.
  medium: Der Wind frischt auf. Jetzt gilt es, ganze Zeilen und Spalten zu überblicken.
  hard: Schwerer Seegang. Für manche Schritte heißt es kombinieren. Notizen helfen dabei.
  expert: Auf hoher See. Hier warten lange Gedankenketten, die ihre Zeit brauchen.
  beyond: Jenseits der Seekarte. Jedes Rätsel hat eine Lösung, doch die üblichen Techniken reichen nicht aus.

other-themes:
  levels:
    easy: Jeder Schritt ist leicht zu finden, genau richtig für den Einstieg.
    medium: Etwas mehr zum Nachdenken. Jetzt gilt es, ganze Zeilen und Spalten zu überblicken.
    hard: Für manche Schritte heißt es kombinieren. Notizen helfen dabei.
    expert: Hier warten lange Gedankenketten, die ihre Zeit brauchen.
    beyond: Jedes Rätsel hat eine Lösung, doch die üblichen Techniken reichen nicht aus.
  spare:
    log: Meine Zeiten

strategy:
  title: Techniken
  help: Diese Techniken kommen in den Rätseln vor, die leichtesten zuerst. Die Bilder zeigen Stellungen, in denen die Technik der nächste Schritt ist.
  here: "Im Bild:"

hints:
  title: Tipps
  page: "Tipp auf Seite {page}"
  help: Jeder Tipp nennt den schwersten Schritt eines Rätsels und sagt, wo er zu finden ist. Zeilen werden von oben gezählt, Spalten von links. Ist der Schritt noch nicht zu sehen, fehlen noch leichtere Züge.
  lead: "{technique}, {when}."
  when:
    early: ziemlich früh
    halfway: etwa zur Hälfte
    late: gegen Ende
  none: Keine der üblichen Techniken macht hier den Anfang.

solutions:
  title: Lösungen
  previous: "Lösungen der Woche vom {date}"
  file-title: "{title}: Lösungen"
  digits: Fett gedruckte Ziffern waren vorgegeben.
  ships: Schiffe sind grau hinterlegt.
  shown: Schwarze Teile waren vorgegeben.

worksheet:
  name: Name # same
  date: Datum
  rules: "{kind}:"

spare:
  notes: Notizen
  log: Logbuch
  log-puzzle: Rätsel
  log-date: Datum
  log-time: Zeit
  grids: Leere Gitter
  grids-help: Für einen neuen Anlauf einfach die Vorgaben eines Rätsels hierher übertragen.

sea-battle:
  title: Schiffe versenken
  sheet-title: "Spielbögen für Schiffe versenken ({paper}): {rule}"
  player: "Spieler {number}"
  player-game: "Spieler {number}, Partie {game}"
  online: Online spielen
  own: Meine Flotte
  enemy: Gegnerische Flotte
  own-help: Zeichne deine {number} Schiffe waagerecht oder senkrecht ein. Streiche jedes getroffene Feld durch.
  enemy-help: Nennt abwechselnd ein Feld, etwa D4. Die Antwort lautet „Wasser“, „Treffer“ oder „versenkt“. Wer alle {number} Schiffe versenkt, gewinnt.
  miss: Wasser
  hit: Treffer
  apart: Schiffe dürfen sich nicht berühren, auch nicht über Eck
  touching: Schiffe dürfen sich berühren
  another-shot: Wer trifft, schießt noch einmal
  columns: A B C D E F G H I J # same
  carrier: Flugzeugträger
  cruiser: Kreuzer
  frigate: Fregatte
  submarine: U-Boot
  destroyer: Zerstörer
  boat: Schnellboot
  ships-in:
    five: fünf
    ten: zehn
    small: vier
