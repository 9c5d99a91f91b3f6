# A place has two forms beside its plain one: /en says where, and /de whose.
square: "la case ligne {row}, colonne {column}"
square/en: "en ligne {row}, colonne {column}"
square/de: "de la case ligne {row}, colonne {column}"
row: "la ligne {row}"
row/en: "dans la ligne {row}"
row/de: "de la ligne {row}"
column: "la colonne {column}"
column/en: "dans la colonne {column}"
column/de: "de la colonne {column}"
rows: "les lignes {rows}"
rows/en: "dans les lignes {rows}"
rows/de: "des lignes {rows}"
columns: "les colonnes {columns}"
columns/en: "dans les colonnes {columns}"
columns/de: "des colonnes {columns}"
stretch: "{first} à {last}"

squares-in-row: "les cases ligne {row}, colonnes {columns}"
squares-in-row/en: "en ligne {row}, colonnes {columns}"
squares-in-row/de: "des cases ligne {row}, colonnes {columns}"
squares-in-column: "les cases colonne {column}, lignes {rows}"
squares-in-column/en: "en colonne {column}, lignes {rows}"
squares-in-column/de: "des cases colonne {column}, lignes {rows}"
groups:
  two: "{first} et {last}"
  between: ", "
  more: "{first}, et {last}"

outlined: les cases encadrées
outlined/en: dans les cases encadrées
outlined/de: des cases encadrées

box:
  1: le bloc en haut à gauche
  1/en: dans le bloc en haut à gauche
  1/de: du bloc en haut à gauche
  2: le bloc en haut au milieu
  2/en: dans le bloc en haut au milieu
  2/de: du bloc en haut au milieu
  3: le bloc en haut à droite
  3/en: dans le bloc en haut à droite
  3/de: du bloc en haut à droite
  4: le bloc du milieu à gauche
  4/en: dans le bloc du milieu à gauche
  4/de: du bloc du milieu à gauche
  5: le bloc central
  5/en: dans le bloc central
  5/de: du bloc central
  6: le bloc du milieu à droite
  6/en: dans le bloc du milieu à droite
  6/de: du bloc du milieu à droite
  7: le bloc en bas à gauche
  7/en: dans le bloc en bas à gauche
  7/de: du bloc en bas à gauche
  8: le bloc en bas au milieu
  8/en: dans le bloc en bas au milieu
  8/de: du bloc en bas au milieu
  9: le bloc en bas à droite
  9/en: dans le bloc en bas à droite
  9/de: du bloc en bas à droite

diagonal:
  1: la diagonale descendante
  1/en: dans la diagonale descendante
  1/de: de la diagonale descendante
  2: la diagonale montante
  2/en: dans la diagonale montante
  2/de: de la diagonale montante

region: "la région qui commence {square/en}"
region/en: "dans la région qui commence {square/en}"
region/de: "de la région qui commence {square/en}"
cage: "la cage de somme {sum} ({square/en})"
cage/en: "dans la cage de somme {sum} ({square/en})"
cage/de: "de la cage de somme {sum} ({square/en})"

ship:
  1: sous-marin
  2: torpilleur
  3: croiseur
  4: cuirassé
  5: porte-avions
  other: "navire de {length} cases"

move:
  digit: "Écrivez {digits} {squares/en}."
  ship: "Marquez « navire » {squares/en}."
  water: "Marquez « eau » {squares/en}."
  strike: "Éliminez le {digit} {squares/en}."
  pictured: Les cases encadrées montrent ce qui en découle.

reveal:
  name: Case révélée
  look: "Aucun raisonnement assez court ne permet d’avancer. Un indice peut révéler une case, puis repartir de là."
  why: "Cette case est tirée de la solution : {square}."

would:
  ship: "Il y aurait donc un navire {squares/en}."
  water: "Il y aurait donc de l’eau {squares/en}."
