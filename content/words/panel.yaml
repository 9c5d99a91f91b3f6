# Words in a newspaper's panel.
number: "No. {number}"
yesterday: Yesterday’s solutions
earlier: "Solutions for {date}"
to-come: Solutions in the next issue
online: "Play online at {address}"

# Each kind's rules, as short as they can be.
rule:
  sudoku: Fill the grid so that every row, column and box holds each digit from 1 to {size} once.
  jigsaw: Every row, column and outlined region holds each digit from 1 to {size} once.
  diagonal: Every row, column, box and marked diagonal holds each digit from 1 to {size} once.
  killer: Every row, column and box holds 1 to {size} once. The digits in a dashed cage add up to its number, and never repeat.
  sandwich: Every row, column and box holds 1 to {size} once. A number outside is the sum of the digits between that line’s 1 and {size}.
  battleships: Find the ships, which never touch, even at a corner. The numbers count the ship squares in each line.
  battleship-sudoku: Solve the sudoku. Then find the ships, which never touch. The numbers outside count the ship squares in each line.
  linked: Solve the sudoku, and find each ship on its digits, either way round. Ships never touch or cover a printed digit. The numbers outside count ship squares.
