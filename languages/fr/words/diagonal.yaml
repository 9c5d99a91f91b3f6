falling: sur la diagonale descendante
rising: sur la diagonale montante

instead:
  digits:
    hidden-single:
      why-one: "Il faut un {digit} {unit/en}. Or toutes les cases sauf une y sont occupées, ou partagent une ligne, une colonne, un bloc ou une grande diagonale avec un autre {digit}."
    naked-single:
      why: "Examinez maintenant la ligne, la colonne, le bloc et, s’il y a lieu, la diagonale {square/de} : un seul chiffre y reste possible."
      why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne, son bloc ou une grande diagonale qui la traverse."
    colouring:
      look: "Suivez le {digit} dans les lignes, les colonnes, les blocs et les grandes diagonales où il n’a que deux places."
      why: "Suivez cette chaîne : {squares}. Chaque maillon relie les deux seules places du {digit} dans une ligne, une colonne, un bloc ou une grande diagonale. Il occupe donc une seule des deux et, de maillon en maillon, l’un des deux bouts de la chaîne. Tous deux voient {targets} : le {digit} y est exclu."
