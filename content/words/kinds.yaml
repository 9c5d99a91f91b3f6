# Each kind of puzzle: its name, one sentence about it, and its rules as they
# are printed, one rule a line.
battleship-sudoku:
  name: Battleship Sudoku
  summary: "Two puzzles share one grid: fill in the sudoku, and find the ten ships that hide among its digits."
  rules: |-
    Fill the grid so that every row, column and 3×3 box holds each digit from 1 to 9 once.
    Find the fleet listed with the grid. Ships lie straight, across or down, and no two touch, not even at a corner.
    The number at the end of a row or column says how many of its squares hold a ship.
    A shaded square is part of a ship, but it may be any part.
    Digits and ships tell you nothing about each other. A ship may lie under a printed digit.

linked:
  name: Linked Battleship Sudoku
  summary: The ships carry digits, so the sudoku and the fleet can only be solved together.
  rules: |-
    Fill the grid so that every row, column and 3×3 box holds each digit from 1 to 9 once.
    Find the fleet listed with the grid. Ships lie straight, across or down, and no two touch, not even at a corner.
    Each ship covers the digits that are printed on it, in that order, read forwards or backwards.
    A digit printed in the grid is always in the water.
    A number at the end of a row or column says how many of its squares hold a ship. A line with no number may hold any.

battleships:
  name: Solitaire Battleships
  summary: Find the hidden fleet from the numbers at the edge and a few glimpses of ships and water.
  rules: |-
    Find the fleet listed with the grid. Ships lie straight, across or down, and no two touch, not even at a corner.
    A number at the end of a row or column says how many of its squares hold a ship. A line with no number may hold any.
    A circle is a whole submarine, and a square is the middle of a longer ship.
    A rounded piece is the end of a ship, which carries on from the flat side.
    Waves are water: no ship lies there.

sudoku:
  name: Sudoku
  summary: Fill the grid so that no digit repeats in any row, column or box.
  rules: |-
    Write a digit from 1 to 9 in every empty square.
    Every row, every column and every 3×3 box must hold each digit once.

killer:
  name: Killer Sudoku
  summary: A sudoku that starts from sums, with the digits of each cage adding up to its number.
  rules: |-
    Write a digit from 1 to {size} in every empty square.
    Every row, every column and every box must hold each digit once.
    The digits in a dashed cage add up to the small number in its corner.
    No digit repeats within a cage.

sandwich:
  name: Sandwich Sudoku
  summary: A sudoku whose clues add up the digits between the lowest and the highest of each line.
  rules: |-
    Write a digit from 1 to {size} in every empty square.
    Every row, every column and every box must hold each digit once.
    A number outside the grid is the sum of the digits between the 1 and the {size} of its row or column.
    A 0 means that the 1 and the {size} are next to each other.

jigsaw:
  name: Jigsaw Sudoku
  summary: A sudoku whose boxes have turned into regions of every shape.
  rules: |-
    Write a digit from 1 to {size} in every empty square.
    Every row, every column and every region inside thick lines must hold each digit once.

diagonal:
  name: Diagonal Sudoku
  summary: A sudoku in which the two long diagonals hold every digit too.
  rules: |-
    Write a digit from 1 to {size} in every empty square.
    Every row, every column and every box must hold each digit once.
    So must each of the two marked diagonals, from corner to corner.
