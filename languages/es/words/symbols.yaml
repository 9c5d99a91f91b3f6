phrases: |-
  número del 1 al {size} = símbolo
  Del 1 al {highest} = Todos los símbolos
  los números del 1 al {highest} = todos los símbolos
  del 1 al {highest} = todos los símbolos
  número = símbolo
  Número = Símbolo
  l # = l símbolo #
  un # = un símbolo #
  otro # = otro símbolo #
  su # = su símbolo #

instead:
  kinds:
    sudoku:
      summary: Completa la cuadrícula sin repetir ningún símbolo en una fila, columna o caja.
      rules: |-
        Cada casilla vacía lleva uno de estos símbolos: {symbols}.
        Cada fila, cada columna y cada caja debe contener cada símbolo una sola vez.
    jigsaw:
      rules: |-
        Cada casilla vacía lleva uno de estos símbolos: {symbols}.
        Cada fila, cada columna y cada región de borde grueso debe contener cada símbolo una sola vez.
    diagonal:
      rules: |-
        Cada casilla vacía lleva uno de estos símbolos: {symbols}.
        Cada fila, cada columna y cada caja debe contener cada símbolo una sola vez.
        Lo mismo vale para las dos diagonales marcadas, de esquina a esquina.

letters:
  phrases: |-
    Los símbolos en negrita venían dados = Las letras en negrita venían dadas
    uno de estos símbolos = una de estas letras
    contener cada símbolo = contener cada letra

shapes:
  phrases: |-
    en negrita = sombreados
    Escribe # = Pon el símbolo #
    escribirlo = ponerlo
  name:
    circle: círculo
    triangle: triángulo
    cross: cruz
    heart: corazón
    star: estrella
    moon: luna
    house: casa
    fish: pez
    diamond: rombo

pictures:
  phrases: |-
    en negrita = sombreados
    Escribe # = Pon el dibujo #
    escribirlo = ponerlo
    símbolo = dibujo
    Símbolo = Dibujo
