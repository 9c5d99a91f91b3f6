course:
  start: Commencer le cours
  go-on: "Continuer avec : {lesson}"
  tally: "Leçons terminées : {done} sur {count}"
  done: Terminée
  begun: Commencée
  none: Les leçons paraîtront avec les premières grilles.

family:
  digits: Chiffres
  fleet: La flotte
  linked: Navires numérotés
  killer: Les cages
  sandwich: Sommes du sandwich

rules:
  stage: Les règles
  figure: Une grille terminée
  caption: Vérifiez les règles sur une ligne et sur une colonne. Terminez ensuite trois grilles presque achevées.

lesson:
  title: "Leçon : {lesson}"
  course: Leçons
  example: Un exemple
  practise: À vous de jouer
  next: "Leçon suivante : {lesson}"
  all: Toutes les leçons
  boards: Des grilles entières où cela sert
  position: "{number} sur {count}"
  next-position: Position suivante
  back: L’idée
  no-script: Les positions d’exercice demandent JavaScript.
  link: "S’exercer : {lesson}"

practice:
  again: S’exercer encore
  go-on: Reprendre l’exercice
  finish-digits: Choisissez chaque case vide et inscrivez ce qui y manque.
  finish-fleet: Avec « {ship} », marquez les dernières cases de navire.
  find-digit: Trouvez une case que cette technique résout, et remplissez-la.
  find-after: Voyez ce que cette technique élimine, puis remplissez la case qui en découle.
  find-fleet: Avec « {ship} » ou « {miss} », marquez les cases que cette technique résout.
  find-both: Inscrivez les chiffres et marquez les cases que cette technique résout.
  from-there: Partez de là.
  follows: Oui, cela se déduit.
  more: Oui, cela se déduit. La même étape donne encore {count} marques.
  more-one: Oui, cela se déduit. La même étape donne encore 1 marque.
  passed: Oui, cela se déduit.
  finished: La grille est terminée.
  done: Cette leçon est terminée.
  wrong-digit: "Cela ne se déduit pas : {digit} ne peut pas aller dans cette case."
  wrong-ship: "Cela ne se déduit pas : il n’y a pas de navire ici."
  wrong-water: "Cela ne se déduit pas : cette case n’est pas forcément de l’eau."
  other: "Cela se déduit aussi, mais par une autre technique : {technique}."
  not-yet: C’est juste, mais cela ne se déduit pas encore par cette technique.
  aside: C’est juste pour cette case, mais ce n’est pas l’étape à trouver ici.
  settled: Cette case est déjà résolue.

