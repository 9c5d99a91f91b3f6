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
  keys: The keys
  cancel: Cancel
  close: Close
  # Under a daily in a frame.
  own-page: To keep a streak, play on the puzzle’s own page
  all-today: All of today’s puzzles

  # The goal of each kind, under the controls. Keep it to one line of a phone: about 45 letters.
  goal:
    any: Fill in the board by the rules below.
    sudoku: Put 1–{highest} once in each row, column and box.
    battleship-sudoku: Fill in the sudoku, and mark the hidden ships.
    linked: Fill in the sudoku, and find each numbered ship.
    battleships: Mark the hidden ships to match the counts.
    jigsaw: Put 1–{highest} once in each row, column and region.
    diagonal: Fill in the sudoku, and both its diagonals too.
    killer: Fill in the sudoku to give each cage its sum.
    sandwich: A sudoku, with sums of what lies between {low} and {high}.

  # Buttons that the script makes. They are narrow: a word or two each.
  tool:
    tools: Tools
    several: Select several
    corner: Corner notes
    centre: Centre notes
    fill-notes: Fill notes
    digit-first: Digit first
    colour: Colour
    trial: Trial
    keep-trial: Keep
    drop-trial: Drop
    sums: Sums
    not-end: Not {low}/{high}

  colour:
    1: orange stripes
    2: blue dots
    3: green bars
    4: purple columns
    5: yellow mesh
    6: plain grey

  # The digit sets of a killer's cage, such as "159, 168".
  sums:
    select: Select a square to see the sets of its cage.
    sets: "{sum} in {count} squares: {sets}."
    sets-one: "{sum} in 1 square: {sets}."
    none: No set with the digits in this cage makes {sum}.

  guide:
    start: Show me how
    skip: Skip
    again: Guide me on this board
    failed: The guide could not be loaded. Check your connection.

  # What a screen reader says of a square.
  square:
    label: "{place}: {contents}"
    empty: empty
    given: "{digit}, given"
    # Here {digit} may also be a ship or water mark.
    wrong: "{digit}, wrong"
    clash: "{digit}, clashes"
    trial: "{what}, on trial"
    notes: notes {notes}
    corner: corner notes {notes}
    not-end: not {low} or {high}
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

  # What is said after a move, and while a mode is on. {button} is the words on the mode's button.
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
    mode-corner: Making corner notes.
    mode-colour: Colouring squares.
    mode-not-end: Marking squares that are not {low} or {high}.
    back-to-digits: Press {button} again for digits.
    back-to-ships: Press {button} again for ships.
    selecting: Tap or drag to select several squares.
    several: "{count} squares. {square}"
    digit-first: Choose a digit, then tap its squares.
    holding: Tap the squares for {digit}.
    filled: Each empty square now has all its candidates.
    trial: Your moves are on trial.
    trial-open: Keep or drop this trial first.
    trial-kept: The trial’s moves are kept.
    trial-dropped: The trial’s moves are taken back.

  # The three stages of a hint, and the button that leads on from each.
  lesson:
    look: Where to look
    after-look: Why?
    why: Why
    reason: Why, {number} of {total}
    after-reason: And then?
    after-why: Make the move
    move: The move
    after-move: Another
    back: Back
    loading: Loading the next hints…
    failed: The next hints could not be loaded. Check your connection, and try again.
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
    score-fleet: in {time}, with {hints}.
    mistakes: "{count} mistakes"
    mistakes-one: 1 mistake
    hints: "{count} hints"
    hints-one: 1 hint
    best: Your best time is {time}.
    revealed: The answer
    no-win: is on the board. It does not count as a win.
    finished: Finished
    seen: after the answer was shown, so it does not count as a win.
    no-win-ahead: This board’s answer was shown, so finishing it will not count as a win.
    all-right: Everything so far is right.
    wrong-marks: "{count} ship or water marks are wrong."
    wrong-marks-one: One ship or water mark is wrong.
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
      detail: This fills in the whole board and stops the clock. It does not count as a win, and nor will a replay.
      "yes": Yes, solve it
    restart:
      question: Start this board again?
      detail: This clears your moves and the clock. A best time is kept.
      "yes": Yes, restart
    none-left: No new {level} boards are left
    last-new: This is the only new {level} board
    untouched: You have not begun it yet. Play it, or choose another level.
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
    tools: Under Tools you can select several squares, colour them, and make moves on trial.
    letters: Enter a letter; with Shift, make a note
    # Each line is its keys, a colon, and what they do.
    arrows: "← ↑ ↓ →: Move about the board"
    digit: "1–{highest}: Enter a digit"
    note: "Shift+1–{highest} N: Make a note, turn notes on or off"
    marks: "S M: Mark a ship, a miss"
    flood: "R C: Fill the row, the column with water"
    erase: "Delete: Erase"
    undo: "Ctrl+Z Ctrl+Y: Undo, redo"
    hint: "H P: Hint, pause"
    check: "V: Check the board"
    not-end: "X: Mark a square as not {low} or {high}"
    sums: "G: List the sets of the selected cage"
    several: "Shift+→: Select several, as a drag or Ctrl+click does"
    corner: "O A: Corner notes, fill in all candidates"
    digit-first: "D Enter: Digit first, put the digit in a square"
    colour: "K 1–6: Colour mode, choose a colour"
    trial: "T Y Q: Begin a trial, keep it, drop it"

