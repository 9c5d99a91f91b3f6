level:
  easy: Fácil
  easy/inner: fácil
  medium: Medio
  medium/inner: medio
  hard: Difícil
  hard/inner: difícil
  expert: Experto
  expert/inner: experto
  beyond: Diabólico
  beyond/inner: diabólico

board-name: "{level} {number}"

# /el repeats the article that a sentence puts before the list: "el 1, el 4 y el 8".
list:
  comma: ", "
  comma/el: ", el "
  and: "{first} y {last}"
  and/el: "{first} y el {last}"
  or: "{first} o {last}"
  or/8: "{first} u {last}"

date:
  day: "{day} de {month/date} de {year}"
  with-weekday: "{weekday}, {day} de {month/date} de {year}"
  month: "{month} de {year}"
  first-day: "1"

# A month or a weekday has its capital where it opens a heading.
month:
  1: Enero
  1/date: enero
  2: Febrero
  2/date: febrero
  3: Marzo
  3/date: marzo
  4: Abril
  4/date: abril
  5: Mayo
  5/date: mayo
  6: Junio
  6/date: junio
  7: Julio
  7/date: julio
  8: Agosto
  8/date: agosto
  9: Septiembre
  9/date: septiembre
  10: Octubre
  10/date: octubre
  11: Noviembre
  11/date: noviembre
  12: Diciembre
  12/date: diciembre

weekday:
  1: Lunes
  2: Martes
  3: Miércoles
  4: Jueves
  5: Viernes
  6: Sábado
  7: Domingo

weekday-short:
  1: lun
  2: mar
  3: mié
  4: jue
  5: vie
  6: sáb
  7: dom
