# The site round the games: menus, lists, the calendar, the finder and downloads.
window-title: "{page} · {site}"
skip: Skip to the content
menu: Menu
footer: About this site
contents: On this page
how-to-play: How to play
rules-of: How to play {kind}
play-series: Play {series}
boards: "{count} boards"
boards-one: 1 board

home:
  play: Play now
  news: News
  all: All {count} boards
  all-one: The list
  battle: Sea Battle
  battle-about: Hide your ships and hunt the computer’s, at four strengths. Or print battle sheets and play a friend.
  books: Puzzles to print
  books-about: Books and booklets as PDFs, ready for a pencil.

board:
  title: "{series}: {board}"
  description: "{board}. {summary}"
  fleet: The ships to find
  by: by {author}
  title-by: "{title}, by {author}"
  credited: "{board} · {byline}"
  report-subject: A problem with puzzle {id}

list:
  begun: Begun
  revealed: Shown
  solved: "Solved, best time {time}"
  tally: "{solved} of {count} solved"
  best: "Best time {time}"

daily:
  menu: Daily
  title: Daily {kind}
  this: The daily board
  starts: The first board comes on {date}
  play-today: Play today’s puzzle
  play-latest: Play the latest puzzle
  streak: "{count} days in a row"
  streak-one: 1 day in a row
  longest: "Longest streak: {count}"
  archive: Archive

today:
  all: All of today’s puzzles
  play: Play
  resume: Continue
  see: View
  latest: "None today. The latest is from {date}"
  none: There is no new puzzle today.
  done: Everything is solved for today.
  title: "{series}: today"
  embed: This code always shows the visitor’s own day, so it never needs changing.
  failed: Today’s puzzle could not be loaded. Check the connection, then try again.

news:
  byline: "{date}, by {author}"
  more: More news
  older: Older
  newer: Newer
  moved: This page has moved.

save:
  button: Save for offline play
  progress: "Saving: {done} of {total}"
  done: "All {count} boards are saved on this device."
  done-one: The board is saved on this device.
  failed: "{done} of {total} boards were saved. Check the connection and the free space, then try again."
  partly: "{done} of {total} boards are saved on this device."
  not-lasting: Your browser may clear saved boards and your progress. Safari does so after seven days without a visit, unless you add this site to your Home Screen.

books:
  weekly: Weekly booklets
  books: Books
  earlier: Earlier weeks
  year: Booklets of {year}
  dated: "{title} · {date}"
  when:
    current: This week
    next: Next week
    later: Coming up
    earlier: Earlier
  part:
    pages: Download PDF
    booklet: Booklet to fold
    solutions: Solutions
    cover: Cover

finder:
  open: Search
  label: Search pages and puzzles
  example: Try “hard 3”, “rules” or a date
  # What a visitor types to find those days’ puzzles. These are never shown, so list every usual way.
  today: today, today’s puzzle
  yesterday: yesterday, yesterday’s puzzle
  results: Results
  found: "{count} results"
  found-one: 1 result
  nothing: Nothing matches.
  failed: The search could not be loaded.
  keys: ↑ ↓ to move, Enter to open, Esc to close
  close: Close

feed:
  link: Feed
  board: "{level}. {summary}"
  play: Play it online
  booklet: The week’s puzzles, to print.

example:
  size: "On a {size}×{size} board"
  link: A worked example of {kind}
  board: The board
  board-about: This is a board as it is dealt. The steps below are taken from its solution, in order, with a few in between left out.
  solution: The answer
  solution-about: More steps of the same sorts finish the board. None of them is a guess.

levels:
  level: Level
  boards: Boards
  givens: Given digits
  shown: Shown squares
  hidden: Hidden counts
  techniques: Techniques first met here
  none: None new
