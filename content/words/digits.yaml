# The techniques for digits. `look` is a hint's first stage and `why` its second.
# A player may have filled some of the squares already, so the sentences say what
# a square can be, and never that it is empty. A single's `why` comes after other
# reasons, and its `why-one` stands alone.
hidden-single:
  name: Hidden single
  look: "Look at {unit}. One digit has only one place to go there."
  why: "That leaves just one place for the {digit} in {unit}."
  why-one: "The {digit} has to go somewhere in {unit}. Every square there but one is taken, or shares a row, column or box with another {digit}."

naked-single:
  name: Naked single
  look: "Look in {unit} for a square that only one digit fits."
  why: "Now check {square} against its row, its column and its box: just one digit is left for it."
  why-one: "Between them, the row, the column and the box of {square} hold every digit but one. That one is left for it."

pointing:
  name: Pointing
  look: "Look in {unit} for a digit whose places all lie in one line."
  why: "In {unit}, the {digit} can only lie in {unit2}. That line has no room for a second, so {targets} cannot be {digit}."

claiming:
  name: Claiming
  look: "Look along {unit} for a digit whose places all lie in one box."
  why: "In {unit}, the {digit} can only lie in {unit2}. That box has no room for a second, so {targets} cannot be {digit}."

naked-pair:
  name: Naked pair
  look: "Look in {unit} for two squares that are limited to the same two digits."
  why: "In {unit}, {squares} can only be {digit} or {digit2}. They use up both digits, so {targets} can be neither."

hidden-pair:
  name: Hidden pair
  look: "Look in {unit} for two digits that are limited to the same two squares."
  why: "In {unit}, the {digits} can only go in {squares}. They need both squares, so no other digit can go there."

naked-triple:
  name: Naked triple
  look: "Look in {unit} for three squares that have only three digits between them."
  why: "In {unit}, {squares} can hold nothing but {digits}. They use up all three, so {targets} can be none of them."

hidden-triple:
  name: Hidden triple
  look: "Look in {unit} for three digits that have only three squares between them."
  why: "In {unit}, the {digits} can only go in {squares}. They need all three squares, so no other digit can go there."

x-wing:
  name: X-Wing
  look: "Compare the places for {digit} in {units}."
  why: "In {units}, the {digit} can only go at the corners of one rectangle. Whichever pair of opposite corners it takes, all four sides have their {digit}, so {targets} cannot be {digit}."

skyscraper:
  name: Skyscraper
  look: "Compare the places for {digit} in {units}."
  why: "In each of {units}, the {digit} has at most two places. Two of the four are in line and cannot both be {digit}, so either {square} or {square2} must be. Both see {targets}, which cannot be {digit}."

xy-wing:
  name: XY-Wing
  look: "Look at {square}, and at the squares it sees that are limited to two digits."
  why: "The square at {square} can only be {digit2} or {digit3}. If it is {digit2}, then {square2} must be {digit}; if it is {digit3}, then {square3} must be. Both see {targets}, which cannot be {digit}."

xyz-wing:
  name: XYZ-Wing
  look: "Look at {square}, and at the squares it sees that are limited to two digits."
  why: "The square at {square} can only be {choices}. If it is {digit2}, then {square2} must be {digit}; if it is {digit3}, then {square3} must be. All three see {targets}, which cannot be {digit}."

swordfish:
  name: Swordfish
  look: "Compare the places for {digit} in {units}."
  why: "In {units}, the places for {digit} all lie on the same three crossing lines. That uses up the {digit} of each crossing line, so {targets} cannot be {digit}."

colouring:
  name: Simple colouring
  look: "Follow the {digit} through the rows, columns and boxes in which it has only two places."
  why: "Follow the chain {squares}. Each link joins the only two places for {digit} in a row, column or box, so exactly one of those two is {digit}. Link by link, one end of the chain must be {digit}. Both ends see {targets}, which cannot be {digit}."

# Jigsaws only. The `-one` form is for groups of a single square.
leftovers:
  name: Leftovers
  look: "Compare {units} with the regions that lie mostly there. Which squares stick out, and which stick in?"
  why: "Compare {units} with the regions that lie mostly there: the squares that stick out hold the same digits as those that stick in. One group is {squares}, which has no place for {choices}. So the other group has none either, which rules out {digits} at {targets}."
  why-one: "Compare {units} with the regions that lie mostly there: one square sticks out and one sticks in, so they hold the same digit. Since {square} cannot be {choices}, neither can {targets}."

# Beyond the tiers. `look` comes before the links and `why` after them. A chain's
# `why-one` is for one with the same digit at both ends.
chain:
  name: Chain
  look: "Follow a chain of candidates from {square}."
  why: "So either {square} is {digit} after all, or {square2} is {digit2}. Whichever it is, {targets} cannot be {digit3}."
  why-one: "So either {square} is {digit} after all, or {square2} is. Both see {targets}, which cannot be {digit}."

what-if:
  name: What if
  look: "Try a digit at {square} in your head, and see where it leads."
  why: "That is impossible, so {square} cannot be {digit}."

link:
  suppose-not:
    why: "Suppose that {square} is not {digit}."
  other-digit:
    why: "Then that square is {digit}, the only other digit that it can be."
  other-place:
    why: "Then {square} is {digit}, since {unit} has no other place for it."
  square-taken:
    why: "So that square is not {digit}."
  sees-digit:
    why: "So {square}, which sees that square, is not {digit}."
  suppose:
    why: "Suppose that {square} is {digit}."
  last-digit:
    why: "Then {square} has one digit left, and is {digit}."
  last-place:
    why: "Then the {digit} has one place left in {unit}, at {square}."
  no-digit:
    why: "But then no digit is left for {square}."
  no-place:
    why: "But then the {digit} has no place left in {unit}."
  sum-digit:
    why: "Then the sum of {unit} can only be made if {square} is {digit}."
  no-sum:
    why: "But then the sum of {unit} cannot be made."
