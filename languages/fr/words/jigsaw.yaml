region: "région {region}"

instead:
  digits:
    hidden-single:
      why-one: "Le {digit} doit aller quelque part {unit/en}. Toutes les cases sauf une y sont prises, ou partagent une ligne, une colonne ou une région avec un autre {digit}."
    naked-single:
      why: "Examinez maintenant la ligne, la colonne et la région {square/de} : il ne lui reste qu’un chiffre."
      why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne ou sa région."
    claiming:
      look: "Cherchez {unit/en} un chiffre dont toutes les places sont dans une même région."
      why: "{unit/en}, le {digit} ne peut être que {unit2/en}. Cette région n’en accepte pas un second : le {digit} est donc exclu {targets/en}."
    colouring:
      look: "Suivez le {digit} dans les lignes, les colonnes et les régions où il n’a que deux places."
      why: "Suivez cette chaîne : {squares}. Chaque maillon relie les deux seules places du {digit} dans une ligne, une colonne ou une région. Il occupe donc une case sur deux, dont l’un des bouts de la chaîne. Dans les deux cas, il est exclu {targets/en}."
