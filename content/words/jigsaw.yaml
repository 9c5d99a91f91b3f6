# Jigsaw sudoku. What a screen reader adds for a square:
region: "region {region}"

# On a jigsaw, these take the place of the sentences of the same names in other files.
instead:
  digits:
    hidden-single:
      why-one: "The {digit} has to go somewhere in {unit}. Every square there but one is taken, or shares a row, column or region with another {digit}."
    naked-single:
      why: "Now check {square} against its row, its column and its region: just one digit is left for it."
      why-one: "Between them, the row, the column and the region of {square} hold every digit but one. That one is left for it."
    claiming:
      look: "Look along {unit} for a digit whose places all lie in one region."
      why: "In {unit}, the {digit} can only lie in {unit2}. That region has no room for a second, so {targets} cannot be {digit}."
    colouring:
      look: "Follow the {digit} through the rows, columns and regions in which it has only two places."
      why: "Follow the chain {squares}. Each link joins the only two places for {digit} in a row, column or region, so exactly one of those two is {digit}. Link by link, one end of the chain must be {digit}. Both ends see {targets}, which cannot be {digit}."
