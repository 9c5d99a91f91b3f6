# On a 4×4 board, these take the place of the sentences of the same names in other files.
instead:
  kinds:
    sudoku:
      name: 4×4 Sudoku
      summary: A first sudoku, with only the digits 1 to 4.
      rules: |-
        Write 1, 2, 3 or 4 in every empty square.
        Every row, every column and every 2×2 box must hold each digit once.
  hints:
    box:
      1: the top left box
      2: the top right box
      3: the bottom left box
      4: the bottom right box
