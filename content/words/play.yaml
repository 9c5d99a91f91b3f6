# Words of the puzzle page. A site's own content/words/play.yaml replaces these
# one by one. A key that ends in -one is used in place of its twin when {count} is 1.

# In the page itself.
page:
  notes: Notes
  ship: Ship
  miss: Miss
  erase: Erase
  undo: Undo
  redo: Redo
  hint: Hint
  check: Check
  close-hint: Put away
  pause: Pause
  paused: Paused
  resume: Resume
  time: Time
  digits: Digits
  new-game: New Game
  levels: Levels
  restart: Restart
  solve: Solve
  next: Next board
  again: Play again
  checking: Show wrong digits at once
  rules: The rules
  more-rules: Read the rules with a worked example
  series: "All the boards: {series}"
  download: Download SVG
  print: Print
  report: Report a problem
  no-script: Playing here needs JavaScript. You can still print the board.
  help: Controls and keys

# In the page's script.
game:
  board: Board
  mistakes: "Mistakes: {count}"
  place: row {row}, column {column}
  row: Row {number}
  column: Column {number}
  cancel: Cancel
  close: Close

  # What a screen reader says of a square.
  square:
    label: "{place}: {contents}"
    empty: empty
    given: "{digit}, given"
    wrong: "{digit}, wrong"
    notes: notes {notes}
    ship: ship
    water: water
    shown-ship: ship, shown
    shown-water: water, shown
    shown-submarine: one-square ship, shown
    shown-left: left end of a ship, shown
    shown-right: right end of a ship, shown
    shown-top: top end of a ship, shown
    shown-bottom: bottom end of a ship, shown
    shown-middle: middle of a ship, shown

  count:
    title: Fill the rest of this line with water
    open: "{line}: {marked} of {total} marked"
    met: "{line}: {marked} of {total} marked, met"
    over: "{line}: {marked} of {total} marked, too many"

  fleet:
    title: Fleet
    ship: Ship of {count} squares
    ship-one: Ship of 1 square
    numbered: Ship {digits}
    found: "{ship}, found"
    missing: "{ship}, to find"

  # What a screen reader says after a move.
  said:
    select: Select a square first.
    flooded: "{line} filled with water."
    undo: Undone, {count} squares. {square}
    undo-one: Undone. {square}
    redo: Redone, {count} squares. {square}
    redo-one: Redone. {square}
    mode-digits: Entering digits.
    mode-notes: Making notes.
    mode-ship: Marking ships.
    mode-miss: Marking water.

  # The three stages of a hint, and the button that leads on from each.
  lesson:
    look: Where to look
    after-look: Why?
    why: Why
    after-why: Make the move
    move: The move
    after-move: Another
    none: No more hints
    run-out: The hints have run out. From here this board needs more than the techniques that they teach. Nothing that you have marked is wrong.

  move:
    digit: "{place} is {digit}."
    digits: "{count} squares are {digit}."
    ship: "{place} is part of a ship."
    ships: "{count} more squares are ship."
    water: "{place} is water."
    waters: "{count} more squares are water."

  slip:
    title: First, a slip
    digit: The {digit} in {place} is wrong.
    ship: The ship mark in {place} is wrong.
    water: The water mark in {place} is wrong.
    others: There are {count} more slips.
    others-one: There is one more slip.
    mend: Take it out
    mended: Taken out of {place}.

  status:
    solved: Solved
    score: in {time}, with {mistakes} and {hints}.
    mistakes: "{count} mistakes"
    mistakes-one: 1 mistake
    hints: "{count} hints"
    hints-one: 1 hint
    best: Your best time is {time}.
    revealed: The answer
    no-win: is on the board. It does not count as a win.
    right: Every digit so far is right.
    wrong: "{count} digits are wrong."
    wrong-one: One digit is wrong.
    full: The board is full, but something is not right. A hint will point it out.
    fleet-left: The digits are done. Now find the rest of the fleet.
    refused: This browser is not saving your progress. You can still play.
    newer: A newer version of this site saved this board, so moves made here are not saved. Reloading may help.

  ask:
    solve:
      question: Show the answer?
      detail: This fills in the whole board and stops the clock. It does not count as a win.
      "yes": Yes, solve it
    restart:
      question: Start this board again?
      detail: This clears your moves and the clock. A best time is kept.
      "yes": Yes, restart
    none-left: No new {level} boards are left
    not-yet:
      question: No {level} boards yet
      detail: The first is still to come. Try again on another day.
    only-this:
      detail: This is the only one so far. Starting it again clears your moves and the clock.
      "yes": Replay this board
    unfinished:
      detail: You have one that is begun and not finished.
      "yes": Carry on with it
    replay:
      detail: You can replay one. Its best time is kept.
      "yes": Replay a board
    offline:
      question: The other boards are out of reach
      detail: Check your connection, and try again.

  help:
    digits: Select a square, then a digit. The same digit again clears it.
    fleet: In Ship or Miss mode, tap or drag over squares. A right click marks water. A tap on a count fills the rest of its line with water.
    # Each line is its keys, a colon, and what they do.
    arrows: "← ↑ ↓ →: Move about the board"
    digit: "1–9: Enter a digit"
    note: "Shift+1–9 N: Make a note, turn notes on or off"
    marks: "S M: Mark a ship, a miss"
    flood: "R C: Fill the row, the column with water"
    erase: "Delete: Erase"
    undo: "Ctrl+Z Ctrl+Y: Undo, redo"
    hint: "H P: Hint, pause"
