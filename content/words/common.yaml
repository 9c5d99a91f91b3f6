# Words that pages and books share. A site's own content/words/common.yaml
# replaces these one by one: it needs only the lines that it changes.
level:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  beyond: Fiendish

# A numbered board, such as "Easy 3".
board-name: "{level} {number}"

# How lists are joined: "1, 2 and 3", "3 or 7".
list:
  comma: ", "
  and: "{first} and {last}"
  or: "{first} or {last}"

date:
  day: "{day} {month} {year}"
  with-weekday: "{weekday} {day} {month} {year}"
  month: "{month} {year}"
  # The {day} of a month's first day, which French writes "1er".
  first-day: "1"

# As in a heading. A date can ask for another form: {month/date} finds `1/date`.
month:
  1: January
  2: February
  3: March
  4: April
  5: May
  6: June
  7: July
  8: August
  9: September
  10: October
  11: November
  12: December

weekday:
  1: Monday
  2: Tuesday
  3: Wednesday
  4: Thursday
  5: Friday
  6: Saturday
  7: Sunday

weekday-short:
  1: Mon
  2: Tue
  3: Wed
  4: Thu
  5: Fri
  6: Sat
  7: Sun
