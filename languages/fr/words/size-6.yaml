instead:
  kinds:
    sudoku:
      name: Sudoku 6×6
      summary: Un petit sudoku, avec les chiffres de 1 à 6.
      rules: |-
        Écrivez un chiffre de 1 à 6 dans chaque case vide.
        Chaque chiffre doit figurer une seule fois par ligne, par colonne et par bloc de six cases.
    battleship-sudoku:
      name: Sudoku naval 6×6
      summary: "Deux petits jeux dans une grille : complétez le sudoku et retrouvez les six navires cachés parmi ses chiffres."
      rules: |-
        Complétez la grille pour que chaque chiffre de 1 à 6 figure une seule fois par ligne, par colonne et par bloc de six cases.
        Retrouvez la flotte indiquée près de la grille. Les navires sont horizontaux ou verticaux et ne se touchent pas, même en diagonale.
        Le total au bout d’une ligne ou d’une colonne indique combien de ses cases sont occupées par un navire.
        Une case grisée appartient à un navire, sans que l’on sache à quelle partie.
        Les chiffres ne disent rien des navires, et inversement. Un navire peut se trouver sous un chiffre imprimé.
  hints:
    box:
      1: le bloc en haut à gauche
      1/en: dans le bloc en haut à gauche
      1/de: du bloc en haut à gauche
      2: le bloc en haut à droite
      2/en: dans le bloc en haut à droite
      2/de: du bloc en haut à droite
      3: le bloc du milieu à gauche
      3/en: dans le bloc du milieu à gauche
      3/de: du bloc du milieu à gauche
      4: le bloc du milieu à droite
      4/en: dans le bloc du milieu à droite
      4/de: du bloc du milieu à droite
      5: le bloc en bas à gauche
      5/en: dans le bloc en bas à gauche
      5/de: du bloc en bas à gauche
      6: le bloc en bas à droite
      6/en: dans le bloc en bas à droite
      6/de: du bloc en bas à droite
