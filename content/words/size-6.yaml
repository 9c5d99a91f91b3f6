# On a 6×6 board, these take the place of the sentences of the same names in other files.
instead:
  kinds:
    sudoku:
      name: 6×6 Sudoku
      summary: A small sudoku, with the digits 1 to 6.
      rules: |-
        Write a digit from 1 to 6 in every empty square.
        Every row, every column and every box of six squares must hold each digit once.
    battleship-sudoku:
      name: 6×6 Battleship Sudoku
      summary: "Two small puzzles share one grid: fill in the sudoku, and find the six ships that hide among its digits."
      rules: |-
        Fill the grid so that every row, column and box of six squares holds each digit from 1 to 6 once.
        Find the fleet listed with the grid. Ships lie straight, across or down, and no two touch, not even at a corner.
        The number at the end of a row or column says how many of its squares hold a ship.
        A shaded square is part of a ship, but it may be any part.
        Digits and ships tell you nothing about each other. A ship may lie under a printed digit.
  hints:
    box:
      1: the top left box
      2: the top right box
      3: the middle left box
      4: the middle right box
      5: the bottom left box
      6: the bottom right box
