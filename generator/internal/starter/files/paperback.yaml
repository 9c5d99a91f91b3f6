# yaml-language-server: $schema=puzzles.schema.json

# A paperback for Amazon KDP. Try changes with `fleetpress serve`; then `fleetpress build` writes
# the pages and the cover into the folder print/. `online: false` keeps it all off the web.
# Indent with spaces, and put "straight quotes" round text that has a colon in it.
# Anything after a # is a note: to switch a setting on, take away its # and the space after it.

language: en # or de, es or fr
timezone: UTC
theme: bold # or plain, playful or chart
# colour: "#0a6b52"
sea-battle: false

# Any text. New boards are dealt from it, and then kept in puzzles.lock. Keep both to yourself.
seed: fleetpress

# So many puzzles of each kind, at easy, medium, hard or expert.
# The other kinds are diagonal, sandwich, battleship-sudoku and linked.
series:
  sudoku: { kind: sudoku, count: { easy: 10, medium: 10, hard: 5 }, online: false }
  jigsaw: { kind: jigsaw, count: { easy: 10, medium: 10, hard: 5 }, online: false }
  killer: { kind: killer, count: { easy: 10, medium: 10, hard: 5 }, online: false }
  battleships: { kind: battleships, count: { easy: 10, medium: 10, hard: 5 }, online: false }

books:
  volume-1:
    series: [sudoku, jigsaw, killer, battleships]
    title: The Puzzle Mix
    subtitle: Four kinds of puzzle, from easy to hard
    author: Your Name
    blurb: Four kinds of logic puzzle in one book, with the rules, worked examples and all the solutions. Every puzzle has exactly one answer, and none needs a guess.
    volume: 1
    # cover: front.jpg
    paper: 6x9in # the trim size; for large print, 8.5x11in
    # large-print: true
    per-page: 1
    paper-colour: white # or cream
    printer: kdp
    online: false
