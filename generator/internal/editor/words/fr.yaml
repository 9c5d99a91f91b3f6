start:
  welcome: Que voulez-vous créer ?
  lead: Choisissez, donnez un titre et appuyez sur « Créer ». Vous pourrez tout modifier ensuite.
  welcome-back: Bon retour
  new: Ou commencez autre chose
  place: "Un dossier lui sera réservé dans {place}."
  begin: Commencer
  other: Ouvrir un autre dossier
  folder: Dossier
  folder-help: Collez le chemin complet d’un dossier qui contient un fichier puzzles.yaml.
  open: Ouvrir
  all: Revenir au premier écran
  language: Langue de l’éditeur
  stopped: fleetpress est arrêté
  stopped-help: Votre travail est enregistré et vous pouvez fermer cet onglet. Pour continuer, relancez fleetpress.
  lost: Ouverture impossible

job:
  booklet: Livret de la semaine
  booklet-help: Quelques grilles en gros caractères, nouvelles chaque semaine.
  class: Fiche pour la classe
  class-help: Une feuille de petits sudokus par semaine, avec son corrigé.
  paperback: Livre broché
  paperback-help: Un livre entier avec sa couverture, prêt pour l’imprimeur.
  newspaper: Grille de journal
  newspaper-help: Une grille par jour, pour le papier et pour le web.
  site: Site de jeux
  site-help: Des grilles à jouer chaque jour, avec des indices et de quoi imprimer.

action:
  make: Créer
  undo: Annuler
  redo: Rétablir
  quit: Quitter
  close: Fermer
  cancel: Abandonner
  add: Ajouter
  copy: Dupliquer
  remove: Supprimer
  take-out: "Retirer {name}"

status:
  saved: Enregistré
  saving: Enregistrement…
  unsaved: Non enregistré

list:
  name: Sommaire
  site: L’essentiel
  site-help: Nom, aspect et langue
  series: Grilles
  books: Livres
  texts: Pages et articles
  add-series: Ajouter des grilles
  add-book: Ajouter un livre
  folder: Afficher le dossier
  unused: Ces grilles ne sont ni sur le site ni dans un livre.
  own-book: Leur donner un livre
  remove-books: Supprimer aussi les livres ?
  remove-books-help: "Ceux-ci n’ont pas d’autres grilles et seraient supprimés aussi :"
  next-volume: Volume suivant

supply:
  puzzles: "{count} grilles"
  puzzles-one: 1 grille
  a-week: "{count} grilles par semaine"
  a-week-one: 1 grille par semaine
  dated: De nouvelles chaque semaine
  dated-help: Les jours de votre choix, aussi longtemps que vous voulez.
  numbered: Un nombre fixe
  numbered-help: Tant par niveau, pour un livre ou un recueil.
  own: Vos propres grilles

group:
  website: Site web
  place: Langue et heure
  fonts: Police pour l’impression
  dates: Dates
  cover: Couverture
  look: Aspect
  contents: Solutions et autres pages
  printing: Impression
  other: Autres réglages

shared:
  theme: Style
  colour: Couleur
  logo: Logo
  font: Police
  font-bold: Police grasse

site:
  title: Titre
  description: Description
  description-help: Une phrase pour la page d’accueil et les moteurs de recherche.
  url: Adresse web
  url-help: Là où sera le site. Elle donne aussi un flux d’actualités et des codes QR dans les livres.
  legal: Mention au bas de chaque page
  report: Où signaler un problème
  report-help: Une adresse e-mail ou une adresse web.
  sea-battle: Inclure le jeu de bataille navale
  pages: Pages toutes faites
  language: Langue des pages et des livres
  timezone: Fuseau horaire
  timezone-help: Il décide quand commence un nouveau jour.
  seed: Secret des nouvelles grilles
  seed-help: N’importe quel texte. Un autre texte donne d’autres grilles. Gardez-le pour vous si les solutions sont privées.

battle:
  fleet: Flotte
  another-shot: Qui touche rejoue
  touching: Les navires peuvent se toucher

