level:
  easy: Leicht
  easy/inner: leicht
  medium: Mittel
  medium/inner: mittel
  hard: Schwer
  hard/inner: schwer
  expert: Profi
  expert/inner: Profi
  beyond: Teuflisch
  beyond/inner: teuflisch

board-name: "{level} {number}"

list:
  comma: ", "
  and: "{first} und {last}"
  or: "{first} oder {last}"

date:
  day: "{day}. {month} {year}"
  with-weekday: "{weekday}, {day}. {month} {year}"
  month: "{month} {year}"
  first-day: "1"

month:
  1: Januar
  2: Februar
  3: März
  4: April # same
  5: Mai
  6: Juni
  7: Juli
  8: August # same
  9: September # same
  10: Oktober
  11: November # same
  12: Dezember

weekday:
  1: Montag
  2: Dienstag
  3: Mittwoch
  4: Donnerstag
  5: Freitag
  6: Samstag
  7: Sonntag

weekday-short:
  1: Mo
  2: Di
  3: Mi
  4: Do
  5: Fr
  6: Sa
  7: So
