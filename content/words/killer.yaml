# Killer sudoku. A column of the levels table:
cages: Cages

# What a screen reader adds for a square. {row} and {column} are those of the cage's first square.
cage: "cage of {count} squares from row {row}, column {column}, with sum {sum}"
cage-one: "cage of one square, with sum {sum}"

# The techniques for cages, in the form of digits.yaml. {unit} is a cage, {sets} a list such as
# "1+5 or 2+4", and {digits} ("3 and 4") or {choices} ("3 or 4") the digits in question. `why-one` speaks
# of a whole cage. `why` speaks of one that has some digits already: its other {squares} must add up to {sum}.
one-set:
  name: One set of digits
  look: "Look at {unit}. Only one set of digits completes it."
  why: "In {unit}, the remaining {sum} must come from {squares}. With no digit repeated, that can only be {sets}. That rules out {digits} at {targets}."
  why-one: "With no digit repeated, {unit} can only be {sets}. That rules out {digits} at {targets}."

sets:
  name: Sets that still fit
  look: "Look at {unit}. Which sets of digits can its squares still take?"
  why: "In {unit}, the remaining {sum} must come from {squares}, where only {sets} still fits. That rules out {digits} at {targets}."
  why-one: "In {unit}, only {sets} still fits. That rules out {digits} at {targets}."

needed-digit:
  name: Needed digit
  look: "Look at {unit} for a digit that it cannot do without."
  why: "In {unit}, the remaining {sum} can only be {sets}, so the cage needs {digits}. Only {targets} can supply that, so no other digit goes there."
  why-one: "In {unit}, only {sets} still fits, so the cage needs {digits}. Only {targets} can supply that, so no other digit goes there."

partners:
  name: No partner
  look: "Look at {unit}. Try each digit of one square against the rest of the cage."
  why: "In {unit}, the remaining {sum} must come from {squares}. Try {choices} at {targets}: nothing that still fits would make up the rest."
  why-one: "Try {choices} at {targets}: nothing that still fits the rest of {unit} would make up its sum."

pointing:
  name: Pointing cage
  look: "Look at {unit} for a digit that it needs, and at the squares that see all its places there."
  why: "In {unit}, the remaining {sum} can only be {sets}, so the cage needs {digits}. Every square of the cage that could be {choices} sees {targets}. That rules out {digits} there."
  why-one: "In {unit}, only {sets} still fits, so the cage needs {digits}. Every square of the cage that could be {choices} sees {targets}. That rules out {digits} there."

# {unit2} is a row, a column or a box, and {sum2} a digit.
claiming:
  name: Claimed cage
  look: "Look in {unit2} for a digit whose places all lie in one cage."
  why: "In {unit2}, the {sum2} can only lie within {unit}. So the remaining {sum} of that cage can only be {sets}, which rules out {digits} at {targets}."
  why-one: "In {unit2}, the {sum2} can only lie within {unit}. So that cage can only be {sets}, which rules out {digits} at {targets}."

# {unit2} is a second cage.
blocking:
  name: Blocked sets
  look: "Compare {unit} with {unit2}. They compete for the same digits."
  why: "In {unit}, the remaining {sum} can only be {sets}. The rest of {unit2} sees those squares, so it cannot take a set that would leave the first cage with none. That rules out {digits} at {targets}."
  why-one: "In {unit}, only {sets} still fits. The rest of {unit2} sees those squares, so it cannot take a set that would leave the first cage with none. That rules out {digits} at {targets}."

# Here `why-one` is for a cage of one square.
last-square:
  name: Last square of a cage
  look: "Look at {unit}. Its sum settles a square."
  why: "The rest of {unit} comes to {sum2}. That leaves {digit} for {square}."
  why-one: "There is just one square in {unit}, so the sum is its digit."

# {units} is one or more rows, columns or boxes. `why` is for when some of the squares that
# stick in or out, {evidence}, have digits already, and `why-one` for when none has.
innie:
  name: Innie
  look: "Add up the cages that lie wholly inside {units}. What is left over?"
  why: "The digits of {units} add up to {sum}, and the cages that lie wholly inside to {sum2}. The difference is left over for {evidence}. Take off what is placed there already, and {digit} remains for {square}."
  why-one: "The digits of {units} add up to {sum}, and the cages that lie wholly inside to {sum2}. The difference is the one square left over, at {square}."

outie:
  name: Outie
  look: "Add up the cages that cover {units}. What sticks out?"
  why: "The digits of {units} add up to {sum}, and the cages that cover them to {sum2}. The difference sticks out, at {evidence}. Take off what is placed there already, and {digit} remains for {square}."
  why-one: "The digits of {units} add up to {sum}, and the cages that cover them to {sum2}. The difference is the one square that sticks out, at {square}."

innies:
  name: Innies as a hidden cage
  look: "Add up the cages that lie wholly inside {units}. Treat the squares left over as one more cage."
  why: "The digits of {units} add up to {sum}, and the cages that lie wholly inside to {sum2}. Less what is placed in the squares left over, that leaves {sum3} for {squares}. No way to make it has {choices} at {targets}."
  why-one: "The digits of {units} add up to {sum}, and the cages that lie wholly inside to {sum2}. That leaves {sum3} for {squares}. No way to make it has {choices} at {targets}."

outies:
  name: Outies as a hidden cage
  look: "Add up the cages that cover {units}. Treat the squares that stick out as one more cage."
  why: "The digits of {units} add up to {sum}, and the cages that cover them to {sum2}. Less what is placed in the squares that stick out, that leaves {sum3} for {squares}. No way to make it has {choices} at {targets}."
  why-one: "The digits of {units} add up to {sum}, and the cages that cover them to {sum2}. That leaves {sum3} for the squares that stick out, at {squares}. No way to make it has {choices} at {targets}."

# {squares} and {evidence} are the two groups. Here `why-one` is for groups with equal sums.
difference:
  name: Innies against outies
  look: "Compare {units} with the cages that lie mostly there. Some squares stick in, and some stick out."
  why: "The digits of {units} add up to {sum}. Cages that add up to {sum2} cover the same squares, but for a few that stick in or out. So {squares} must come to {sum3} more than {evidence}. That rules out {digits} at {targets}."
  why-one: "The digits of {units} add up to {sum}. So do cages that cover the same squares, but for a few that stick in or out. So {squares} must come to the same as {evidence}. That rules out {digits} at {targets}."

# On a Killer, these take the place of the sentences of the same names in other files.
instead:
  digits:
    hidden-single:
      why-one: "The {digit} has to go somewhere in {unit}. Every square there but one is taken, or shares a row, column, box or cage with another {digit}."
    naked-single:
      why: "Now check {square} against its row, its column, its box and its cage: just one digit is left for it."
      why-one: "Between them, the row, the column, the box and the cage of {square} hold every digit but one. That one is left for it."