idea:
  digits:
    hidden-single: Chaque ligne, colonne et bloc demande chaque chiffre une fois. Choisissez un chiffre qui y manque et écartez les cases vides alignées avec ce même chiffre. S’il ne reste qu’une case, c’est la sienne.
    naked-single: Partez d’une case plutôt que d’un chiffre. Écartez chaque chiffre déjà présent dans sa ligne, sa colonne ou son bloc. S’il n’en reste qu’un, inscrivez-le. Essayez là où se croisent des rangées bien remplies.
    pointing: "À partir d’ici, les notes sont utiles : ce sont les chiffres qu’une case peut encore recevoir. Si, dans un bloc, toutes les places d’un chiffre sont sur une rangée, elle l’aura dans ce bloc. Effacez-le du reste de la rangée, et une étape plus simple suit."
    claiming: C’est l’inverse des candidats pointants. Si, dans une rangée, toutes les places d’un chiffre sont dans un bloc, ce bloc l’aura sur cette rangée. Effacez-le du reste du bloc.
    naked-pair: "Cherchez dans une ligne, une colonne ou un bloc deux cases qui n’ont que les deux mêmes notes. L’une prend le premier chiffre, l’autre le second. Peu importe laquelle : aucune autre case ne peut y recevoir l’un des deux."
    hidden-pair: "Cherchez dans une ligne, une colonne ou un bloc deux chiffres qui ne vont que dans les deux mêmes cases. Il leur faut les deux : effacez-y toutes les autres notes."
    naked-triple: "Trois cases d’une ligne, d’une colonne ou d’un bloc n’ont que trois chiffres à elles trois, comme 12, 23 et 13. Elles les prennent tous : les autres cases les perdent. Aucune n’a besoin d’avoir les trois."
    hidden-triple: "Trois chiffres d’une ligne, d’une colonne ou d’un bloc ne vont que dans les trois mêmes cases. Ils les remplissent : effacez-y les autres notes. Comptez les places de chaque chiffre et comparez ceux qui en ont deux ou trois."
    leftovers: Quelques lignes entières contiennent les mêmes chiffres qu’autant de régions. Les cases qui dépassent ont donc les mêmes chiffres que celles qui rentrent. Ce qu’un groupe ne peut pas recevoir est exclu de l’autre. Il en va de même des colonnes.
    x-wing: "Suivez un chiffre. S’il n’a que deux places dans chacune de deux lignes, et dans les deux mêmes colonnes, il occupe deux coins opposés de ce rectangle. Les deux colonnes sont servies : effacez-le du reste de celles-ci. Lignes et colonnes peuvent échanger leurs rôles."
    skyscraper: "Trouvez deux rangées où un chiffre n’a que deux places, dont une de chacune sur la même rangée transversale. Ces deux-là ne peuvent pas l’avoir ensemble : au moins un des autres bouts l’a donc. Effacez-le de toute case qui partage une ligne, une colonne ou un bloc avec les deux bouts."
    xy-wing: Deux cases se voient si elles partagent une ligne, une colonne ou un bloc. Trouvez une case à deux notes, disons 12, qui en voit une à 13 et une à 23. Quoi qu’elle reçoive, l’une de ces deux devient 3. Aucune case qui les voit toutes deux ne peut donc être 3.
    xyz-wing: "C’est un XY-Wing dont la case centrale a aussi le troisième chiffre : 123, qui voit 13 et 23. L’une des trois cases est forcément 3. Aucune case qui les voit toutes les trois ne peut donc être 3."
    swordfish: C’est un X-Wing à trois rangées. Si les places d’un chiffre dans trois lignes sont toutes dans les trois mêmes colonnes, ces lignes le fournissent aux trois colonnes. Effacez-le du reste de celles-ci. Une ligne peut avoir deux de ces places ou les trois.
    colouring: "Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, une seule le reçoit. Reliez ces paires en chaîne et coloriez les cases en alternance. Une couleur porte le chiffre partout : une case qui voit les deux couleurs ne peut pas l’avoir."
    chain: "Supposez qu’un candidat ne soit pas dans sa case. Cela impose un chiffre ailleurs, qui en exclut un autre, et ainsi de suite. Si la chaîne finit sur un chiffre imposé, lui ou le premier est juste. Rayez tout candidat que les deux excluraient."
    what-if: "Choisissez une case qui a peu de candidats, et notez-en un au crayon. Suivez les coups qu’il impose. S’ils laissent une case sans chiffre ou un chiffre sans place, ce candidat est faux, et vous pouvez le rayer."
  fleet:
    empty-line: "Le total d’une rangée dit combien de ses cases sont occupées. Avec un 0, toute la rangée est de l’eau : commencez par là."
    corners: Les navires sont droits et ne se touchent jamais, même par un coin. Les quatre voisines en diagonale d’une case de navire sont donc toujours de l’eau. Marquez-les aussitôt, avant même de connaître le sens du navire.
    count-met: Dès qu’une rangée a autant de cases de navire que son total, le reste est de l’eau. Vérifiez la ligne et la colonne de chaque nouvelle case de navire.
    count-filled: Comptez les cases d’une rangée qui ne sont pas de l’eau. S’il y en a juste autant que son total, toutes sont occupées. C’est ainsi que marquer l’eau fait apparaître les navires.
    submarine: "Un rond est un navire entier, long d’une case. Rien ne peut le toucher : toutes les cases qui l’entourent sont de l’eau."
    end: Une forme qui a un côté plat est l’extrémité d’un navire. Il se prolonge de ce côté d’au moins une case, et les autres cases alentour sont de l’eau.
    middle: Une forme carrée est le milieu d’un navire, qui se prolonge de deux côtés opposés. Si l’eau ou le bord bloque un côté, le navire est dans l’autre sens.
    spare-square: Trouvez une rangée qui n’a qu’une case libre de trop. De deux quelconques de ses cases libres, l’une au moins est occupée. Une case voisine qui en a deux à ses coins est donc de l’eau.
    long-run: Aucune suite de cases occupées ne dépasse le plus long navire. Si une case de plus allongeait une suite, ou en joignait deux, au-delà de cette longueur, c’est de l’eau.
    line-ways: Une rangée au total élevé ne se remplit que de quelques façons, car aucune suite ne dépasse le plus long navire. Passez-les en revue. Une case occupée dans toutes est occupée ; une case d’eau dans toutes est de l’eau.
    line-sides: Passez en revue les façons de remplir une rangée chargée, mais regardez ses deux voisines. Une case qui y a toujours un navire à l’un de ses coins est de l’eau.
    line-middle: Un milieu prend ses deux voisines dans une rangée, ou aucune. Il lui apporte donc deux cases occupées de plus, ou aucune. Confrontez les deux cas à son total, et gardez ce qui est certain.
    full-length: Servez-vous maintenant de la liste de la flotte, et rayez les navires trouvés. Une suite aussi longue que le plus grand navire manquant ne peut plus grandir. Mettez de l’eau à ses deux bouts.
    only-place: Prenez le plus long navire manquant et cherchez-lui une place. Il lui faut un espace libre, dans une rangée au total suffisant. S’il n’y en a qu’une, c’est la sienne.
    only-ship: Chaque case d’un navire inachevé appartient à l’un des navires manquants. Essayez-les tous dessus, en long et en travers. Si un seul convient, et d’une seule façon, marquez-le en entier.
    must-grow: Quand tous les navires d’une longueur sont trouvés, une suite de cette longueur fait partie d’un plus grand. Essayez dessus chaque navire manquant. Une case qu’ils couvrent tous est occupée.
    overlap: Il peut rester à un navire manquant quelques places qui se chevauchent. Faites-le glisser d’un bout à l’autre de l’espace. Les cases qu’il couvre toujours sont occupées.
    clearance: Essayez chaque navire manquant sur une case d’un navire inachevé, en pensant à l’eau qui l’entourerait. Une case qui le longe dans tous les cas est de l’eau.
    crowded: Passez en revue les quelques places qui restent à un navire manquant. Une case qu’il toucherait dans chacune est de l’eau, même si vous ne savez pas encore où il est.
    no-room: Une fois les petits navires trouvés, les petits espaces ne servent plus aux autres. Une case qu’aucun navire manquant ne peut couvrir est de l’eau.
    what-if: "Marquez une case au crayon, navire ou eau, et suivez les coups que cela impose. S’ils contredisent un total ou la flotte, la case est l’inverse."
  linked:
    only-place: Un navire se place là où la grille admet les chiffres de son numéro, dans un sens ou dans l’autre, et jamais sur un chiffre donné. Un long numéro a peu de places. S’il n’en reste qu’une, marquez-y le navire.
    one-way: Quand vous savez où est un navire, son numéro vous donne des chiffres. Essayez-le dans les deux sens face aux lignes, colonnes et blocs. Inscrivez ce qui vaut pour chaque lecture possible.
    only-label: Partez d’une case que vous savez occupée. Parcourez la liste de la flotte et essayez chaque numéro dessus. Si un seul convient, à une seule place, vous tenez le navire et ses chiffres.
    label-overlap: "Quand un numéro n’a plus que quelques places, comparez-les. Ce qu’elles ont toutes en commun est certain : une case occupée, une case d’eau ou un chiffre."
    square-overlap: "Plusieurs numéros peuvent encore couvrir une case de navire. Essayez chacun dans les deux sens et gardez ce qu’ils ont en commun : du navire, de l’eau ou un chiffre."
    no-label: Une case ne peut être occupée que si un navire manquant peut la couvrir avec des chiffres qui conviennent. Si aucun numéro ne va, ni en long ni en travers, c’est de l’eau.
    label-digits: Si un navire couvre une case où qu’il soit, elle reçoit un chiffre de son numéro. Voyez lesquels il peut y apporter, et éliminez les autres.
    square-digits: Une case de navire n’admet qu’un chiffre qu’un navire manquant pourrait y mettre. Passez en revue les numéros qui conviennent, et éliminez tous les autres chiffres.
    shadow: Suivez un chiffre d’un numéro dans chaque place possible de son navire. Une case qui partage toujours avec lui une ligne, une colonne ou un bloc ne peut pas le recevoir.
  killer:
    last-square: Les chiffres d’une cage donnent la somme inscrite dans son coin. S’il n’y reste qu’une case vide, retranchez les autres de la somme. Une cage d’une case contient simplement sa somme.
    one-set: "Aucun chiffre ne se répète dans une cage : une somme très basse ou très haute ne s’obtient donc que d’une façon. En deux cases, 3 fait 1+2 et 4 fait 1+3. Éliminez-y tous les autres chiffres, et voyez ce qui reste."
    innie: Dans une grille de 9×9, chaque ligne, colonne et bloc fait 45. Si des cages entières en remplissent un à une case près, celle-ci vaut 45 moins leurs sommes. Cela marche aussi à deux ou trois, avec 90 ou 135.
    outie: "Additionnez les cages qui couvrent une ligne, une colonne ou un bloc. Si une seule case dépasse, elle contient l’excédent : dans une grille de 9×9, leur total moins 45."
    sets: Listez les combinaisons qui donnent la somme d’une cage. Rayez celles qui demandent un chiffre qu’elle ne peut plus recevoir. Un chiffre absent de toutes les autres est éliminé.
    needed-digit: Un chiffre présent dans toutes les combinaisons qui restent à une cage s’y trouve forcément. Si une seule de ses cases peut le recevoir, c’est la sienne.
    partners: Essayez un chiffre dans une case d’une cage, et voyez ce qu’il faudrait alors aux autres. Si elles ne peuvent pas compléter la somme, éliminez ce chiffre.
    pointing: Un chiffre dont une cage a besoin est comme placé. Aucune case extérieure qui partage une ligne, une colonne ou un bloc avec toutes ses places dans la cage ne peut le recevoir.
    claiming: Si, dans une ligne, une colonne ou un bloc, toutes les places d’un chiffre sont dans une cage, elle le contient forcément. Rayez ses combinaisons où il manque.
    innies: Quand des cages entières laissent quelques cases d’une ligne, d’une colonne ou d’un bloc, vous connaissez leur somme. Traitez-les comme une cage de plus. Un chiffre peut s’y répéter si les cases ne se voient pas.
    outies: Quand les cages qui couvrent une ligne, une colonne ou un bloc dépassent de quelques cases, vous connaissez leur somme. Traitez-les comme une cage de plus, et éliminez les chiffres qui ne permettent pas de l’atteindre.
    difference: Parfois des cases rentrent et d’autres dépassent. La somme des cages dit alors de combien un groupe l’emporte sur l’autre. Un grand écart impose de grands chiffres d’un côté et de petits de l’autre.
    blocking: Deux cages d’une même ligne, colonne ou bloc se disputent les chiffres. Si une combinaison de l’une ruine toutes celles de l’autre, rayez-la. À côté d’un 5 en deux cases, soit 1+4 ou 2+3, aucune cage ne peut contenir à la fois 1 et 2.
  sandwich:
    last-square: Les bornes du sandwich d’une rangée sont son 1 et son plus grand chiffre ; entre elles se trouve la garniture. Si les deux bornes sont placées et qu’il ne reste qu’une case vide entre elles, retranchez les autres de la somme.
    one-length: Certaines sommes fixent l’écart entre les bornes. Avec 0 elles sont voisines ; avec 2, 3 ou 4, une case les sépare. Une case ne peut pas être une borne si l’autre n’avait alors aucune place.
    second-end: Quand une borne est connue, éloignez-vous-en dans chaque sens en additionnant. L’autre ne peut se trouver que là où les cases intermédiaires peuvent donner la somme.
    no-end: "Une grande somme demande un grand écart : ses bornes ne sont donc pas près du milieu de la rangée. Essayez chaque case comme borne. Si aucune place de l’autre ne donne la somme, marquez-la comme impossible."
    sure-end: Passez en revue les positions qui restent au sandwich d’une rangée. Si toutes ont une borne sur la même case, elle contient le 1 ou le plus grand chiffre. Ses autres rangées disent souvent lequel.
    two-ends: "Chaque ligne, colonne et bloc a exactement deux bornes : son 1 et son plus grand chiffre. Si seules deux de ses cases peuvent l’être, elles ne contiennent rien d’autre. Si deux le sont à coup sûr, aucune autre ne l’est."
    filling: "Les deux bornes placées, la garniture est comme une cage : tant de cases, de somme connue. Listez les combinaisons qui la donnent, sans le 1 ni le plus grand chiffre, et éliminez le reste."
    outside: Dans une grille de 9×9, les chiffres de 2 à 8 font 35. Les cases hors du sandwich font donc 35 moins sa somme. Une grande somme dedans est une petite somme dehors, avec peu de combinaisons à essayer.
    unfillable: Un écart peut avoir la bonne longueur et rester impossible, si ses cases n’admettent pas de chiffres qui donnent la somme. Confrontez chaque écart aux notes, et éliminez les bornes de ceux qui échouent.
    always-inside: "Certaines cases sont dans le sandwich où que soient ses bornes. Elles n’admettent que les chiffres d’une garniture qui donne la somme : éliminez-y les autres."
    arrangements: Quand un sandwich n’a plus que quelques positions, remplissez toute la rangée de chaque façon possible, dedans et dehors. Un chiffre qui ne tombe jamais sur une case en est éliminé.
