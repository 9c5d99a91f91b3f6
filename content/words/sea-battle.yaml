# Sea Battle. The rules and the rest of its page are in content/sea-battle.md.

# Headings and controls.
page:
  mine: My fleet
  enemy: Enemy waters
  level: Computer’s level
  touching: Ships may touch
  "yes": "Yes"
  "no": "No"
  ships: Your ships
  direction: Direction
  across: Across
  down: Down
  random: Random
  start: Start battle
  coach: Coach
  new-game: New game
  again: Play again
  you: You
  computer: Computer
  shots: Shots
  hits: Hits
  accuracy: Accuracy
  no-script: Playing on this page needs JavaScript. The sheets for pen and paper, below, do not.
  # A link that shows only when the game is in a frame on another site.
  rules: How to play
  two:
    opponent: Opponent
    person: Two players
    how: Two people share this device. Between turns the screen is covered, so that neither sees the other’s ships.
    pass: End turn
    leave: Both players will place their ships afresh.
  leave:
    title: Leave this battle?
    text: You will go back to placing ships, with your fleet where it is now.
    "yes": Leave battle
    "no": Keep playing
  sheets:
    title: Battle sheets
    text: Two pages to print, one for each player.
    paper: Paper
    a4: A4
    letter: US Letter
    download: Download PDF
    apart: "Ships apart:"
    touching: "Ships may touch:"

# The table of measured figures.
figures:
  caption: Average shots needed to sink the five ships. Fewer is stronger.
  level: Level
  anywhere: Fleets placed at random
  rim: Four ships on the edge
  mean: "{whole}.{tenths}"
  apart: Apart
  touching: Touching

# What the game says as it is played.
game:
  # The names of the ten columns, with spaces between.
  letters: A B C D E F G H I J
  # The key that switches direction, in lower case.
  turn-key: r
  comma: ", "
  percent: "{accuracy}%"
  unsaved: This browser is not saving the game. It will be lost when you leave the page.
  across: across
  down: down
  ship:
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
  house:
    title: House rules
    fleet: Fleet
    fleets:
      five: Five ships
      ten: Ten ships
      small: Small fleet
    note:
      five: "Ships of 5, 4, 3, 3 and 2 squares."
      ten: "From four squares down to one. They never touch."
      small: "A short game: four ships on a 7 × 7 grid."
    another-shot: A hit earns another shot
  level:
    easy: Easy
    normal: Normal
    hard: Hard
    expert: Expert
  level-note:
    easy: Fires at random.
    normal: Fires at random, then follows up its hits.
    hard: Fires where your ships fit in the most ways.
    expert: Weighs every clue, and hides its ships well.
  # In a game for two, {level} is the player whose turn it is.
  terms:
    apart: "{level} · ships apart · {count} shots"
    apart-one: "{level} · ships apart · 1 shot"
    touching: "{level} · ships may touch · {count} shots"
    touching-one: "{level} · ships may touch · 1 shot"

  # Read out after a ship's name, in the lists of ships.
  roster:
    unplaced: ", {length} squares, not placed"
    placed: ", {length} squares, placed"
    afloat: ", {length} squares, afloat"
    sunk: ", {length} squares, sunk"
    # Of several ships that are alike.
    some-placed: ", {length} squares, {done} of {all} placed"
    some-placed-one: ", 1 square, {done} of {all} placed"
    some-sunk: ", {length} squares, {done} of {all} sunk"
    some-sunk-one: ", 1 square, {done} of {all} sunk"
  # Read out after a square's name: "D4, hit".
  square:
    water: water
    untried: not tried
    miss: miss
    hit: hit
    sunk: sunk
    clear: clear
    chance: "{chance}% chance"

  placing:
    begin: Place your {number} ships.
    ready: Your fleet is ready.
    kept: Your fleet is where you left it.
    random: Your fleet is placed at random.
    held: "{ship} picked up."
    placed: "{ship} placed from {first} to {last}."
    placed-one: "{ship} placed at {first}."
    off-grid: The {ship} would run off the grid.
    overlaps: The {ship} would cross another ship.
    touches: The {ship} would touch another ship.
    cannot-turn: The {ship} has no room to turn.
    nothing-held: Pick a ship up to move or turn it.
    apart: Ships may not touch, even at a corner.
    touching: Ships may touch.
    lifted: "{count} ships were touching: place them again."
    lifted-one: "One ship was touching: place it again."
  next:
    place: "Choose the {ship}’s first square: {length} {direction}."
    place-one: Choose a square for the {ship}.
    move: Choose a new square, or the ship to turn it.
    move-one: Choose a new square for it.
    no-room: "No room for the {ship}: move a ship, or press Random."
    start: Start the battle, or choose a ship to move it.

  battle:
    begin: You fire first.
    how: Choose a square in enemy waters.
    tried: You have already fired at {square}.
    clear: "{square} is clear: it lies beside a sunk ship."
    other: Choose another square.
    too-soon: "Too soon: no shot was fired at {square}."
    again: Fire again.
  player:
    miss: "You fire at {square}: miss."
    hit: "You fire at {square}: hit!"
    sunk: "You fire at {square}: {ship} sunk!"
    won: You win
    summary: You sank the enemy fleet in {shots} shots.
  computer:
    miss: "The computer fires at {square}: miss."
    hit: "The computer fires at {square}: {ship} hit."
    sunk: "The computer fires at {square}: {ship} sunk."
    won: The computer wins
    summary: The {count} ships that you did not sink are now shown.
    summary-one: The ship that you did not sink is now shown.
  # Either of two people. {player} is one of the names under "two".
  person:
    miss: "{player} fires at {square}: miss."
    hit: "{player} fires at {square}: hit!"
    sunk: "{player} fires at {square}: {ship} sunk!"
    won: "{player} wins"
    summary: "{player} sank the other fleet in {count} shots."
  two:
    first: Player 1
    second: Player 2
    place: "{player}, place your ships"
    done: Fleet ready
    next: Press Fleet ready, or choose a ship to move it.
    turn: "{player}, it’s your turn"
    look-away: "{player}, hand the device over and look away."
    ready: I’m {player}
    pass: Now end your turn.
    fired: You have had your shot.
