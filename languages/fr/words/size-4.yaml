instead:
  kinds:
    sudoku:
      name: Sudoku 4×4
      summary: Un premier sudoku, avec seulement les chiffres de 1 à 4.
      rules: |-
        Écrivez 1, 2, 3 ou 4 dans chaque case vide.
        Chaque chiffre doit figurer une seule fois par ligne, par colonne et par bloc de 2×2.
  hints:
    box:
      1: le bloc en haut à gauche
      1/en: dans le bloc en haut à gauche
      1/de: du bloc en haut à gauche
      2: le bloc en haut à droite
      2/en: dans le bloc en haut à droite
      2/de: du bloc en haut à droite
      3: le bloc en bas à gauche
      3/en: dans le bloc en bas à gauche
      3/de: du bloc en bas à gauche
      4: le bloc en bas à droite
      4/en: dans le bloc en bas à droite
      4/de: du bloc en bas à droite
