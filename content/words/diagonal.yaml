# Diagonal sudoku. What a screen reader adds for a square:
falling: on the diagonal from the top left
rising: on the diagonal from the bottom left

# On a diagonal sudoku, these take the place of the sentences of the same names in other files.
instead:
  digits:
    hidden-single:
      why-one: "The {digit} has to go somewhere in {unit}. Every square there but one is taken, or shares a row, column, box or long diagonal with another {digit}."
    naked-single:
      why: "Now check {square} against its row, its column, its box and any long diagonal through it: just one digit is left for it."
      why-one: "Between them, the row, the column and the box of {square}, and any long diagonal through it, hold every digit but one. That one is left for it."
    colouring:
      look: "Follow the {digit} through the rows, columns, boxes and long diagonals in which it has only two places."
      why: "Follow the chain {squares}. Each link joins the only two places for {digit} in a row, column, box or long diagonal, so exactly one of those two is {digit}. Link by link, one end of the chain must be {digit}. Both ends see {targets}, which cannot be {digit}."
