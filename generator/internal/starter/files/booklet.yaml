# yaml-language-server: $schema=puzzles.schema.json

# A short booklet in large print for each week. Run `fleetpress build`, and print from the folder print/.
# Indent with spaces, and put "straight quotes" round text that has a colon in it.
# Anything after a # is a note: to switch a setting on, take away its # and the space after it.

title: Our Weekly Puzzles
language: en # or de, es or fr
timezone: UTC # your region and city, such as Europe/London
theme: plain # or chart, bold or playful
# logo: logo.png
sea-battle: false

# Any text. New boards are dealt from it, and then kept in puzzles.lock.
seed: fleetpress

series:
  sudoku:
    kind: sudoku
    start: 2026-12-21 # year-month-day
    # The booklet has one board for each day named here: easy, medium, hard or expert.
    levels: { mon: easy, wed: easy, fri: easy, sun: medium }
    ahead: 13 # days to deal past today: this many always make next week's booklet too
    online: false

books:
  booklet:
    series: sudoku
    every: week
    subtitle: Week of {date}
    large-print: true
    paper: a4 # or letter
    online: false
