phrases: |-
  Ziffer von 1 bis {size} = Ziffer
  1–{highest} je = Jede Ziffer
  gehören 1 bis {highest} je = gehört jede Ziffer

instead:
  kinds:
    sudoku:
      summary: In keiner Zeile, keiner Spalte und keinem Block darf sich eine Ziffer wiederholen.
      rules: |-
        In die leeren Felder gehören diese Ziffern: {symbols}.
        Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer genau einmal.
    jigsaw:
      rules: |-
        In die leeren Felder gehören diese Ziffern: {symbols}.
        Jede Zeile, jede Spalte und jedes dick umrandete Gebiet enthält jede Ziffer genau einmal.
    diagonal:
      rules: |-
        In die leeren Felder gehören diese Ziffern: {symbols}.
        Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer genau einmal.
        Dasselbe gilt für die beiden markierten Diagonalen von Ecke zu Ecke.

# „Ziffer“ ist weiblich, „Zeichen“ und „das A“ sind sächlich.
letters:
  phrases: |-
    Ziffern = Zeichen
    eine Ziffer, deren = ein Zeichen, dessen
    eine andere Ziffer = ein anderes Zeichen
    eine Ziffer = ein Zeichen
    Eine Ziffer = Ein Zeichen
    jede Ziffer = jedes Zeichen
    Jede Ziffer = Jedes Zeichen
    dieselbe Ziffer = dasselbe Zeichen
    die Ziffer. = das Zeichen.
    Ziffer = Zeichen
    die # = das #
    Die # = Das #
    der # = von #
    eine andere # = ein anderes #
    eine # = ein #
    ihre # = ihr #
    eine zweite ist = ein zweites ist
    scheidet sie = scheidet es
    hat sie keinen = hat es keinen
    steht sie = steht es
    Sie steht = Es steht
    Ecken sie = Ecken es
    denen sie = denen es
    um sie = um es
    dann ihre Felder = dann seine Felder
    du sie noch = du es noch
    verschwindet sie = verschwindet es

shapes:
  phrases: |-
    Fett gedruckte Ziffern = Graue Formen
    Ziffern = Formen
    Ziffer = Form
    ie # = ie Form #
    der # = der Form #
    eine # = eine Form #
    andere # = andere Form #
    ihre # = ihre Form #
  name:
    circle: Kreis
    triangle: Dreieck
    cross: Kreuz
    heart: Herz
    star: Stern
    moon: Mond
    house: Haus
    fish: Fisch
    diamond: Raute

pictures:
  phrases: |-
    Fett gedruckte Ziffern = Grau hinterlegte Figuren
    Ziffern = Figuren
    Ziffer = Figur
    ie # = ie Figur #
    der # = der Figur #
    eine # = eine Figur #
    andere # = andere Figur #
    ihre # = ihre Figur #
