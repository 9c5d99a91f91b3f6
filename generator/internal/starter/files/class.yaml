# yaml-language-server: $schema=puzzles.schema.json

# A worksheet for each week, with a key for the teacher. Run `fleetpress build`, and print from
# the folder print/. Indent with spaces, and put "straight quotes" round text that has a colon in it.
# Anything after a # is a note: to switch a setting on, take away its # and the space after it.

title: Our class
language: en # or de, es or fr
timezone: UTC # your region and city, such as Europe/London
theme: playful # or plain, which saves ink, bold or chart
# logo: school.png
sea-battle: false

# Any text. New boards are dealt from it, and then kept in puzzles.lock.
seed: fleetpress

series:
  class:
    kind: sudoku
    size: 6 # or 4, for the youngest, with every level easy
    # symbols: shapes # or letters, a word, or your own pictures
    start: 2026-12-21 # year-month-day
    # The week's sheet has one board for each day named here: easy, medium or hard.
    levels: { mon: easy, tue: easy, wed: easy, thu: medium }
    ahead: 14 # days to deal past today: 100 makes a term's sheets at once
    online: false

books:
  worksheet:
    series: class
    every: week
    worksheet: true
    subtitle: Sudoku for the week of {date}
    paper: a4 # or letter
    solutions: separate # or previous, for last week's answers at the foot of each sheet
    online: false
