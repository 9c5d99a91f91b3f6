number: "N° {number}"
yesterday: Solutions d’hier
earlier: "Solutions du {date}"
to-come: Solutions dans le prochain numéro
online: "Jouez en ligne sur {address}"

rule:
  sudoku: Chaque ligne, colonne et bloc contient une fois chaque chiffre de 1 à {size}.
  jigsaw: Chaque ligne, colonne et région contient une fois chaque chiffre de 1 à {size}.
  diagonal: Chaque ligne, colonne, bloc et diagonale marquée contient une fois chaque chiffre de 1 à {size}.
  killer: De 1 à {size}, une fois par ligne, colonne et bloc. Chaque cage en pointillé indique la somme de ses chiffres, tous différents.
  sandwich: De 1 à {size}, une fois par ligne, colonne et bloc. Un nombre en marge est la somme des chiffres entre le 1 et le {size} de sa rangée.
  battleships: Trouvez les navires, qui ne se touchent pas, même en coin. Les nombres comptent les cases de navire de chaque rangée.
  battleship-sudoku: Résolvez le sudoku et trouvez les navires, qui ne se touchent pas. Les nombres en marge comptent leurs cases par rangée.
  linked: Résolvez le sudoku. Chaque navire couvre ses chiffres, dans un sens ou l’autre, jamais un chiffre imprimé, et n’en touche aucun autre. La marge compte leurs cases.
