region: "région {region}"

instead:
  digits:
    hidden-single:
      why-one: "Il faut un {digit} {unit/en}. Or toutes les cases sauf une y sont occupées, ou partagent une ligne, une colonne ou une région avec un autre {digit}."
    naked-single:
      why: "Examinez maintenant la ligne, la colonne et la région {square/de} : un seul chiffre y reste possible."
      why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne ou sa région."
    claiming:
      look: "{unit/en}, cherchez un chiffre dont toutes les places sont dans une même région."
      why: "{unit/en}, le {digit} ne peut être que {unit2/en}. Cette région n’en accepte pas un second : le {digit} est donc exclu {targets/en}."
    colouring:
      look: "Suivez le {digit} dans les lignes, les colonnes et les régions où il n’a que deux places."
      why: "Suivez cette chaîne : {squares}. Chaque maillon relie les deux seules places du {digit} dans une ligne, une colonne ou une région. Il occupe donc une seule des deux et, de maillon en maillon, l’un des deux bouts de la chaîne. Tous deux voient {targets} : le {digit} y est exclu."
