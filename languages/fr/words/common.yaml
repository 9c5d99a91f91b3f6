level:
  easy: Facile
  easy/inner: facile
  medium: Moyen
  medium/inner: moyen
  hard: Difficile
  hard/inner: difficile
  expert: Expert # same
  expert/inner: expert
  beyond: Diabolique
  beyond/inner: diabolique

board-name: "{level} {number}"

list:
  comma: ", "
  and: "{first} et {last}"
  or: "{first} ou {last}"

date:
  day: "{day} {month/date} {year}"
  with-weekday: "{weekday} {day} {month/date} {year}"
  month: "{month} {year}"
  first-day: 1er

# A month or a weekday has its capital where it opens a heading.
month:
  1: Janvier
  1/date: janvier
  2: Février
  2/date: février
  3: Mars
  3/date: mars
  4: Avril
  4/date: avril
  5: Mai
  5/date: mai
  6: Juin
  6/date: juin
  7: Juillet
  7/date: juillet
  8: Août
  8/date: août
  9: Septembre
  9/date: septembre
  10: Octobre
  10/date: octobre
  11: Novembre
  11/date: novembre
  12: Décembre
  12/date: décembre

weekday:
  1: Lundi
  2: Mardi
  3: Mercredi
  4: Jeudi
  5: Vendredi
  6: Samedi
  7: Dimanche

weekday-short:
  1: lun.
  2: mar.
  3: mer.
  4: jeu.
  5: ven.
  6: sam.
  7: dim.
