page:
  mine: Meine Flotte
  enemy: Gegnerische Flotte
  level: Spielstärke des Computers
  touching: Schiffe dürfen sich berühren
  "yes": Ja
  "no": Nein
  ships: Deine Schiffe
  direction: Richtung
  across: Waagerecht
  down: Senkrecht
  random: Zufällig
  start: Los geht’s
  coach: Trainer
  new-game: Neues Spiel
  again: Noch einmal
  you: Du
  computer: Computer # same
  shots: Schüsse
  hits: Treffer
  accuracy: Trefferquote
  no-script: Zum Spielen auf dieser Seite ist JavaScript nötig. Die Spielbögen weiter unten kommen ohne aus.
  rules: Spielregeln
  two:
    opponent: Gegner
    person: Zu zweit
    how: Zwei Personen teilen sich dieses Gerät. Zwischen den Zügen wird der Bildschirm verdeckt, damit niemand die Schiffe des anderen sieht.
    pass: Zug beenden
    leave: Beide setzen ihre Schiffe neu.
  leave:
    title: Diese Partie abbrechen?
    text: Du kehrst zum Setzen der Schiffe zurück. Deine Flotte bleibt, wo sie ist.
    "yes": Partie abbrechen
    "no": Weiterspielen
  sheets:
    title: Spielbögen
    text: Zwei Seiten zum Ausdrucken, eine pro Person.
    paper: Papier
    a4: A4 # same
    letter: US Letter # same
    download: PDF herunterladen
    apart: "Mit Abstand:"
    touching: "Berühren erlaubt:"

figures:
  caption: So viele Schüsse braucht der Computer im Schnitt, um die fünf Schiffe zu versenken. Je weniger, desto stärker.
  level: Stufe
  anywhere: Zufällig gesetzte Flotten
  rim: Vier Schiffe am Rand
  mean: "{whole},{tenths}"
  apart: Mit Abstand
  touching: Berühren erlaubt

