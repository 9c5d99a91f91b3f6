task:
  digits: "Rellena los huecos con {symbols}."
  letters: "Rellena los huecos con {symbols}."
  shapes: Dibuja las figuras que faltan.
  pictures: Pon los dibujos que faltan.
rule: No se puede repetir nada en una fila, una columna o una caja.
example: ¿Qué falta aquí?
cut-out: Recorta los dibujos y pégalos en los huecos.
