# Hints for the fleet. Each technique has a name, a first hint that says where to
# look, and the reason why. A sentence must stay true when the player has already
# filled some of the squares. A key that ends in -one is used when {count} is 1.

# Counts and corners.
empty-line:
  name: Empty line
  look: Look for counts of 0.
  look-one: Look at the count of {unit}.
  why: A count of 0 means no ship at all, so {units} are water from end to end.
  why-one: A count of 0 means no ship at all, so {unit} is water from end to end.
corners:
  name: Corners
  look: Look round the highlighted ship squares.
  look-one: Look round the ship square at {square}.
  why: Ships are straight and never touch, so the squares at the corners of a ship square are water.
count-met:
  name: Count met
  look: Check the counts of {units}.
  look-one: Check the count of {unit}.
  why: Each of these lines has all the ship squares that its count asks for, so the rest is water.
  why-one: There are as many ship squares in {unit} as its count asks for, so the rest is water.
count-filled:
  name: Just enough room
  look: See how much room is left in {unit}.
  why: The count of {unit} is {count}, and only {count} of its squares are not water. All of them are ship.
  why-one: The count of {unit} is 1, and only one of its squares is not water. That square is ship.
submarine:
  name: Round shape
  look: Look at the round shapes.
  look-one: Look at the shape at {square}.
  why: A round shape is a whole ship of one square, so there is water all round it.
end:
  name: End shape
  look: Look at the shape at {square}.
  why: This is the end of a ship. The ship goes on from its flat side, and every other square round it is water.
middle:
  name: Middle shape
  look: Look at the shape at {square} and the squares beside it.
  why: The middle of a ship has ship on two opposite sides. Water or the edge blocks one direction, so this ship lies the other way.

# Whole lines.
spare-square:
  name: One square to spare
  look: See how little room {unit} has, then look at the lines beside it.
  why: >-
    With a count of {count}, {unit} can spare just one of the highlighted squares. So of any two of them, at
    least one is ship. A square that has two of them at its corners is sure to touch a ship, and is water.
long-run:
  name: Too long a run
  look: Look at the ship squares in {unit}.
  why: No ship is longer than the {ship}, and a ship square at {targets} would make a longer run.
line-ways:
  name: Every way to fill a line
  look: Try the ways in which the count of {unit} can fall.
  why: >-
    The {count} ship squares of {unit} need gaps between them, because no ship is longer than the {ship}.
    However they fit in, the outcome is the same for {targets}.
line-sides:
  name: Beside a crowded line
  look: Try the ways in which the count of {unit} can fall, and watch the lines beside it.
  why: >-
    The {count} ship squares of {unit} need gaps between them, because no ship is longer than the {ship}.
    Every way to fit them in puts a ship square at a corner of {targets}.
line-middle:
  name: A middle and a count
  look: Compare the middle shape in {unit} with that line’s count.
  why: >-
    A middle takes both of its neighbours in {unit}, or neither. However the line reaches its count of {count}
    like that, with no run longer than the {ship}, the outcome is the same for {targets}.

# Fleet reasoning.
full-length:
  name: Full length
  look: Compare the ship at {square} with the ships still missing.
  why: No ship longer than the {ship} is missing, so this one cannot grow. It has water all round.
only-place:
  name: Only place
  look: Look for room for a {ship}.
  why: >-
    Water, other ships and the counts leave one place for a missing {ship}: from {square} to {square2}.
    It lies there, with water all round.
  why-one: Water and other ships leave one place for a missing {ship}. It lies at {square}, with water all round.
only-ship:
  name: Only ship
  look: Ask which of the missing ships could cover {square}.
  why: Of the missing ships only a {ship} can cover {square}, and in just one way. It has water all round.
must-grow:
  name: A ship must grow
  look: Ask which of the missing ships could cover {square}.
  why: The ship at {square} is one of those still missing. Whichever it is, and however it fits, it also covers {targets}.
overlap:
  name: Overlap
  look: Look for room for a {ship}.
  why: A missing {ship} fits only within the highlighted squares, and wherever it lies it covers {targets}.
clearance:
  name: Clearance
  look: Ask which of the missing ships could cover {square}.
  why: >-
    The ship at {square} is one of those still missing. Whichever it is, and however it fits, it passes next to
    {targets}, and ships never touch.
crowded:
  name: Always alongside
  look: Look for room for a {ship}.
  why: >-
    A missing {ship} fits only within the highlighted squares. Wherever it lies it passes next to {targets},
    and ships never touch.
no-room:
  name: No room
  look: Compare the smallest gaps with the ships still missing.
  why: >-
    Every ship shorter than the {ship} is found, and water, other ships and the counts keep the longer ones
    away from {targets}.

# Beyond the tiers. `look` comes before the links and `why` after them. A link may
# also be any technique above. What would follow from it is in hints.yaml.
what-if:
  name: What if
  look: "Try a mark at {square} in your head, and see where it leads."
  why: "That is impossible, so {square} must be the opposite."
link:
  suppose-ship:
    why: "Suppose that {square} is ship."
  suppose-water:
    why: "Suppose that {square} is water."
  corners:
    why: "No ship may touch {square} at a corner."
  count-met:
    why: "Then {unit} has all the ship squares that its count asks for."
  count-filled:
    why: "Then {unit} has just enough room for its count of {count}."
  touch:
    why: "But then two ships would touch, at {squares}."
  count-passed:
    why: "But then {unit} has more ship squares than its count of {count}."
  out-of-reach:
    why: "But then {unit} has too little room for its count of {count}."
  middle-blocked:
    why: "But then the middle shape at {square} has no room for its ship, across or down."
  too-long:
    why: "But then the ship at {squares} is longer than the {ship}, and none is."
  too-many:
    why: "But then there is one {ship} too many: see {squares}."
  no-place:
    why: "But then a missing {ship} has no place left."
  no-ship:
    why: "But then none of the missing ships can cover {square}."
