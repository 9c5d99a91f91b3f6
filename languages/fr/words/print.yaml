puzzle: "Grille {number}"
puzzles: "{count} grilles"
puzzles-one: 1 grille
puzzle-range: "Grilles {first} à {last}"
level-range: "De {first/inner} à {last/inner}"
joiner: " · "
kind-and-size: "{kind} {width}×{height}"
by: "par {author}"
large-print: Gros caractères
volume: "Volume {number}" # same
week: "Semaine du {date}"
page: "Page {page}" # same
solution-page: "Solution en page {page}"

contents: Sommaire
index: Toutes les grilles
scan: Scannez le code placé près d’une grille pour y jouer en ligne, avec des indices.
more-online: D’autres grilles en ligne

copyright:
  notice: "© {holder}"
  isbn: "ISBN {isbn}" # same
  fair: Chaque grille a une solution unique.
  no-guessing: Chaque grille a une solution unique, que la logique suffit à trouver. Il n’est jamais nécessaire de deviner.
  made-with: Réalisé avec fleetpress.

rules:
  title: Comment jouer
  example: Un exemple commenté
  numbers: En marge, les chiffres fins numérotent lignes et colonnes. Ceux en gras sont des indices.
  fleet: La flotte à retrouver
  solved: L’exemple résolu
  solved-help: Toutes ces étapes mènent à cette solution, la seule possible.

levels:
  easy: "Mer calme. Chaque étape saute aux yeux : idéal pour débuter."
  medium: La brise fraîchit. Il faut observer des lignes et des colonnes entières.
  hard: Forte houle. Certaines étapes combinent deux ou trois déductions, et les notes au crayon aident.
  expert: La haute mer. Attendez-vous à de longs raisonnements, et prenez votre temps.
  beyond: Hors des cartes. Chaque grille a une solution unique, mais les techniques habituelles n’y suffisent pas.

other-themes:
  levels:
    easy: "Chaque étape saute aux yeux : idéal pour débuter."
    medium: Un peu plus de réflexion. Il faut observer des lignes et des colonnes entières.
    hard: Certaines étapes combinent deux ou trois déductions, et les notes au crayon aident.
    expert: Attendez-vous à de longs raisonnements, et prenez votre temps.
    beyond: Chaque grille a une solution unique, mais les techniques habituelles n’y suffisent pas.
  spare:
    log: Mes temps

strategy:
  title: Techniques # same
  help: Voici les techniques que demandent ces grilles, en commençant par les plus faciles. Chaque figure montre une position où sa technique est l’étape suivante.
  here: "Sur la figure :"

hints:
  title: Indices
  page: "Indice en page {page}"
  help: Chaque indice nomme l’étape la plus difficile d’une grille et dit où chercher. Les lignes se comptent depuis le haut, les colonnes depuis la gauche. Si l’étape n’est pas encore visible, jouez d’abord les coups plus faciles.
  lead: "{technique}, {when}."
  when:
    early: vers le début
    halfway: vers le milieu
    late: vers la fin
  none: Aucune technique habituelle ne permet de commencer celle-ci.

solutions:
  title: Solutions # same
  previous: "Solutions de la semaine du {date}"
  file-title: "{title} : solutions"
  digits: Les chiffres de départ sont en gras.
  ships: Les navires sont grisés.
  shown: Les cases dévoilées au départ sont en noir.

worksheet:
  name: Nom
  date: Date # same
  rules: "{kind} :"

spare:
  notes: Notes # same
  log: Journal de bord
  log-puzzle: Grille
  log-date: Date # same
  log-time: Temps
  grids: Grilles vierges
  grids-help: Pour repartir de zéro, recopiez ici les données d’une grille.

sea-battle:
  title: Bataille navale
  sheet-title: "Feuilles de bataille navale ({paper}) : {rule}"
  player: "Joueur {number}"
  player-game: "Joueur {number}, partie {game}"
  online: Jouer en ligne
  own: Ma flotte
  enemy: Eaux ennemies
  own-help: Dessinez vos {number} navires, à l’horizontale ou à la verticale. Barrez chaque case touchée.
  enemy-help: Annoncez une case à tour de rôle, par exemple D4. On répond « à l’eau », « touché » ou « coulé ». Coulez les {number} navires pour gagner.
  miss: À l’eau
  hit: Touché
  apart: Les navires ne se touchent pas, même en diagonale
  touching: Les navires peuvent se toucher
  another-shot: Qui touche tire de nouveau
  columns: A B C D E F G H I J # same
  carrier: Porte-avions
  cruiser: Croiseur
  frigate: Frégate
  submarine: Sous-marin
  destroyer: Torpilleur
  boat: Vedette
  ships-in:
    five: cinq
    ten: dix
    small: quatre
