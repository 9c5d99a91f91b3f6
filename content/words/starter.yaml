# The titles that `fleetpress init` writes into a new puzzles.yaml. After that they are changed there.
site:
  title: Harbour Puzzles
  description: Battleship Sudoku and other puzzles of ships and digits, to play here or to print.
  daily: Daily puzzle
  sampler: One Hundred Boards
  weekly: Puzzles for the week of {date}
booklet:
  title: Our Weekly Puzzles
  week: Week of {date}
class:
  title: Our class
  worksheet: Sudoku for the week of {date}
newspaper:
  title: Puzzle Corner
  description: A new sudoku every day, harder as the week goes on.
  daily: Daily sudoku
paperback:
  title: The Puzzle Mix
  subtitle: Four kinds of puzzle, from easy to hard
  author: Your Name
  blurb: Four kinds of logic puzzle in one book, with the rules, worked examples and all the solutions. Every puzzle has exactly one answer, and none needs a guess.
