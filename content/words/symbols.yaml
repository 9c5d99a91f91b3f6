# Words for boards that have letters, shapes or pictures in the place of digits.
#
# Every sentence about such a board has these phrases changed, and then those of its sort
# of symbol. The first line that fits wins, and # stands for a symbol's name.
phrases: |-
  digit from 1 to {highest} = digit
  digit from 1 to {size} = digit
  1–{highest} once = each digit once
  1 to {highest} once = each digit once

# These take the place of the sentences of the same names in other files. Their phrases change too.
instead:
  kinds:
    sudoku:
      summary: Fill the grid so that no digit repeats in any row, column or box.
      rules: |-
        Every empty square takes one of these digits: {symbols}.
        Every row, every column and every box must hold each digit once.
    jigsaw:
      rules: |-
        Every empty square takes one of these digits: {symbols}.
        Every row, every column and every region inside thick lines must hold each digit once.
    diagonal:
      rules: |-
        Every empty square takes one of these digits: {symbols}.
        Every row, every column and every box must hold each digit once.
        So must each of the two marked diagonals, from corner to corner.

letters:
  phrases: |-
    digit = letter
    Digit = Letter

shapes:
  phrases: |-
    Bold digits = Shaded shapes
    digit = shape
    Digit = Shape
    Write # = Put the #
    be # = be the #
    is # = is the #
    are # = hold the #
    for # = for the #
    or # = or the #
    but # = but the #
    out # = out the #
    Press # = Press the #
    to write it = to put it there
    not # = not the #
  name:
    circle: circle
    triangle: triangle
    cross: cross
    heart: heart
    star: star
    moon: moon
    house: house
    fish: fish
    diamond: diamond

pictures:
  phrases: |-
    Bold digits = Shaded pictures
    digit = picture
    Digit = Picture
    Write # = Put the #
    be # = be the #
    is # = is the #
    are # = hold the #
    for # = for the #
    or # = or the #
    but # = but the #
    out # = out the #
    Press # = Press the #
    to write it = to put it there
    not # = not the #