series:
  kind: Type de grille
  size: Taille
  count: Combien
  levels: Combien
  from: Vos grilles
  start: Premier jour
  end: Dernier jour
  end-help: Laissez vide pour continuer sans fin.
  days: Jours qui ont une grille
  days-help: Si rien n’est coché, il y en a une chaque jour.
  ahead: Jours préparés à l’avance
  ahead-help: C’est le temps que durent les grilles avant de devoir appuyer de nouveau sur « Créer ».
  title: Intitulé
  title-help: À défaut, elles portent le nom de leur type.
  symbols: Symboles
  symbols-word: "Un mot de {count} lettres différentes"
  symbols-pictures: "Choisissez {count} images à la fois, une par chiffre."
  needs: Technique à travailler
  needs-help: "Chaque grille la demandera. Une technique appartient à un niveau : donnez donc le même à toutes."
  credits: Afficher le nom, l’auteur et la note de chaque grille
  allow-beyond: Admettre les grilles qui dépassent le plus haut niveau
  online: Afficher ces grilles sur le site

book:
  worksheet: Format
  printer: Imprimeur
  spine: Largeur du dos
  spine-help: D’après le gabarit de votre imprimeur.
  bleed: Fond perdu
  bleed-help: De combien la couverture dépasse la coupe.
  margin: Marge minimale côté reliure
  series: Grilles qu’il contient
  every: Numéros
  title: Titre du livre
  title-help: "Si les grilles sont datées, {date} donne la première date."
  paper: Papier
  paper-size: Largeur et hauteur, en mm, cm ou in
  per-page: Grilles par page
  large-print: Gros caractères
  subtitle: Sous-titre
  author: Auteur
  volume: Numéro du volume
  blurb: Texte de quatrième de couverture
  cover: Image de couverture
  no-cover: Pas de couverture
  no-logo: Pas de logo dans ce livre
  back-cover: Image de quatrième de couverture
  cover-text: Imprimer le texte sur les images
  solutions: Solutions
  solutions-per-page: Solutions par page
  solutions-per-page-help: Laissez vide pour en mettre autant qu’il reste lisible.
  rules: Imprimer les règles
  extras: Pages en plus
  before: Vos pages avant les grilles
  after: Vos pages après les solutions
  order: Ordre
  levels: Seulement ces niveaux
  levels-help: Si rien n’est coché, tous sont pris.
  first: Première grille à prendre
  last: Dernière grille à prendre
  duplex: Votre imprimante retourne la feuille sur le
  paper-colour: Couleur du papier
  one-file: Toutes les semaines dans un seul fichier
  online: Le proposer sur le site
  online-help: Un livre à vendre et un encart de journal n’y figurent que si vous le demandez.
  copyright: Mention de droits d’auteur
  isbn: ISBN
  colophon: Indiquer qu’il est fait avec fleetpress

choice:
  usual: Automatique
  "yes": Oui
  "no": Non
  no-puzzle: Aucune
  theme.chart: Carte marine
  theme.plain: Sobre
  theme.bold: Vif
  theme.playful: Ludique
  colour.usual: Automatique
  colour.blue: Bleu
  colour.green: Vert
  colour.red: Rouge
  colour.orange: Orange
  colour.purple: Violet
  colour.any: Une autre couleur
  fleet.five: Cinq navires, sur 10 × 10
  fleet.ten: Dix navires, sur 10 × 10
  fleet.small: Quatre navires, sur 7 × 7
  symbols.digits: Chiffres
  symbols.letters: Lettres
  symbols.shapes: Formes
  symbols.word: Les lettres d’un mot
  symbols.pictures: Vos images
  needs.usual: Aucune en particulier
  format.pages: Pages
  format.folded: Livret plié
  format.worksheet: Fiche
  format.paperback: Livre broché
  format.panel: Encart du jour
  every.usual: Un seul
  every.week: Un nouveau chaque semaine
  every.day: Un nouveau chaque jour
  printer.home: Votre imprimante
  printer.kdp: Amazon KDP
  printer.lulu: Lulu
  printer.other: Un autre imprimeur
  paper.a3: A3
  paper.a4: A4
  paper.a5: A5
  paper.letter: Lettre US
  paper.legal: Légal US
  paper.tabloid: Tabloïd
  paper.tablet: Écran de tablette
  paper.other: Un autre format
  per-page.usual: Au mieux
  solutions.back: À la fin
  solutions.separate: Dans un fichier à part
  solutions.previous: Dans le numéro suivant
  solutions.none: Aucune
  extras.rules: Règles
  extras.strategy: Techniques de résolution
  extras.hints: Un indice par grille
  extras.sea-battle: Feuilles de bataille navale
  order.series: Un type après l’autre
  order.mixed: Mêlées, du facile au difficile
  duplex.short-edge: Bord court
  duplex.long-edge: Bord long
  paper-colour.white: Blanc
  paper-colour.cream: Crème