# The guided first board. Keep a page to about 150 letters.
guide:
  next: Next
  close: Close
  rule:
    any: The rules of this puzzle are under the board. Let’s make a first move together.
    sudoku: Every row, column and box, like the lit one, must hold each digit from 1 to {highest} once. Let’s find one.
    battleship-sudoku: Two puzzles share this grid. First the sudoku. Every row, column and box, like the lit one, holds 1 to {highest} once.
    linked: Every row, column and box holds 1 to {highest} once. Each ship listed under the grid lies where its digits do.
    battleships: The ships listed under the grid are hidden in it, and never touch. The number at the end of a line counts its ship squares.
    jigsaw: Every row, column and outlined region, like the lit one, must hold each digit from 1 to {highest} once.
    diagonal: Every row, column and box holds 1 to {highest} once, and so do both marked diagonals.
    killer: Every row, column and box holds 1 to {highest} once. The digits of a dashed cage add up to its small number, and never repeat.
    sandwich: Every row, column and box holds 1 to {highest} once. A clue at the edge is the sum of the digits between that line’s {low} and {high}.
  select: The square with the dashed outline can be worked out now. Select it.
  enter: So this square is {digit}. Press {digit} to write it.
  enter-first: So this square is {digit}. Press {digit}, then tap the square.
  fleet: Now the ships listed under the grid. They lie straight and never touch. The number at the end of a line counts its ship squares.
  shown: The grey squares are parts of ships, shown to start you off. They take digits like any others.
  shown-shapes: The lit squares are shown to start you off. A dark shape is part of a ship, and waves are water.
  choose-ship: So the outlined squares are ship. Press {button} to mark ships.
  choose-miss: So the outlined squares are water. Press {button} to mark water.
  mark: Tap the outlined squares, or drag over them. A second tap clears a mark.
  mark-one: Tap the outlined square. A second tap clears a mark.
  back: Press {button} again to go back to digits.
  back-to-ships: Press {button} again to go back to ships.
  win-ships: To win, mark every ship square with the {button} button. Marking water is only a help.
  sums: Press {button} to list the sets of digits that fit the selected cage.
  not-end: Press {button} to mark the squares that cannot hold a {low} or a {high}.
  last: That is how it goes, and you never have to guess. {hint} explains the next step, and {undo} takes a move back.

# The long hints: eliminations, chains, what-ifs, and a revealed square.
long:
  strike: Rule it out
  noted: Your notes now show what is left.
  candidates: candidates {digits}
  stuck: No short way on
  reveal: Reveal a square

# After a win.
win:
  streak: "Streak: {count} dailies in a row"
  streak-one: "Streak: 1 daily"
  today: Play today’s puzzle
  next-today: "Next: {series}"
  needed: "This board needed:"
  unplayed: Play a daily that you missed
  stats: Your record
  share: Share
  line: "{title}. {result} {address}"
  copied: Copied, ready to paste.
  uncopied: Copy this line

# The page of the player's record.
stats:
  solved: Boards solved
  none: Solve a board, and your times will show here.
  out-of: This site has {count} boards.
  out-of-one: This site has 1 board.
  streak: Current streak
  longest: "Longest streak: {streak}"
  sized: "{kind}, {size}×{size}"
  level: Level
  count: Solved
  of: "{solved} of {total}"
  best: Best time
  usual: Usual time
  incomplete: Some lists of boards could not be loaded, so this is incomplete. Check your connection.
  no-script: Your record is kept in your browser, and showing it needs JavaScript.
  file:
    title: Take it with you
    about: Save all your progress to a file, and merge that file on another device. A merge keeps the best of both.
    save: Save to a file
    merge: Merge a file
    name: puzzle-progress-{date}.json
    saved: "{count} boards are saved in the file."
    saved-one: 1 board is saved in the file.
    merged: "{count} games were added or brought up to date."
    merged-one: 1 game was added or brought up to date.
    joined: "{count} boards had other work on each device. On those, Undo brings back the other copy."
    joined-one: 1 board had other work on each device. There, Undo brings back the other copy.
    lessons: "{count} lessons were brought up to date."
    lessons-one: 1 lesson was brought up to date.
    nothing-new: This device already has all that is in the file.
    foreign: That is not a progress file, or it is cut short. Nothing was changed.
    damaged: That file is damaged. Nothing was changed. Save it again on the other device.
    newer: A newer version of this site saved that file. Nothing was changed. Reload this page and try again.
    large: That file is over {limit} MB, which no progress file is. Nothing was changed.
    refused: This browser has no room for the file, or does not allow saving. Nothing was changed.
