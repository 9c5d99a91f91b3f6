page:
  notes: Notes # same
  ship: Navire
  miss: Eau
  erase: Effacer
  undo: Annuler
  redo: Rétablir
  hint: Indice
  check: Vérifier
  close-hint: Fermer
  pause: Pause # same
  paused: En pause
  resume: Reprendre
  time: Temps
  digits: Chiffres
  new-game: Nouvelle grille
  levels: Niveaux
  restart: Recommencer
  solve: Solution
  next: Grille suivante
  again: Rejouer
  checking: Signaler aussitôt les chiffres faux
  rules: Les règles
  more-rules: Lire les règles avec un exemple pas à pas
  series: "Toutes les grilles : {series}"
  download: Télécharger le SVG
  print: Imprimer
  report: Signaler un problème
  no-script: Il faut JavaScript pour jouer ici. Vous pouvez tout de même imprimer la grille.
  help: Commandes et touches

game:
  board: Grille
  mistakes: "Erreurs : {count}"
  place: ligne {row}, colonne {column}
  row: Ligne {number}
  column: Colonne {number}
  keys: Les touches
  cancel: Annuler
  close: Fermer
  own-page: Pour garder votre série, jouez sur la page de la grille
  all-today: Toutes les grilles du jour

  # One line of a phone: about 45 letters.
  goal:
    any: Complétez la grille selon les règles.
    sudoku: De 1 à {highest} dans chaque ligne, colonne et bloc.
    battleship-sudoku: Complétez le sudoku, marquez les navires.
    linked: Complétez le sudoku, placez chaque navire.
    battleships: Marquez les navires d’après les totaux.
    jigsaw: De 1 à {highest} dans chaque ligne, colonne et région.
    diagonal: Complétez le sudoku et ses deux diagonales.
    killer: Un sudoku où chaque cage doit faire sa somme.
    sandwich: Un sudoku avec les sommes entre le {low} et le {high}.

  tool:
    tools: Outils
    several: Plusieurs cases
    corner: Notes en coin
    centre: Notes centrées
    fill-notes: Tout noter
    digit-first: Chiffre d’abord
    colour: Couleur
    trial: Essai
    keep-trial: Garder
    drop-trial: Rejeter
    sums: Sommes
    not-end: Ni {low} ni {high}

  colour:
    1: rayures orange
    2: pois bleus
    3: barres vertes
    4: colonnes violettes
    5: quadrillage jaune
    6: gris uni

  sums:
    select: Choisissez une case pour voir les combinaisons de sa cage.
    sets: "{sum} en {count} cases : {sets}."
    sets-one: "{sum} en 1 case : {sets}."
    none: Avec les chiffres de cette cage, aucune combinaison ne fait {sum}.

  guide:
    start: Montrez-moi
    skip: Passer
    again: Me guider sur cette grille
    failed: Le guide n’a pas pu être chargé. Vérifiez la connexion.

  square:
    label: "{place} : {contents}"
    empty: vide
    given: "{digit}, donné"
    wrong: "{digit}, faux"
    clash: "{digit}, en double"
    trial: "{what}, à l’essai"
    notes: notes {notes} # same
    corner: notes en coin {notes}
    not-end: ni {low} ni {high}
    ship: navire
    water: eau
    shown-ship: navire, case dévoilée
    shown-water: eau, case dévoilée
    shown-submarine: navire d’une case, case dévoilée
    shown-left: extrémité gauche d’un navire, case dévoilée
    shown-right: extrémité droite d’un navire, case dévoilée
    shown-top: extrémité haute d’un navire, case dévoilée
    shown-bottom: extrémité basse d’un navire, case dévoilée
    shown-middle: milieu d’un navire, case dévoilée

  count:
    title: Remplir d’eau le reste de cette rangée
    open: "{line} : {marked} sur {total}"
    met: "{line} : {marked} sur {total}, total atteint"
    over: "{line} : {marked} sur {total}, total dépassé"

  fleet:
    title: Flotte
    ship: Navire de {count} cases
    ship-one: Navire d’une case
    numbered: Navire {digits}
    found: "{ship}, trouvé"
    missing: "{ship}, à trouver"

  said:
    select: Choisissez d’abord une case.
    flooded: "{line} remplie d’eau."
    undo: Annulé sur {count} cases. {square}
    undo-one: Annulé. {square}
    redo: Rétabli sur {count} cases. {square}
    redo-one: Rétabli. {square}
    mode-digits: Mode chiffres.
    mode-notes: Mode notes.
    mode-ship: Mode navires.
    mode-miss: Mode eau.
    mode-corner: Mode notes en coin.
    mode-colour: Mode couleur.
    mode-not-end: Mode ni {low} ni {high}.
    back-to-digits: « {button} » ramène aux chiffres.
    back-to-ships: « {button} » ramène aux navires.
    selecting: Touchez ou glissez pour choisir plusieurs cases.
    several: "{count} cases. {square}"
    digit-first: Choisissez un chiffre, puis touchez ses cases.
    holding: Touchez les cases du {digit}.
    filled: Chaque case vide a maintenant tous ses candidats.
    trial: Vos coups sont à l’essai.
    trial-open: Gardez ou rejetez d’abord cet essai.
    trial-kept: Les coups de l’essai sont gardés.
    trial-dropped: Les coups de l’essai sont annulés.

  lesson:
    look: Où chercher
    after-look: Pourquoi ?
    why: Pourquoi
    reason: Pourquoi, {number} sur {total}
    after-reason: Et ensuite ?
    after-why: Jouer le coup
    move: Le coup
    after-move: Un autre
    back: Retour
    loading: Chargement des indices suivants…
    failed: Les indices suivants sont inaccessibles. Vérifiez la connexion, puis réessayez.
    none: Indices épuisés
    run-out: Les indices sont épuisés. À partir d’ici, cette grille demande plus que les techniques qu’ils enseignent. Tout ce que vous avez marqué est juste.

  move:
    digit: "En {place}, c’est un {digit}."
    digits: "{count} cases portent un {digit}."
    ship: "En {place}, il y a un navire."
    ships: "{count} autres cases sont occupées par un navire."
    water: "En {place}, c’est de l’eau."
    waters: "{count} autres cases sont de l’eau."

  slip:
    title: D’abord, une erreur
    digit: En {place}, le {digit} est faux.
    ship: En {place}, il n’y a pas de navire.
    water: En {place}, ce n’est pas de l’eau.
    others: Il y a {count} autres erreurs.
    others-one: Il y a une autre erreur.
    mend: La retirer
    mended: Erreur retirée en {place}.

  status:
    solved: Résolue
    score: en {time}, avec {mistakes} et {hints}.
    score-fleet: en {time}, avec {hints}.
    mistakes: "{count} erreurs"
    mistakes-one: "{count} erreur"
    hints: "{count} indices"
    hints-one: "{count} indice"
    best: Votre meilleur temps est de {time}.
    revealed: La solution
    no-win: est dans la grille, qui ne compte pas comme résolue.
    finished: Terminée
    seen: après affichage de la solution ; la grille ne compte donc pas comme résolue.
    no-win-ahead: La solution a été affichée ; cette grille ne comptera donc pas comme résolue.
    all-right: Jusqu’ici, tout est juste.
    wrong-marks: "{count} marques de navire ou d’eau sont fausses."
    wrong-marks-one: Une marque de navire ou d’eau est fausse.
    right: Jusqu’ici, tous les chiffres sont justes.
    wrong: "{count} chiffres sont faux."
    wrong-one: Un chiffre est faux.
    full: La grille est remplie, mais il reste une erreur. Un indice vous dira où.
    fleet-left: Les chiffres sont tous placés. Trouvez le reste de la flotte.
    refused: Ce navigateur n’enregistre pas votre progression. Vous pouvez jouer quand même.
    newer: Une version plus récente du site a enregistré cette grille ; vos coups ne le seront pas. Essayez de recharger la page.

  ask:
    solve:
      question: Afficher la solution ?
      detail: Toute la grille sera remplie et le chronomètre s’arrêtera. Elle ne comptera pas comme résolue, même si vous la rejouez.
      "yes": Oui, l’afficher
    restart:
      question: Recommencer cette grille ?
      detail: Vos coups et le chronomètre seront effacés. Votre meilleur temps est conservé.
      "yes": Oui, recommencer
    none-left: Il ne reste aucune nouvelle grille de niveau {level}
    last-new: C’est la seule nouvelle grille de niveau {level}
    untouched: Vous ne l’avez pas encore commencée. Jouez-la, ou choisissez un autre niveau.
    not-yet:
      question: Pas encore de grille de niveau {level}
      detail: La première est à venir. Revenez un autre jour.
    only-this:
      detail: C’est la seule pour l’instant. La recommencer efface vos coups et le chronomètre.
      "yes": Rejouer cette grille
    unfinished:
      detail: Vous en avez commencé une sans la terminer.
      "yes": La reprendre
    replay:
      detail: Vous pouvez en rejouer une. Son meilleur temps est conservé.
      "yes": Rejouer une grille
    offline:
      question: Les autres grilles sont inaccessibles
      detail: Vérifiez la connexion, puis réessayez.

  help:
    digits: Choisissez une case, puis un chiffre. Le même chiffre une seconde fois l’efface.
    fleet: En mode « Navire » ou « Eau », touchez les cases ou glissez dessus. Un clic droit marque de l’eau. Toucher un total remplit d’eau le reste de sa rangée.
    tools: Sous « Outils », vous pouvez choisir plusieurs cases, les colorier et jouer des coups à l’essai.
    letters: Écrire une lettre ; avec Maj, la noter
    # Each line is its keys, a colon that is not shown, and what they do.
    arrows: "← ↑ ↓ →: Se déplacer dans la grille"
    digit: "1–{highest}: Écrire un chiffre"
    # Maj with a digit's key types that digit on a French keyboard, so it makes no note.
    note: "N 1–{highest}: Activer ou désactiver les notes, puis noter un chiffre"
    marks: "S M: Marquer un navire, de l’eau"
    flood: "R C: Remplir d’eau la ligne, la colonne"
    erase: "Suppr: Effacer"
    undo: "Ctrl+Z Ctrl+Y: Annuler, rétablir"
    hint: "H P: Indice, pause"
    check: "V: Vérifier la grille"
    not-end: "X: Marquer qu’une case n’est ni {low} ni {high}"
    sums: "G: Voir les combinaisons de la cage choisie"
    several: "Maj+→: Choisir plusieurs cases, comme en glissant ou avec Ctrl+clic"
    corner: "O A: Notes en coin, noter tous les candidats"
    digit-first: "D Entrée: Chiffre d’abord, le poser dans une case"
    colour: "K 1–6: Mode couleur, choisir une couleur"
    trial: "T Y Q: Commencer un essai, le garder, le rejeter"

