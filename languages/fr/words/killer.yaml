cages: Cages # same

cage: "cage de {count} cases à partir de la ligne {row}, colonne {column}, de somme {sum}"
cage-one: "cage d’une case, de somme {sum}"

one-set:
  name: Une seule combinaison
  look: "Regardez {unit}. Une seule combinaison la complète."
  why: "{unit/en}, il reste {sum} à faire {squares/en}. Sans répéter de chiffre, la seule combinaison est {sets}. Cela exclut {digits} {targets/en}."
  why-one: "Aucun chiffre ne se répète {unit/en} : sa seule combinaison est {sets}. Cela exclut {digits} {targets/en}."

sets:
  name: Combinaisons encore possibles
  look: "Regardez {unit}. Quelles combinaisons ses cases acceptent-elles encore ?"
  why: "{unit/en}, il reste {sum} à faire {squares/en}, ce qui n’est plus possible qu’avec {sets}. Cela exclut {digits} {targets/en}."
  why-one: "{unit/en}, la somme ne peut plus se faire qu’avec {sets}. Cela exclut {digits} {targets/en}."

needed-digit:
  name: Chiffre obligatoire
  look: "{unit/en}, cherchez un chiffre dont elle ne peut pas se passer."
  why: "{unit/en}, il reste {sum} à faire, forcément avec {sets} : la cage doit donc contenir {digits}. Cela peut seulement se faire {targets/en}, où tout autre chiffre est donc exclu."
  why-one: "{unit/en}, la somme ne peut plus se faire qu’avec {sets} : la cage doit donc contenir {digits}. Cela peut seulement se faire {targets/en}, où tout autre chiffre est donc exclu."

partners:
  name: Sans complément
  look: "Regardez {unit}. Essayez chaque chiffre d’une case avec le reste de la cage."
  why: "{unit/en}, il reste {sum} à faire {squares/en}. Essayez {choices} {targets/en} : le reste de la cage ne pourrait plus compléter la somme."
  why-one: "Essayez {choices} {targets/en} : le reste {unit/de} ne pourrait plus compléter la somme."

pointing:
  name: Cage pointante
  look: "{unit/en}, cherchez un chiffre dont elle a besoin, puis les cases qui voient toutes les places de ce chiffre dans la cage."
  why: "{unit/en}, il reste {sum} à faire, forcément avec {sets} : la cage doit donc contenir {digits}. Toutes ses cases qui acceptent {choices} voient {targets}, où l’on peut donc éliminer {digits}."
  why-one: "{unit/en}, la somme ne peut plus se faire qu’avec {sets} : la cage doit donc contenir {digits}. Toutes ses cases qui acceptent {choices} voient {targets}, où l’on peut donc éliminer {digits}."

claiming:
  name: Cage contrainte
  look: "{unit2/en}, cherchez un chiffre dont toutes les places sont dans une même cage."
  why: "{unit2/en}, le {sum2} ne peut être que {unit/en}. Il reste {sum} à faire dans cette cage, donc forcément avec {sets}. Cela exclut {digits} {targets/en}."
  why-one: "{unit2/en}, le {sum2} ne peut être que {unit/en}. Cette cage se fait donc forcément avec {sets}. Cela exclut {digits} {targets/en}."

blocking:
  name: Combinaisons bloquées
  look: "Comparez {unit} et {unit2}. Elles se disputent les mêmes chiffres."
  why: "{unit/en}, il reste {sum} à faire, forcément avec {sets}. Le reste {unit2/de} voit ces cases et ne peut pas les priver de toute combinaison. Cela exclut {digits} {targets/en}."
  why-one: "{unit/en}, la somme ne peut plus se faire qu’avec {sets}. Le reste {unit2/de} voit ces cases et ne peut pas les priver de toute combinaison. Cela exclut {digits} {targets/en}."