drop:
  picture: Déposez une image ici, ou choisissez-la
  picture-help: "PNG, JPEG, WebP ou GIF, jusqu’à {megabytes} Mo"
  font: Déposez une police ici, ou choisissez-la
  font-help: "TrueType (.ttf), jusqu’à {megabytes} Mo"
  puzzles: Déposez un fichier de grilles ici, ou choisissez-le
  puzzles-help: "Texte, CSV, JSON ou fichier d’un autre logiciel, jusqu’à {megabytes} Mo"
  paste: Ou collez une grille, ou son lien
  check: Vérifier et ajouter
  busy: Vérification…

verdict:
  good: "{kind} : {count} grilles, chacune à solution unique ({levels})."
  good-one: "{kind} à solution unique ({levels})."
  beyond: Les grilles qui dépassent le plus haut niveau sont désormais admises ici.
  bad: "{count} grilles sont inutilisables : rien n’a été ajouté."
  bad-one: "Une grille est inutilisable : rien n’a été ajouté."
  line: "Ligne {line} :"
  unread: Ceci ne se lit pas comme une grille.
  other-kind: "Celle-ci est d’un autre type : {kind}. Ajoutez-la à part."
  repeat: Celle-ci est déjà parmi vos grilles.
  full: "Cette grille est pleine : il n’y a rien à résoudre."
  unproven: Celle-ci a trop peu de données pour être vérifiée.
  no-answer: Celle-ci n’a pas de solution. Cherchez une faute de frappe.
  several: "Celle-ci a plusieurs solutions : il lui faut une donnée de plus."

text:
  home: Page d’accueil
  settings: Tous les réglages en texte
  settings-help: C’est le fichier puzzles.yaml, que les formulaires modifient aussi.
  news: Actualités
  add-post: Écrire un article
  add-post-help: Il paraît sur la page d’accueil et dans les actualités.
  add-page: Ajouter une page
  add-page-help: Elle paraît dans le menu du site.
  add-book-page: Écrire une page
  add-book-page-help: Une dédicace, une préface ou un mot sur l’auteur.
  heading: Intitulé
  date: Date
  body: Texte
  help: "Laissez une ligne vide entre les paragraphes. Écrivez **gras**, *italique*, et ## devant un intertitre."
  changed: "Ce texte a été modifié dans un autre logiciel ou onglet : ce que vous avez saisi ici n’est pas encore enregistré."
  theirs: Prendre l’autre version
  mine: La remplacer par la mienne

result:
  name: Résultat
  show: Ce qui est affiché
  website: Site web
  own-tab: Ouvrir dans un onglet
  larger: Agrandir
  updating: Mise à jour…
  last-good: Voici le dernier bon résultat.
  first: Préparation des grilles…
  none: Rien à afficher tant que l’erreur n’est pas corrigée.
  no-issue: Ce livre n’a pas encore de numéro, car son premier jour est à venir.
  page: "Page {number} sur {count}"

part:
  pages: Pages
  cover: Couverture
  solutions: Solutions
  booklet: Version à plier
  picture: Image

mistake:
  title: Il y a quelque chose à corriger.
  general: "Ce n’est pas utilisable tel quel. Le détail, en anglais :"
  place: "{file}, ligne {line}"
  go: Y aller
  notes: "{count} remarques"
  notes-one: 1 remarque
  url: Écrivez une adresse web complète, comme https://example.org/puzzles/.
  report: Écrivez une adresse e-mail ou une adresse web.
  isbn: Comparez avec l’ISBN qui vous a été attribué.
  symbols: Il faut à chaque chiffre sa propre lettre ou image.
  per-page: Il n’en tient pas autant sur ce papier.
  solutions-per-page: Il n’en tient pas autant sur ce papier.
  volume: Écrivez le numéro seul, comme 2 ou IV.
  spine: Écrivez un nombre et son unité, comme 12mm.
  paper: Ce format de papier ne convient pas ici. Choisissez-en un autre, ou écrivez-en un comme 170x240mm.
  printer: Cet imprimeur ne peut pas relier le livre tel quel. Changez le nombre de grilles, ou leur nombre par page.
  needs: Aucune grille ne demande exactement cette technique. Choisissez-en une autre.
  letter: Un de ces caractères ne peut pas être imprimé. Retirez-le, ou choisissez une police qui le contient.
  bleed: Écrivez un nombre et son unité, comme 3mm.
  margin: Écrivez un nombre et son unité, comme 15mm.

