# yaml-language-server: $schema=puzzles.schema.json

# A puzzle a day, for a paper and its website. Run `fleetpress build` after each change.
# Indent with spaces, and put "straight quotes" round text that has a colon in it.
# Anything after a # is a note: to switch a setting on, take away its # and the space after it.
#
# For the printed page, a build writes each day's finished panel into print/page/, as PDF and PNG.
#
# For the website, paste this once, with your `url` in it. It shows each reader today's puzzle:
#   <iframe src="https://example.org/puzzles/daily/today/index.html?embed" title="Daily sudoku" style="width:100%;height:720px;border:0"></iframe>

title: Puzzle Corner
description: A new sudoku every day, harder as the week goes on.
language: en # or de, es or fr
theme: plain # or bold, playful or chart
# colour: "#0a6b52"
# logo: masthead.png
sea-battle: false

# Where you will put the folder public/ on the web. With it you also get a feed for newsletters.
# url: https://example.org/puzzles/

# Decides which day is "today" for a build. Name your region and city, such as Europe/London.
timezone: UTC

# Any text. New boards are dealt from it, and then kept in puzzles.lock.
seed: fleetpress

series:
  daily:
    title: Daily sudoku
    kind: sudoku # or killer, jigsaw, diagonal, sandwich, battleships or battleship-sudoku
    start: 2026-12-21 # year-month-day
    # A weekday that you leave out has no puzzle.
    levels: { mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: hard, sun: expert }
    ahead: 28 # days to deal past today: the puzzles last this long without another build
  # For a second puzzle, switch these lines on, and add `killer` to the panel's `series` below.
  # killer:
  #   kind: killer
  #   start: 2026-12-21
  #   levels: medium
  #   ahead: 28

books:
  page:
    series: [daily] # from one to four
    every: day
    panel: true
    paper: 150x85mm # the width and height of your space; a build tells you if it is too small
    solutions: previous # or none
