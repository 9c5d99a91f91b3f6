# Words for a young child, on a worksheet of small boards.
task:
  digits: "Fill the gaps with {symbols}."
  letters: "Fill the gaps with {symbols}."
  shapes: Draw the missing shapes.
  pictures: Put in the missing pictures.
rule: Every row, every column and every box needs one of each.
example: Which one is missing?
cut-out: Cut out the pictures, and stick them in the gaps.