# Keep a page to about 150 letters.
guide:
  next: Suivant
  close: Fermer
  rule:
    any: Les règles sont sous la grille. Jouons ensemble un premier coup.
    sudoku: Chaque ligne, colonne et bloc, comme la zone éclairée, contient une fois les chiffres de 1 à {highest}. Cherchons-en un.
    battleship-sudoku: Deux jeux partagent cette grille. D’abord le sudoku. Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à {highest}.
    linked: Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à {highest}. Chaque navire de la liste se trouve là où sont ses chiffres.
    battleships: Les navires de la liste sont cachés dans la grille et ne se touchent pas. Le total au bout d’une rangée compte ses cases de navire.
    jigsaw: Chaque ligne, colonne et région, comme la zone éclairée, contient une fois les chiffres de 1 à {highest}.
    diagonal: Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à {highest}, tout comme les deux diagonales marquées.
    killer: De 1 à {highest}, une fois par ligne, colonne et bloc. Chaque cage en pointillé indique la somme de ses chiffres, tous différents.
    sandwich: De 1 à {highest}, une fois par ligne, colonne et bloc. Un nombre en marge est la somme des chiffres entre le {low} et le {high} de sa rangée.
  select: La case encadrée de pointillés peut déjà se déduire. Choisissez-la.
  enter: Cette case est donc un {digit}. Appuyez sur {digit} pour l’écrire.
  enter-first: Cette case est donc un {digit}. Appuyez sur {digit}, puis touchez la case.
  fleet: Passons aux navires de la liste. Ils sont droits et ne se touchent pas. Le total au bout d’une rangée compte ses cases de navire.
  shown: Les cases grises sont des parties de navires, dévoilées pour vous aider. Elles reçoivent aussi un chiffre.
  shown-shapes: Les cases éclairées sont dévoilées pour vous aider. Une forme sombre est une partie de navire, et les vagues sont de l’eau.
  choose-ship: Il y a donc un navire sur les cases encadrées. Appuyez sur « {button} » pour le marquer.
  choose-miss: Les cases encadrées sont donc de l’eau. Appuyez sur « {button} » pour la marquer.
  mark: Touchez les cases encadrées, ou glissez dessus. Toucher de nouveau efface une marque.
  mark-one: Touchez la case encadrée. Toucher de nouveau efface la marque.
  back: Appuyez de nouveau sur « {button} » pour revenir aux chiffres.
  back-to-ships: Appuyez de nouveau sur « {button} » pour revenir aux navires.
  win-ships: Pour gagner, marquez chaque case de navire avec « {button} ». Marquer l’eau n’est qu’une aide.
  sums: Appuyez sur « {button} » pour voir les combinaisons possibles de la cage choisie.
  not-end: Appuyez sur « {button} » pour marquer les cases qui ne peuvent être ni un {low} ni un {high}.
  last: "Voilà le principe : inutile de deviner. « {hint} » explique l’étape suivante, « {undo} » revient en arrière."