last-square:
  name: Dernière case d’une cage
  look: "Regardez {unit}. Sa somme permet de remplir une case."
  why: "{unit/en}, ce qui est déjà placé fait {sum2}. Il reste donc {digit} pour {square}."
  why-one: "Il n’y a qu’une case {unit/en} : son chiffre est donc égal à la somme."

innie:
  name: Case intérieure
  look: "Additionnez les cages qui tiennent entièrement {units/en}. Que reste-t-il ?"
  why: "Les chiffres {units/de} totalisent {sum}, et les cages qui y tiennent entièrement, {sum2}. La différence reste à faire {evidence/en}. Soustrayez ce qui y est déjà placé : il reste {digit} pour {square}."
  why-one: "Les chiffres {units/de} totalisent {sum}, et les cages qui y tiennent entièrement, {sum2}. La différence donne la seule case restante, {square/en}."

outie:
  name: Case extérieure
  look: "Additionnez les cages qui couvrent {units}. Qu’est-ce qui dépasse ?"
  why: "Les chiffres {units/de} totalisent {sum}, et les cages qui couvrent cette zone, {sum2}. La différence correspond aux cases qui dépassent, {evidence/en}. Soustrayez ce qui y est déjà placé : il reste {digit} pour {square}."
  why-one: "Les chiffres {units/de} totalisent {sum}, et les cages qui couvrent cette zone, {sum2}. La différence donne la seule case qui dépasse, {square/en}."

innies:
  name: Cage cachée à l’intérieur
  look: "Additionnez les cages qui tiennent entièrement {units/en}. Traitez les cases restantes comme une cage de plus."
  why: "Les chiffres {units/de} totalisent {sum}, et les cages qui y tiennent entièrement, {sum2}. Une fois déduits les chiffres déjà placés dans les cases restantes, il reste {sum3} pour {squares}. C’est impossible avec {choices} {targets/en}."
  why-one: "Les chiffres {units/de} totalisent {sum}, et les cages qui y tiennent entièrement, {sum2}. Il reste {sum3} pour {squares}. C’est impossible avec {choices} {targets/en}."

outies:
  name: Cage cachée à l’extérieur
  look: "Additionnez les cages qui couvrent {units}. Traitez les cases qui dépassent comme une cage de plus."
  why: "Les chiffres {units/de} totalisent {sum}, et les cages qui couvrent cette zone, {sum2}. Une fois déduits les chiffres déjà placés dans les cases qui dépassent, il reste {sum3} pour {squares}. C’est impossible avec {choices} {targets/en}."
  why-one: "Les chiffres {units/de} totalisent {sum}, et les cages qui couvrent cette zone, {sum2}. Il reste {sum3} pour les cases qui dépassent, {squares/en}. C’est impossible avec {choices} {targets/en}."

difference:
  name: Intérieur contre extérieur
  look: "Comparez {units} aux cages qui s’y trouvent en grande partie. Des cases rentrent, d’autres dépassent."
  why: "Les chiffres {units/de} totalisent {sum}. Des cages totalisant {sum2} couvrent les mêmes cases, à quelques-unes près, qui rentrent ou dépassent. Le total {squares/de} vaut donc {sum3} de plus que celui {evidence/de}. Cela exclut {digits} {targets/en}."
  why-one: "Les chiffres {units/de} totalisent {sum}. Des cages de même total couvrent les mêmes cases, à quelques-unes près, qui rentrent ou dépassent. Le total {squares/de} est donc égal à celui {evidence/de}. Cela exclut {digits} {targets/en}."

instead:
  digits:
    hidden-single:
      why-one: "Il faut un {digit} {unit/en}. Or toutes les cases sauf une y sont occupées, ou partagent une ligne, une colonne, un bloc ou une cage avec un autre {digit}."
    naked-single:
      why: "Examinez maintenant la ligne, la colonne, le bloc et la cage {square/de} : un seul chiffre y reste possible."
      why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne, son bloc ou sa cage."
