# Words in books, booklets and battle sheets.
puzzle: "Puzzle {number}"
puzzles: "{count} puzzles"
puzzles-one: 1 puzzle
puzzle-range: "Puzzles {first} to {last}"
level-range: "{first} to {last}"
# Joins short facts on a cover or in a heading: "100 puzzles · Easy to Expert".
joiner: " · "
# For a book that has one kind at several sizes.
kind-and-size: "{kind} {width}×{height}"
# Names the setter of one of your own puzzles.
by: "by {author}"
large-print: Large print
volume: "Volume {number}"
week: "Week of {date}"
page: "Page {page}"
solution-page: "Solution on page {page}"

contents: Contents
# On a tablet, the page with a link to each puzzle.
index: All puzzles
scan: Scan the code beside a puzzle to play it online, with hints.
more-online: More puzzles online

copyright:
  notice: "© {holder}"
  isbn: "ISBN {isbn}"
  fair: Every puzzle has exactly one answer.
  no-guessing: Every puzzle has exactly one answer, and logic alone will find it. You never need to guess.
  made-with: Made with fleetpress.

rules:
  title: How to play
  example: A worked example
  numbers: At the edges, light numbers name the rows and columns. Bold ones are clues.
  fleet: The fleet to find
  solved: The example, solved
  solved-help: Each of the steps shown leads towards this answer, which is the only one.

# Under a level's name, where its section opens.
levels:
  easy: Calm water. Each step is in plain sight, so this is the place to learn.
  medium: A freshening breeze. Take in a whole row or column at a time.
  hard: A heavy swell. Some steps need two or three facts put together, and pencil marks will help.
  expert: The open ocean. Expect long chains of reasoning, and take your time.
  beyond: Off the edge of the chart. Each has one answer, but the usual techniques will not reach it.

# Every theme but `chart` has these words in place of the nautical ones with the same names.
other-themes:
  levels:
    easy: Each step is in plain sight, so this is the place to learn.
    medium: A little more to think about. Take in a whole row or column at a time.
    hard: Some steps need two or three facts put together, and pencil marks will help.
    expert: Expect long chains of reasoning, and take your time.
    beyond: Each has one answer, but the usual techniques will not reach it.
  spare:
    log: My solving times

strategy:
  title: Techniques
  help: These are the techniques that the puzzles call for, from the easiest. A picture shows a position in which its technique is the next step.
  here: "In the picture:"

hints:
  title: Hints
  page: "Hint on page {page}"
  help: Each hint names a puzzle’s hardest step, and says where to look. Rows count from the top, and columns from the left. If you can’t see the step yet, make the easier moves first.
  lead: "{technique}, {when}."
  when:
    early: early on
    halfway: about halfway
    late: near the end
  none: None of the usual techniques starts this one off.

solutions:
  title: Solutions
  previous: "Answers for the week of {date}"
  file-title: "{title}: solutions"
  digits: Bold digits were given.
  ships: Ships are shaded.
  shown: Black parts were given.

worksheet:
  name: Name
  date: Date
  # Leads into the rules, on the same line.
  rules: "{kind}:"

# Pages that would otherwise be blank.
spare:
  notes: Notes
  log: Ship’s log
  log-puzzle: Puzzle
  log-date: Date
  log-time: Time
  grids: Spare grids
  grids-help: For a fresh start, copy a puzzle’s clues here.

sea-battle:
  title: Sea Battle
  sheet-title: "Sea Battle sheets ({paper}): {rule}"
  player: "Player {number}"
  player-game: "Player {number}, game {game}"
  online: Play online
  own: My fleet
  enemy: Enemy waters
  own-help: Draw your {number} ships, across or down. Cross off each square that is hit.
  enemy-help: Take turns to call a square, such as D4. The answer is miss, hit or sunk. Sink all {number} ships to win.
  miss: Miss
  hit: Hit
  apart: Ships may not touch, not even at a corner
  touching: Ships may touch
  another-shot: A hit earns another shot
  columns: A B C D E F G H I J
  carrier: Carrier
  cruiser: Cruiser
  frigate: Frigate
  submarine: Submarine
  destroyer: Destroyer
  boat: Patrol boat
  # The {number} of ships in each fleet.
  ships-in:
    five: five
    ten: ten
    small: four
