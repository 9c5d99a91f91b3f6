phrases: |-
  chiffre de 1 à {size} = symbole
  De 1 à {highest} = Tous les symboles
  les chiffres de 1 à {highest} = chaque symbole
  chiffre = symbole
  Chiffre = Symbole

instead:
  kinds:
    sudoku:
      summary: Complétez la grille sans répéter de symbole dans une ligne, une colonne ou un bloc.
      rules: |-
        Chaque case vide reçoit l’un de ces symboles : {symbols}.
        Chaque symbole doit figurer une seule fois par ligne, par colonne et par bloc.
    jigsaw:
      rules: |-
        Chaque case vide reçoit l’un de ces symboles : {symbols}.
        Chaque symbole doit figurer une seule fois par ligne, par colonne et par région bordée d’un trait épais.
    diagonal:
      rules: |-
        Chaque case vide reçoit l’un de ces symboles : {symbols}.
        Chaque symbole doit figurer une seule fois par ligne, par colonne et par bloc.
        Il en va de même sur chacune des deux diagonales marquées, d’un coin à l’autre.

letters:
  phrases: |-
    Les symboles de départ = Les lettres de départ
    l’un de ces symboles = l’une de ces lettres
    Chaque symbole doit = Chaque lettre doit

shapes:
  phrases: |-
    sont en gras = sont grisés
    Écrivez # = Placez le symbole #
    l’écrire = le placer
    le # = le symbole #
    Le # = Le symbole #
    un # = un symbole #
    du # = du symbole #
    autre # = autre symbole #
    leur # = leur symbole #
    son # = son symbole #
    de # = de symbole #
  name:
    circle: rond
    triangle: triangle # same
    cross: croix
    heart: cœur
    star: étoile
    moon: lune
    house: maison
    fish: poisson
    diamond: losange

pictures:
  phrases: |-
    sont en gras = sont grisés
    Écrivez # = Placez le dessin #
    l’écrire = le placer
    symbole = dessin
    Symbole = Dessin
    le # = le dessin #
    Le # = Le dessin #
    un # = un dessin #
    du # = du dessin #
    autre # = autre dessin #
    leur # = leur dessin #
    son # = son dessin #
    de # = de dessin #
