cages: Cages # same

cage: "cage de {count} cases à partir de la ligne {row}, colonne {column}, de somme {sum}"
cage-one: "cage d’une case, de somme {sum}"

one-set:
  name: Une seule combinaison
  look: "Regardez {unit}. Une seule combinaison la complète."
  why: "{unit/en}, il reste {sum} à faire {squares/en}. Sans répéter de chiffre, ce ne peut être que {sets}. Cela exclut {digits} {targets/en}."
  why-one: "Sans répéter de chiffre, {unit} ne peut être que {sets}. Cela exclut {digits} {targets/en}."

sets:
  name: Combinaisons encore possibles
  look: "Regardez {unit}. Quelles combinaisons ses cases acceptent-elles encore ?"
  why: "{unit/en}, il reste {sum} à faire {squares/en}, où ne convient plus que {sets}. Cela exclut {digits} {targets/en}."
  why-one: "{unit/en}, il ne reste de possible que {sets}. Cela exclut {digits} {targets/en}."

needed-digit:
  name: Chiffre obligé
  look: "Cherchez {unit/en} un chiffre dont elle ne peut pas se passer."
  why: "{unit/en}, le reste de {sum} ne peut être que {sets} : il faut donc {digits} dans la cage. La seule place pour cela est {targets/en}, où aucun autre chiffre ne peut aller."
  why-one: "{unit/en}, il ne reste de possible que {sets} : il faut donc {digits} dans la cage. La seule place pour cela est {targets/en}, où aucun autre chiffre ne peut aller."

partners:
  name: Sans partenaire
  look: "Regardez {unit}. Essayez chaque chiffre d’une case avec le reste de la cage."
  why: "{unit/en}, il reste {sum} à faire {squares/en}. Avec un {choices} {targets/en}, rien de ce qui convient encore ne compléterait la somme."
  why-one: "Essayez un {choices} {targets/en} : rien de ce qui convient encore au reste {unit/de} ne compléterait sa somme."

pointing:
  name: Cage pointante
  look: "Cherchez {unit/en} un chiffre dont elle a besoin, puis les cases qui y voient toutes ses places."
  why: "{unit/en}, le reste de {sum} ne peut être que {sets} : il faut donc {digits} dans la cage. Chacune de ses cases qui accepte un {choices} voit {targets}. Cela y exclut {digits}."
  why-one: "{unit/en}, il ne reste de possible que {sets} : il faut donc {digits} dans la cage. Chacune de ses cases qui accepte un {choices} voit {targets}. Cela y exclut {digits}."

claiming:
  name: Cage contrainte
  look: "Cherchez {unit2/en} un chiffre dont toutes les places sont dans une même cage."
  why: "{unit2/en}, le {sum2} ne peut être que {unit/en}. Le reste de {sum} de cette cage ne peut donc être que {sets}. Cela exclut {digits} {targets/en}."
  why-one: "{unit2/en}, le {sum2} ne peut être que {unit/en}. Cette cage ne peut alors être que {sets}. Cela exclut {digits} {targets/en}."

blocking:
  name: Combinaisons bloquées
  look: "Comparez {unit} et {unit2}. Elles se disputent les mêmes chiffres."
  why: "{unit/en}, le reste de {sum} ne peut être que {sets}. Le reste {unit2/de} voit ces cases et doit leur laisser une combinaison. Cela exclut {digits} {targets/en}."
  why-one: "{unit/en}, il ne reste de possible que {sets}. Le reste {unit2/de} voit ces cases et doit leur laisser une combinaison. Cela exclut {digits} {targets/en}."

last-square:
  name: Dernière case d’une cage
  look: "Regardez {unit}. Sa somme décide d’une case."
  why: "Le reste {unit/de} fait {sum2}. Il reste {digit} pour {square}."
  why-one: "Il n’y a qu’une case {unit/en} : la somme est donc son chiffre."

innie:
  name: Case intérieure
  look: "Additionnez les cages qui tiennent entièrement {units/en}. Que reste-t-il ?"
  why: "Les chiffres {units/de} font {sum}, et les cages qui y tiennent entièrement, {sum2}. La différence reste à faire {evidence/en}. Ôtez ce qui y est déjà placé : il reste {digit} pour {square}."
  why-one: "Les chiffres {units/de} font {sum}, et les cages qui y tiennent entièrement, {sum2}. La différence est la seule case restante, {square/en}."

outie:
  name: Case extérieure
  look: "Additionnez les cages qui couvrent {units}. Qu’est-ce qui dépasse ?"
  why: "Les chiffres {units/de} font {sum}, et les cages qui les couvrent, {sum2}. La différence est ce qui dépasse, {evidence/en}. Ôtez ce qui y est déjà placé : il reste {digit} pour {square}."
  why-one: "Les chiffres {units/de} font {sum}, et les cages qui les couvrent, {sum2}. La différence est la seule case qui dépasse, {square/en}."

innies:
  name: Cage cachée à l’intérieur
  look: "Additionnez les cages qui tiennent entièrement {units/en}. Traitez les cases restantes comme une cage de plus."
  why: "Les chiffres {units/de} font {sum}, et les cages qui y tiennent entièrement, {sum2}. Une fois ôtés les autres chiffres, il reste {sum3} pour {squares}. C’est impossible avec un {choices} {targets/en}."
  why-one: "Les chiffres {units/de} font {sum}, et les cages qui y tiennent entièrement, {sum2}. Il reste {sum3} pour {squares}. C’est impossible avec un {choices} {targets/en}."

outies:
  name: Cage cachée à l’extérieur
  look: "Additionnez les cages qui couvrent {units}. Traitez les cases qui dépassent comme une cage de plus."
  why: "Les chiffres {units/de} font {sum}, et les cages qui les couvrent, {sum2}. Une fois ôtés les autres chiffres qui dépassent, il reste {sum3} pour {squares}. C’est impossible avec un {choices} {targets/en}."
  why-one: "Les chiffres {units/de} font {sum}, et les cages qui les couvrent, {sum2}. Il reste {sum3} pour les cases qui dépassent, {squares/en}. C’est impossible avec un {choices} {targets/en}."

difference:
  name: Intérieur contre extérieur
  look: "Comparez {units} aux cages qui s’y trouvent en grande partie. Des cases rentrent, d’autres dépassent."
  why: "Les chiffres {units/de} font {sum}. Des cages qui font {sum2} couvrent les mêmes cases, à quelques-unes près, qui rentrent ou dépassent. La somme {squares/en} vaut ainsi {sum3} de plus que la somme {evidence/en}. Cela exclut {digits} {targets/en}."
  why-one: "Les chiffres {units/de} font {sum}. Des cages qui font autant couvrent les mêmes cases, à quelques-unes près, qui rentrent ou dépassent. La somme {squares/en} vaut ainsi la somme {evidence/en}. Cela exclut {digits} {targets/en}."

instead:
  digits:
    hidden-single:
      why-one: "Le {digit} doit aller quelque part {unit/en}. Toutes les cases sauf une y sont prises, ou partagent une ligne, une colonne, un bloc ou une cage avec un autre {digit}."
    naked-single:
      why: "Examinez maintenant la ligne, la colonne, le bloc et la cage {square/de} : il ne lui reste qu’un chiffre."
      why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne, son bloc ou sa cage."
