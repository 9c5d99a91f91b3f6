# The names that hints and worked examples give to places and ships. The
# techniques' own sentences are in digits.yaml, fleet.yaml and the files named after kinds.
square: "row {row}, column {column}"
row: "row {row}"
column: "column {column}"
rows: "rows {rows}"
columns: "columns {columns}"
stretch: "{first} to {last}"

# Several squares in one line, and how such groups are joined.
squares-in-row: "row {row}, columns {columns}"
squares-in-column: "column {column}, rows {rows}"
groups:
  two: "{first} and {last}"
  between: "; "
  more: "{first}; and {last}"

# Stands for a long list of squares under a picture.
outlined: the outlined squares

box:
  1: the top left box
  2: the top middle box
  3: the top right box
  4: the middle left box
  5: the centre box
  6: the middle right box
  7: the bottom left box
  8: the bottom middle box
  9: the bottom right box

diagonal:
  1: the diagonal from the top left
  2: the diagonal from the bottom left

# Regions and cages are named by their first squares.
region: "the region at {square}"
cage: "the {sum} cage at {square}"

# Ships by length.
ship:
  1: submarine
  2: destroyer
  3: cruiser
  4: battleship
  5: carrier
  other: "ship of {length} squares"

# The move that ends a step, in examples and in `fleetpress solve --explain`.
move:
  digit: "Write {digits} at {squares}."
  ship: "Mark {squares} as ship."
  water: "Mark {squares} as water."
  strike: "Rule out {digit} at {squares}."
  pictured: The outlined squares show what follows.

# The step that gives a square away, on a board that is too hard for the hints.
reveal:
  name: Revealed square
  look: "No reasoning that is short enough to follow leads on from here. A hint can reveal one square, and go on from there."
  why: "This square is taken from the answer: {square}."

# What would follow within a what-if.
would:
  ship: "So {squares} would be ship."
  water: "So {squares} would be water."
