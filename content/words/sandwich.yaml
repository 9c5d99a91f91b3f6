# Sandwich sudoku. What a screen reader adds for a square:
row: "row's sandwich sum {sum}"
column: "column's sandwich sum {sum}"

# The techniques for sums, in the form of digits.yaml. {unit} is a row or a column, and {sum} its
# clue. Its "ends" are the 1 and the {size}, the highest digit. {digits} ("3 and 4") or
# {choices} ("3 or 4") is the digits that are ruled out.

# In these, {length} and {sets} are numbers of squares: "3", or "2, 3 or 4". `why-one` is for a sum of 0.
one-length:
  name: One length of gap
  look: "Look at the sum of {unit}. How far apart are its 1 and its {size}?"
  why: "In {unit}, a sum of {sum} needs a gap of length {length} between the 1 and the {size}. Try {choices} at {targets}: the other end would have nowhere to go."
  why-one: "The sum of {unit} is 0, so its 1 and its {size} are neighbours. Try {choices} at {targets}: the other would have nowhere to go."

second-end:
  name: Second end
  look: "One end of the sandwich in {unit} is known. Where can the other be?"
  why: "The sandwich in {unit} has one end at {square}. Try {choices} at {targets}: the digits between the ends could not add up to {sum}."

no-end:
  name: Not an end
  look: "Look along {unit} for squares that cannot be its 1 or its {size}."
  why: "In {unit}, a sum of {sum} needs a gap of length {sets} between the 1 and the {size}. Try {choices} at {targets}: no place for the other end would make the sum."

sure-end:
  name: Certain end
  look: "Look along {unit} for a square that must be its 1 or its {size}."
  why: "In {unit}, a sum of {sum} needs a gap of length {sets} between the 1 and the {size}. Every gap that can make the sum has an end at {targets}, so only 1 or {size} can go there."
  why-one: "The sum of {unit} is 0, so its 1 and its {size} are neighbours. Every pair that they could take includes {targets}, so only 1 or {size} can go there."

unfillable:
  name: Gap that cannot be filled
  look: "Try each gap in {unit} against the digits that its squares can still take."
  why: "In {unit}, a sum of {sum} needs a gap of length {sets} between the 1 and the {size}. Try {choices} at {targets}: the squares of the gap could not take digits that make the sum."

always-inside:
  name: Always inside
  look: "Look along {unit} for squares that are inside the sandwich wherever its ends go."
  why: "Wherever the 1 and the {size} of {unit} go, the sandwich takes in {squares}. None of the fillings that can still make {sum} has {choices}. That rules out {digits} at {targets}."

# {unit} may be a box here.
two-ends:
  name: Two ends to a unit
  look: "Look in {unit} for the two squares that hold its 1 and its {size}."
  why: "In {unit}, the 1 and the {size} must take {squares}, in one order or the other. That rules out {digits} at {targets}."

# `why-one` is for a sandwich of one square.
last-square:
  name: Last square of a filling
  look: "Look between the 1 and the {size} of {unit}. The sum settles a square."
  why: "In {unit}, the digits between the 1 and the {size} must add up to {sum}. With {sum2} placed already, that leaves {digit} for {square}."
  why-one: "In {unit}, just one square lies between the 1 and the {size}, so the sum of {sum} is its digit."

# In these two, {sets} is sets of digits: "2+6 or 3+5". `why-one` is for when {squares} is one square.
filling:
  name: Sets for a filling
  look: "Look between the 1 and the {size} of {unit}. Which digits can make the sum?"
  why: "In {unit}, the digits between the 1 and the {size} must add up to {sum}. So the squares in {squares} must make {sum2}, and only {sets} still fits. That rules out {digits} at {targets}."
  why-one: "In {unit}, the digits between the 1 and the {size} must add up to {sum}. That leaves {sum2} for {squares}, which cannot be {choices}."

# {length} is 35 on a 9×9 board.
outside:
  name: The sum outside
  look: "Look at the squares of {unit} that lie outside its sandwich. What must they add up to?"
  why: "Without its 1 and its {size}, {unit} adds up to {length}. The sandwich takes {sum} of that, and the rest lies outside. So the squares in {squares} must make {sum2}, and only {sets} still fits. That rules out {digits} at {targets}."
  why-one: "Without its 1 and its {size}, {unit} adds up to {length}. The sandwich takes {sum} of that, and the rest lies outside. That leaves {sum2} for {squares}, which cannot be {choices}."

# {count} is the number of places that the sandwich can still take.
arrangements:
  name: Every arrangement
  look: "Work through every way to complete {unit}, inside its sandwich and outside."
  why: "In {unit}, the sandwich that makes {sum} has {count} places left that let the whole line be filled. None of them has {choices} at {targets}."
  why-one: "In {unit}, the sandwich that makes {sum} has one place left that lets the whole line be filled. No way to fill it has {choices} at {targets}."
