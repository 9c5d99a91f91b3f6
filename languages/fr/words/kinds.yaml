battleship-sudoku:
  name: Sudoku naval
  summary: "Deux jeux dans une grille : complétez le sudoku et retrouvez les dix navires cachés parmi ses chiffres."
  rules: |-
    Complétez la grille pour que chaque chiffre de 1 à 9 figure une seule fois par ligne, par colonne et par bloc de 3×3.
    Retrouvez la flotte indiquée près de la grille. Les navires sont horizontaux ou verticaux et ne se touchent pas, même en diagonale.
    Le total au bout d’une ligne ou d’une colonne indique combien de ses cases sont occupées par un navire.
    Une case grisée appartient à un navire, sans que l’on sache à quelle partie.
    Les chiffres ne disent rien des navires, et inversement. Un navire peut se trouver sous un chiffre imprimé.

linked:
  name: Sudoku naval lié
  summary: "Les navires portent des chiffres : le sudoku et la flotte ne se résolvent qu’ensemble."
  rules: |-
    Complétez la grille pour que chaque chiffre de 1 à 9 figure une seule fois par ligne, par colonne et par bloc de 3×3.
    Retrouvez la flotte indiquée près de la grille. Les navires sont horizontaux ou verticaux et ne se touchent pas, même en diagonale.
    Chaque navire couvre les chiffres de son numéro, dans cet ordre, lus à l’endroit ou à l’envers.
    Un chiffre imprimé dans la grille est toujours dans l’eau.
    Un total au bout d’une ligne ou d’une colonne indique combien de ses cases sont occupées par un navire. Sans total, ce nombre est inconnu.

battleships:
  name: Bataille navale en solitaire
  summary: Retrouvez la flotte cachée grâce aux totaux en marge et à quelques cases dévoilées.
  rules: |-
    Retrouvez la flotte indiquée près de la grille. Les navires sont horizontaux ou verticaux et ne se touchent pas, même en diagonale.
    Un total au bout d’une ligne ou d’une colonne indique combien de ses cases sont occupées par un navire. Sans total, ce nombre est inconnu.
    Un rond est un sous-marin entier ; un carré est le milieu d’un navire plus long.
    Une pièce arrondie est l’extrémité d’un navire, qui se prolonge du côté plat.
    Les vagues représentent l’eau : aucun navire ne s’y trouve.

sudoku:
  name: Sudoku # same
  summary: Complétez la grille sans répéter de chiffre dans une ligne, une colonne ou un bloc.
  rules: |-
    Écrivez un chiffre de 1 à 9 dans chaque case vide.
    Chaque chiffre doit figurer une seule fois par ligne, par colonne et par bloc de 3×3.

killer:
  name: Sudoku killer
  summary: "Un sudoku à base de sommes : chaque cage indique le total de ses chiffres."
  rules: |-
    Écrivez un chiffre de 1 à {size} dans chaque case vide.
    Chaque chiffre doit figurer une seule fois par ligne, par colonne et par bloc.
    La somme des chiffres d’une cage en pointillé est le petit nombre inscrit dans son coin.
    Aucun chiffre ne se répète dans une cage.

sandwich:
  name: Sudoku sandwich
  summary: Un sudoku où l’on connaît la somme des chiffres placés entre le plus petit et le plus grand de chaque rangée.
  rules: |-
    Écrivez un chiffre de 1 à {size} dans chaque case vide.
    Chaque chiffre doit figurer une seule fois par ligne, par colonne et par bloc.
    Un nombre en marge est la somme des chiffres placés entre le 1 et le {size} de sa ligne ou de sa colonne.
    Un 0 signifie que le 1 et le {size} sont voisins.

jigsaw:
  name: Sudoku irrégulier
  summary: Un sudoku dont les blocs sont devenus des régions de toutes les formes.
  rules: |-
    Écrivez un chiffre de 1 à {size} dans chaque case vide.
    Chaque chiffre doit figurer une seule fois par ligne, par colonne et par région bordée d’un trait épais.

diagonal:
  name: Sudoku diagonal
  summary: Un sudoku dont les deux grandes diagonales contiennent aussi tous les chiffres.
  rules: |-
    Écrivez un chiffre de 1 à {size} dans chaque case vide.
    Chaque chiffre doit figurer une seule fois par ligne, par colonne et par bloc.
    Il en va de même sur chacune des deux diagonales marquées, d’un coin à l’autre.
