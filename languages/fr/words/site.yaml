window-title: "{page} · {site}"
skip: Aller au contenu
menu: Menu # same
footer: À propos de ce site
contents: Sur cette page
how-to-play: Comment jouer
rules-of: "{kind} : comment jouer"
play-series: "Jouer : {series}"
boards: "{count} grilles"
boards-one: "{count} grille"

home:
  play: Jouer
  news: Actualités
  all: Les {count} grilles
  all-one: La liste
  battle: Bataille navale
  battle-about: Cachez vos navires et traquez ceux de l’ordinateur, sur quatre niveaux de difficulté. Ou imprimez les feuilles et jouez à deux.
  books: Grilles à imprimer
  books-about: Des livres et des livrets en PDF, qui n’attendent qu’un crayon.

board:
  title: "{series} – {board}"
  description: "{board}. {summary}"
  fleet: Les navires à retrouver
  by: par {author}
  title-by: "{title}, par {author}"
  credited: "{board} · {byline}"
  report-subject: Un problème avec la grille {id}

list:
  begun: Commencée
  revealed: Solution vue
  solved: "Résolue, meilleur temps : {time}"
  tally: "Résolues : {solved} sur {count}"
  best: "Meilleur temps : {time}"

daily:
  menu: Grille du jour
  title: "{kind} du jour"
  this: La grille du jour
  starts: "{date} : parution de la première grille"
  play-today: Jouer la grille du jour
  play-latest: Jouer la dernière grille
  streak: "{count} jours de suite"
  streak-one: "{count} jour de suite"
  longest: "Meilleure série : {count}"
  archive: Archives

today:
  all: Toutes les grilles du jour
  play: Jouer
  resume: Reprendre
  see: Revoir
  latest: "Rien aujourd’hui. Dernière grille : {date}"
  none: Il n’y a pas de nouvelle grille aujourd’hui.
  done: Tout est résolu pour aujourd’hui.
  title: "{series} : aujourd’hui"
  embed: Ce code montre à chaque visiteur la grille du jour, selon sa propre date ; inutile de le mettre à jour.
  failed: La grille du jour n’a pas pu être chargée. Vérifiez la connexion, puis réessayez.

news:
  byline: "{date}, par {author}"
  more: Toutes les actualités
  older: Plus anciennes
  newer: Plus récentes
  moved: Cette page a changé d’adresse.

save:
  button: Enregistrer pour jouer hors ligne
  progress: "Enregistrement : {done} sur {total}"
  done: "Les {count} grilles sont enregistrées sur cet appareil."
  done-one: La grille est enregistrée sur cet appareil.
  failed: "Grilles enregistrées : {done} sur {total}. Vérifiez la connexion et l’espace libre, puis réessayez."
  partly: "Grilles enregistrées sur cet appareil : {done} sur {total}."
  not-lasting: Votre navigateur peut effacer les grilles enregistrées et votre progression. Safari le fait après sept jours sans visite, sauf si vous ajoutez ce site à l’écran d’accueil.

books:
  weekly: Livrets de la semaine
  books: Livres
  earlier: Semaines précédentes
  year: Livrets de {year}
  dated: "{title} · {date}"
  when:
    current: Cette semaine
    next: La semaine prochaine
    later: À venir
    earlier: Déjà parus
  part:
    pages: Télécharger le PDF
    booklet: Livret à plier
    solutions: Solutions # same
    cover: Couverture

finder:
  open: Rechercher
  label: Rechercher une page ou une grille
  example: Essayez « difficile 3 », « règles » ou une date
  today: aujourd’hui, grille du jour, du jour
  yesterday: hier, grille d’hier
  results: Résultats
  found: "{count} résultats"
  found-one: "{count} résultat"
  nothing: Aucun résultat.
  failed: La recherche n’a pas pu être chargée.
  keys: ↑ ↓ pour choisir, Entrée pour ouvrir, Échap pour fermer
  close: Fermer

feed:
  link: Flux
  board: "{level}. {summary}"
  play: Jouer en ligne
  booklet: Les grilles de la semaine, à imprimer.

example:
  size: "Sur une grille de {size}×{size}"
  link: "{kind} : un exemple pas à pas"
  board: La grille
  board-about: Voici une grille, telle qu’elle se présente au départ. Les étapes qui suivent sont tirées de sa résolution, dans l’ordre ; quelques-unes sont omises.
  solution: La solution
  solution-about: D’autres étapes du même genre permettent de finir la grille. Aucune ne demande de deviner.

levels:
  level: Niveau
  boards: Grilles
  givens: Chiffres donnés
  shown: Cases dévoilées
  hidden: Totaux cachés
  techniques: Nouvelles techniques
  none: Aucune