long:
  strike: Éliminer
  noted: Vos notes montrent maintenant ce qui reste.
  candidates: candidats {digits}
  stuck: Pas de voie courte
  reveal: Dévoiler une case

win:
  streak: "Série : {count} grilles du jour d’affilée"
  streak-one: "Série : {count} grille du jour"
  today: Jouer la grille du jour
  next-today: "Ensuite : {series}"
  needed: "Cette grille demandait :"
  unplayed: Rattraper une grille manquée
  stats: Vos statistiques
  share: Partager
  line: "{title}. {result} {address}"
  copied: Copié, prêt à coller.
  uncopied: Copiez cette ligne

stats:
  solved: Grilles résolues
  none: Résolvez une grille, et vos temps s’afficheront ici.
  out-of: Ce site compte {count} grilles.
  out-of-one: Ce site compte {count} grille.
  streak: Série en cours
  longest: "Meilleure série : {streak}"
  sized: "{kind}, {size}×{size}"
  level: Niveau
  count: Résolues
  of: "{solved} sur {total}"
  best: Meilleur temps
  usual: Temps habituel
  incomplete: Certaines listes de grilles n’ont pas pu être chargées ; ce bilan est incomplet. Vérifiez la connexion.
  no-script: Vos statistiques sont conservées dans votre navigateur, et il faut JavaScript pour les afficher.
  file:
    title: À emporter
    about: Enregistrez toute votre progression dans un fichier, puis importez-le sur un autre appareil. Le meilleur des deux est conservé.
    save: Enregistrer un fichier
    merge: Importer un fichier
    name: progression-grilles-{date}.json
    saved: "{count} grilles sont enregistrées dans le fichier."
    saved-one: "{count} grille est enregistrée dans le fichier."
    merged: "{count} parties ont été ajoutées ou mises à jour."
    merged-one: "{count} partie a été ajoutée ou mise à jour."
    joined: "{count} grilles avaient avancé différemment sur chaque appareil. « Annuler » y rétablit l’autre copie."
    joined-one: "{count} grille avait avancé différemment sur chaque appareil. « Annuler » y rétablit l’autre copie."
    lessons: "{count} leçons ont été mises à jour."
    lessons-one: "{count} leçon a été mise à jour."
    nothing-new: Cet appareil a déjà tout ce que contient le fichier.
    foreign: Ce n’est pas un fichier de progression, ou il est tronqué. Rien n’a été modifié.
    damaged: Ce fichier est endommagé. Rien n’a été modifié. Enregistrez-le de nouveau sur l’autre appareil.
    newer: Ce fichier vient d’une version plus récente du site. Rien n’a été modifié. Rechargez la page, puis réessayez.
    large: Ce fichier dépasse {limit} Mo ; ce n’est donc pas un fichier de progression. Rien n’a été modifié.
    refused: Ce navigateur n’a pas de place pour le fichier, ou n’autorise pas l’enregistrement. Rien n’a été modifié.
