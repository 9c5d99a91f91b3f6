page:
  mine: Ma flotte
  enemy: Eaux ennemies
  level: Niveau de l’ordinateur
  touching: Les navires peuvent se toucher
  "yes": Oui
  "no": Non
  ships: Vos navires
  direction: Sens
  across: Horizontal
  down: Vertical
  random: Au hasard
  start: Commencer
  coach: Conseiller
  new-game: Nouvelle partie
  again: Rejouer
  you: Vous
  computer: Ordinateur
  shots: Tirs
  hits: Tirs au but
  accuracy: Précision
  no-script: Il faut JavaScript pour jouer sur cette page. Les feuilles à imprimer, plus bas, n’en ont pas besoin.
  rules: Comment jouer
  two:
    opponent: Adversaire
    person: Deux joueurs
    how: Deux personnes partagent cet appareil. L’écran est masqué entre les tours, pour qu’aucune ne voie les navires de l’autre.
    pass: Finir le tour
    leave: Les deux joueurs replaceront leurs navires.
  leave:
    title: Quitter cette partie ?
    text: Vous reviendrez au placement des navires, votre flotte restant où elle est.
    "yes": Quitter la partie
    "no": Continuer
  sheets:
    title: Feuilles de jeu
    text: Deux pages à imprimer, une par joueur.
    paper: Papier
    a4: A4 # same
    letter: Lettre US
    download: Télécharger le PDF
    apart: "Sans contact :"
    touching: "Contact permis :"

figures:
  caption: Nombre moyen de tirs pour couler les cinq navires. Moins il en faut, plus le niveau est fort.
  level: Niveau
  anywhere: Flottes placées au hasard
  rim: Quatre navires au bord
  mean: "{whole},{tenths}"
  apart: Sans contact
  touching: Contact permis

game:
  letters: A B C D E F G H I J # same
  turn-key: r # same
  comma: ", "
  percent: "{accuracy} %"
  unsaved: Ce navigateur n’enregistre pas la partie. Elle sera perdue quand vous quitterez la page.
  across: à l’horizontale
  down: à la verticale
  # /le has the article.
  ship:
    carrier: Porte-avions
    carrier/le: le porte-avions
    cruiser: Croiseur
    cruiser/le: le croiseur
    frigate: Frégate
    frigate/le: la frégate
    submarine: Sous-marin
    submarine/le: le sous-marin
    destroyer: Torpilleur
    destroyer/le: le torpilleur
    boat: Vedette
    boat/le: la vedette
  ships-in:
    five: cinq
    ten: dix
    small: quatre
  house:
    title: Règles maison
    fleet: Flotte
    fleets:
      five: Cinq navires
      ten: Dix navires
      small: Petite flotte
    note:
      five: "Des navires de 5, 4, 3, 3 et 2 cases."
      ten: "De quatre cases à une seule, toujours sans contact."
      small: "Une partie courte : quatre navires sur 7 × 7 cases."
    another-shot: Qui touche tire de nouveau
  level:
    easy: Facile
    normal: Normal # same
    hard: Difficile
    expert: Expert # same
  level-note:
    easy: Tire au hasard.
    normal: Tire au hasard, puis insiste quand il touche.
    hard: Tire là où vos navires ont le plus de positions possibles.
    expert: Pèse chaque indice et cache bien ses navires.
  terms:
    apart: "{level} · sans contact · {count} tirs"
    apart-one: "{level} · sans contact · {count} tir"
    touching: "{level} · contact permis · {count} tirs"
    touching-one: "{level} · contact permis · {count} tir"

  roster:
    unplaced: ", {length} cases, à placer"
    placed: ", {length} cases, en place"
    afloat: ", {length} cases, à flot"
    sunk: ", {length} cases, par le fond"
    some-placed: ", {length} cases, {done} sur {all} en place"
    some-placed-one: ", 1 case, {done} sur {all} en place"
    some-sunk: ", {length} cases, {done} sur {all} par le fond"
    some-sunk-one: ", 1 case, {done} sur {all} par le fond"
  square:
    water: eau
    untried: pas encore visée
    miss: à l’eau
    hit: touché
    sunk: coulé
    clear: libre
    chance: "{chance} % de chances"

  placing:
    begin: Placez vos {number} navires.
    ready: Votre flotte est prête.
    kept: Votre flotte est là où vous l’avez laissée.
    random: Votre flotte est placée au hasard.
    held: Vous avez pris {ship/le}.
    placed: Vous avez placé {ship/le} de {first} à {last}.
    placed-one: "Vous avez placé {ship/le} en {first}."
    off-grid: Ici, {ship/le} sortirait de la grille.
    overlaps: Ici, {ship/le} croiserait un autre navire.
    touches: Ici, {ship/le} toucherait un autre navire.
    cannot-turn: Pas de place pour faire pivoter {ship/le}.
    nothing-held: Prenez un navire pour le déplacer ou le faire pivoter.
    apart: Les navires ne se touchent pas, même en diagonale.
    touching: Les navires peuvent se toucher.
    lifted: "{count} navires en touchaient d’autres : replacez-les."
    lifted-one: "Un navire en touchait un autre : replacez-le."
  next:
    place: "Placez {ship/le} : {length} {direction}."
    place-one: Choisissez une case pour {ship/le}.
    move: Choisissez une case, ou le navire pour le tourner.
    move-one: Choisissez une autre case.
    no-room: "Plus de place pour {ship/le} : déplacez un navire ou appuyez sur « Au hasard »."
    start: Commencez la partie, ou déplacez un navire.

  battle:
    begin: À vous de tirer en premier.
    how: Choisissez une case dans les eaux ennemies.
    tried: Vous avez déjà tiré en {square}.
    clear: "{square} est libre : elle borde un navire coulé."
    other: Choisissez une autre case.
    too-soon: "Trop tôt : aucun tir en {square}."
    again: Tirez de nouveau.
  player:
    miss: "Vous tirez en {square} : à l’eau."
    hit: "Vous tirez en {square} : touché !"
    sunk: "Vous tirez en {square} et coulez {ship/le} !"
    won: Vous avez gagné
    summary: Vous avez coulé la flotte ennemie en {shots} tirs.
  computer:
    miss: "L’ordinateur tire en {square} : à l’eau."
    hit: "L’ordinateur tire en {square} et touche {ship/le}."
    sunk: "L’ordinateur tire en {square} et coule {ship/le}."
    won: L’ordinateur a gagné
    summary: Les {count} navires que vous n’avez pas coulés sont maintenant visibles.
    summary-one: Le navire que vous n’avez pas coulé est maintenant visible.
  person:
    miss: "{player} tire en {square} : à l’eau."
    hit: "{player} tire en {square} : touché !"
    sunk: "{player} tire en {square} et coule {ship/le} !"
    won: "{player} a gagné"
    summary: "{player} a coulé l’autre flotte en {count} tirs."
  two:
    first: Joueur 1
    second: Joueur 2
    place: "{player}, placez vos navires"
    done: Flotte prête
    next: Validez la flotte, ou déplacez un navire.
    turn: "{player}, à vous de jouer"
    look-away: "{player}, passez l’appareil et détournez les yeux."
    ready: "{player}, c’est moi"
    pass: Finissez maintenant votre tour.
    fired: Vous avez déjà tiré.