game:
  letters: A B C D E F G H I J # same
  turn-key: r # same
  comma: ", "
  percent: "{accuracy} %"
  unsaved: Dieser Browser speichert die Partie nicht. Sie geht verloren, wenn du die Seite verlässt.
  across: waagerecht
  down: senkrecht
  # /der is the nominative with its article, and /den the accusative.
  ship:
    carrier: Flugzeugträger
    carrier/der: der Flugzeugträger
    carrier/den: den Flugzeugträger
    cruiser: Kreuzer
    cruiser/der: der Kreuzer
    cruiser/den: den Kreuzer
    frigate: Fregatte
    frigate/der: die Fregatte
    frigate/den: die Fregatte
    submarine: U-Boot
    submarine/der: das U-Boot
    submarine/den: das U-Boot
    destroyer: Zerstörer
    destroyer/der: der Zerstörer
    destroyer/den: den Zerstörer
    boat: Schnellboot
    boat/der: das Schnellboot
    boat/den: das Schnellboot
  ships-in:
    five: fünf
    ten: zehn
    small: vier
  house:
    title: Hausregeln
    fleet: Flotte
    fleets:
      five: Fünf Schiffe
      ten: Zehn Schiffe
      small: Kleine Flotte
    note:
      five: "Schiffe mit 5, 4, 3, 3 und 2 Feldern."
      ten: "Vier Felder bis eines lang, immer mit Abstand."
      small: "Eine kurze Partie: vier Schiffe auf 7 × 7 Feldern."
    another-shot: Wer trifft, schießt noch einmal
  level:
    easy: Leicht
    normal: Normal # same
    hard: Schwer
    expert: Profi
  level-note:
    easy: Schießt aufs Geratewohl.
    normal: Schießt aufs Geratewohl und setzt nach Treffern nach.
    hard: Schießt dorthin, wo deine Schiffe am ehesten passen.
    expert: Wägt jeden Hinweis ab und versteckt die eigenen Schiffe gut.
  terms:
    apart: "{level} · mit Abstand · {count} Schüsse"
    apart-one: "{level} · mit Abstand · 1 Schuss"
    touching: "{level} · Berühren erlaubt · {count} Schüsse"
    touching-one: "{level} · Berühren erlaubt · 1 Schuss"

  roster:
    unplaced: ", {length} Felder, nicht gesetzt"
    placed: ", {length} Felder, gesetzt"
    afloat: ", {length} Felder, schwimmt noch"
    sunk: ", {length} Felder, versenkt"
    some-placed: ", {length} Felder, {done} von {all} gesetzt"
    some-placed-one: ", 1 Feld, {done} von {all} gesetzt"
    some-sunk: ", {length} Felder, {done} von {all} versenkt"
    some-sunk-one: ", 1 Feld, {done} von {all} versenkt"
  square:
    water: Wasser
    untried: nicht beschossen
    miss: Fehlschuss
    hit: Treffer
    sunk: versenkt
    clear: frei
    chance: "Chance {chance} %"

  placing:
    begin: Setze deine {number} Schiffe.
    ready: Deine Flotte ist bereit.
    kept: Deine Flotte liegt noch wie zuvor.
    random: Deine Flotte ist zufällig gesetzt.
    held: "{ship} aufgenommen."
    placed: "{ship} von {first} bis {last} gesetzt."
    placed-one: "{ship} auf {first} gesetzt."
    off-grid: Dort würde {ship/der} über den Rand ragen.
    overlaps: Dort würde {ship/der} ein anderes Schiff kreuzen.
    touches: Dort würde {ship/der} ein anderes Schiff berühren.
    cannot-turn: Zum Drehen hat {ship/der} keinen Platz.
    nothing-held: Nimm ein Schiff auf, um es zu versetzen oder zu drehen.
    apart: Schiffe dürfen sich nicht berühren, auch nicht über Eck.
    touching: Schiffe dürfen sich berühren.
    lifted: "{count} Schiffe lagen zu dicht: Setze sie neu."
    lifted-one: "Ein Schiff lag zu dicht: Setze es neu."
  next:
    place: "Setze {ship/den}: {length} {direction}."
    place-one: Wähle ein Feld für {ship/den}.
    move: Wähle ein Feld oder zum Drehen das Schiff.
    move-one: Wähle ein neues Feld dafür.
    no-room: "Kein Platz für {ship/den}: Versetze ein Schiff oder drücke „Zufällig“."
    start: Starte die Partie oder versetze ein Schiff.

  battle:
    begin: Du schießt zuerst.
    how: Wähle ein Feld beim Gegner.
    tried: Auf {square} hast du schon geschossen.
    clear: "{square} ist frei: Daneben liegt ein versenktes Schiff."
    other: Wähle ein anderes Feld.
    too-soon: "Zu schnell: Auf {square} wurde nicht geschossen."
    again: Schieß noch einmal.
  player:
    miss: "Du schießt auf {square}: Wasser."
    hit: "Du schießt auf {square}: Treffer!"
    sunk: "Du schießt auf {square}: {ship} versenkt!"
    won: Du hast gewonnen
    summary: Du hast die gegnerische Flotte mit {shots} Schüssen versenkt.
  computer:
    miss: "Der Computer schießt auf {square}: Wasser."
    hit: "Der Computer schießt auf {square}: {ship} getroffen."
    sunk: "Der Computer schießt auf {square}: {ship} versenkt."
    won: Der Computer hat gewonnen
    summary: Die {count} Schiffe, die du nicht versenkt hast, sind jetzt zu sehen.
    summary-one: Das Schiff, das du nicht versenkt hast, ist jetzt zu sehen.
  person:
    miss: "{player} schießt auf {square}: Wasser."
    hit: "{player} schießt auf {square}: Treffer!"
    sunk: "{player} schießt auf {square}: {ship} versenkt!"
    won: "{player} hat gewonnen"
    summary: "{player} hat die andere Flotte mit {count} Schüssen versenkt."
  two:
    first: Spieler 1
    second: Spieler 2
    place: "{player}, setze deine Schiffe"
    done: Flotte bereit
    next: Drücke „Flotte bereit“ oder versetze ein Schiff.
    turn: "{player}, du bist dran"
    look-away: "{player}, gib das Gerät weiter und schau weg."
    ready: Ich bin {player}
    pass: Beende jetzt deinen Zug.
    fired: Du hast schon geschossen.