refused:
  changed: Ceci vient d’être modifié dans un autre logiciel ou onglet, et cette modification est conservée.
  stopped: "fleetpress est arrêté : rien ne peut être enregistré. Relancez-le et continuez dans l’onglet qu’il ouvre."
  not-found: Ce n’est plus là.
  not-allowed: L’éditeur n’a pas le droit de toucher à ce fichier.
  too-large: La taille permise est dépassée.
  wrong-type: Ce type de fichier ne convient pas ici.
  no-site: Ce dossier ne contient pas de fichier puzzles.yaml.

lock:
  kept: "{series} : {count} grilles ont été créées avant ce changement. Elles restent telles quelles, pour correspondre aux exemplaires imprimés."
  kept-one: "{series} : une grille a été créée avant ce changement. Elle reste telle quelle, pour correspondre aux exemplaires imprimés."
  published: Les grilles d’aujourd’hui et des jours passés sont déjà parues et ne changent pas.
  offer: Obtenir de nouvelles grilles…
  question: "{series} : remplacer les grilles ?"
  warning: Les nouvelles suivront vos réglages. Ce que vous avez imprimé ou mis en ligne ne correspondra plus, et « Annuler » ne ramènera pas les anciennes.
  this-week: "Je n’ai ni distribué ni publié celles de cette semaine : les remplacer aussi."
  replace: Les remplacer
  keep: Les garder

stage:
  working: Démarrage…
  dealing: Création des grilles…
  proving: Vérification que chacune a une seule solution…
  pages: Écriture des pages…
  pdfs: Composition des livres…
  pictures: Dessin des images…

made:
  running: Création…
  done: C’est prêt
  failed: La création a échoué
  unchanged: Vos fichiers précédents sont intacts.
  week: "Pour la semaine du {date}"
  other-issues: Autres numéros
  all-days: Tous les jours dans un zip
  zip: Télécharger en zip
  show-folder: Afficher le dossier

open:
  pages: Ouvrir le PDF
  cover: Ouvrir la couverture
  solutions: Ouvrir les solutions
  booklet: Ouvrir la version à plier
  picture: Ouvrir l’image

advice:
  pages: Imprimez-le en taille réelle.
  worksheet: Imprimez-la en taille réelle.
  folded: Imprimez la version à plier en recto verso, en taille réelle, et pliez la pile en deux.
  panel: Placez-le sur votre page en taille réelle.
  kdp: Sur Amazon KDP, créez un livre broché de ce format, sans fond perdu. Envoyez le PDF comme manuscrit, puis la couverture. Vérifiez les deux dans l’aperçu et commandez une épreuve.
  lulu: Sur Lulu, créez un livre broché de ce format. Envoyez le PDF comme intérieur, puis la couverture. Comparez les deux à son gabarit et commandez une épreuve.
  other: Envoyez le PDF et la couverture à votre imprimeur, et demandez une épreuve.

online:
  title: Pour le mettre en ligne
  step-1: Choisissez un hébergeur. Tous conviennent ; Netlify et Cloudflare Pages ont des offres gratuites qui acceptent un zip.
  step-2: Envoyez-y le zip, ou tout le contenu du dossier.
  step-3: Inscrivez l’adresse obtenue sous L’essentiel, Site web, Adresse web.
  step-4: Appuyez sur « Créer » et renvoyez-le après chaque changement, et avant que les grilles du jour ne s’épuisent.

export:
  title: Images de grilles seules
  help: Chaque grille et sa solution en image, pour un bulletin ou une mise en page.
  series: Grilles
  first: Du
  last: Au
  format: Type de fichier
  width: Largeur en mm
  action: Exporter les images
  done: "{count} images sont prêtes."
  zip: Télécharger les images
