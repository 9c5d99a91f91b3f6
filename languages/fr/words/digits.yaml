hidden-single:
  name: Singleton caché
  look: "Regardez {unit}. L’un des chiffres n’y a qu’une place possible."
  why: "Il ne reste donc qu’une place pour le {digit} {unit/en}."
  why-one: "Il faut un {digit} {unit/en}. Or toutes les cases sauf une y sont occupées, ou partagent une ligne, une colonne ou un bloc avec un autre {digit}."

naked-single:
  name: Singleton nu
  look: "{unit/en}, cherchez une case qui n’accepte qu’un seul chiffre."
  why: "Examinez maintenant la ligne, la colonne et le bloc {square/de} : un seul chiffre y reste possible."
  why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne ou son bloc."

pointing:
  name: Candidats pointants
  look: "{unit/en}, cherchez un chiffre dont toutes les places sont alignées."
  why: "{unit/en}, le {digit} ne peut être que {unit2/en}. Cette rangée n’en accepte pas un second : le {digit} est donc exclu {targets/en}."

claiming:
  name: Réduction ligne-bloc
  look: "{unit/en}, cherchez un chiffre dont toutes les places sont dans un même bloc."
  why: "{unit/en}, le {digit} ne peut être que {unit2/en}. Ce bloc n’en accepte pas un second : le {digit} est donc exclu {targets/en}."

naked-pair:
  name: Paire nue
  look: "{unit/en}, cherchez deux cases limitées aux deux mêmes chiffres."
  why: "{unit/en}, les deux cases situées {squares/en} n’acceptent que le {digit} ou le {digit2}. Elles se partagent ces deux chiffres, qui sont donc exclus {targets/en}."

hidden-pair:
  name: Paire cachée
  look: "{unit/en}, cherchez deux chiffres limités aux deux mêmes cases."
  why: "{unit/en}, les chiffres {digits} peuvent seulement aller {squares/en}. Il leur faut ces deux cases : aucun autre chiffre n’y a sa place."

naked-triple:
  name: Triplet nu
  look: "{unit/en}, cherchez trois cases qui n’ont, à elles trois, que trois chiffres."
  why: "{unit/en}, les trois cases situées {squares/en} n’acceptent que les chiffres {digits}. Elles se partagent ces trois chiffres, qui sont donc exclus {targets/en}."

hidden-triple:
  name: Triplet caché
  look: "{unit/en}, cherchez trois chiffres qui n’ont, à eux trois, que trois cases."
  why: "{unit/en}, les chiffres {digits} peuvent seulement aller {squares/en}. Il leur faut ces trois cases : aucun autre chiffre n’y a sa place."

x-wing:
  name: X-Wing # same
  look: "Comparez les places du {digit} {units/en}."
  why: "{units/en}, le {digit} ne peut aller qu’aux coins d’un rectangle. Quels que soient les deux coins opposés qu’il occupe, les quatre côtés ont leur {digit}. Il est donc exclu {targets/en}."

skyscraper:
  name: Gratte-ciel
  look: "Comparez les places du {digit} {units/en}."
  why: "Dans chacune {units/de}, le {digit} a deux places au plus. Deux de ces quatre cases sont alignées et ne peuvent pas contenir toutes deux un {digit} : il y en a donc un {square/en} ou {square2/en}. L’une et l’autre voient {targets} : le {digit} y est exclu."

xy-wing:
  name: XY-Wing # same
  look: "Regardez {square}, puis les cases qu’elle voit et qui sont limitées à deux chiffres."
  why: "{square} ne peut contenir que le {digit2} ou le {digit3}. Si c’est le {digit2}, le {digit} va {square2/en} ; si c’est le {digit3}, le {digit} va {square3/en}. Ces deux cases voient {targets} : le {digit} y est exclu."

xyz-wing:
  name: XYZ-Wing # same
  look: "Regardez {square}, puis les cases qu’elle voit et qui sont limitées à deux chiffres."
  why: "{square} ne peut contenir que {choices}. Si c’est le {digit2}, le {digit} va {square2/en} ; si c’est le {digit3}, le {digit} va {square3/en}. Ces trois cases voient {targets} : le {digit} y est exclu."

swordfish:
  name: Espadon
  look: "Comparez les places du {digit} {units/en}."
  why: "{units/en}, toutes les places du {digit} sont sur les trois mêmes rangées transversales. Chacune a ainsi son {digit}, qui est donc exclu {targets/en}."

colouring:
  name: Coloriage simple
  look: "Suivez le {digit} dans les lignes, les colonnes et les blocs où il n’a que deux places."
  why: "Suivez cette chaîne : {squares}. Chaque maillon relie les deux seules places du {digit} dans une ligne, une colonne ou un bloc. Il occupe donc une seule des deux et, de maillon en maillon, l’un des deux bouts de la chaîne. Tous deux voient {targets} : le {digit} y est exclu."

leftovers:
  name: Loi des restes
  look: "Comparez {units} aux régions qui s’y trouvent en grande partie. Quelles cases dépassent, et lesquelles rentrent ?"
  why: "Comparez {units} aux régions qui s’y trouvent en grande partie : les cases qui dépassent portent les mêmes chiffres que celles qui rentrent. L’un des deux groupes, {squares/en}, ne peut pas contenir de {choices}. L’autre non plus, ce qui exclut {digits} {targets/en}."
  why-one: "Comparez {units} aux régions qui s’y trouvent en grande partie : une case dépasse et une autre rentre, elles portent donc le même chiffre. Puisqu’il ne peut pas y avoir de {choices} {square/en}, il n’y en a pas non plus {targets/en}."

chain:
  name: Chaîne
  look: "Suivez une chaîne de candidats qui part {square/de}."
  why: "Donc soit le {digit} va bien {square/en}, soit le {digit2} va {square2/en}. Dans les deux cas, le {digit3} est exclu {targets/en}."
  why-one: "Donc soit le {digit} va bien {square/en}, soit il va {square2/en}. Ces deux cases voient {targets} : le {digit} y est exclu."

what-if:
  name: Hypothèse
  look: "Essayez de tête un chiffre {square/en}, et voyez où cela mène."
  why: "C’est impossible : le {digit} est donc exclu {square/en}."

link:
  suppose-not:
    why: "Supposons que le {digit} n’aille pas {square/en}."
  other-digit:
    why: "Cette case contient alors le {digit}, car elle n’accepte aucun autre chiffre."
  other-place:
    why: "Le {digit} va alors {square/en}, car il n’a pas d’autre place {unit/en}."
  square-taken:
    why: "Cette case ne contient donc pas le {digit}."
  sees-digit:
    why: "Cette case voit {square} : le {digit} y est donc exclu."
  suppose:
    why: "Supposons que le {digit} aille {square/en}."
  last-digit:
    why: "Il ne reste alors que le {digit} pour {square}."
  last-place:
    why: "Le {digit} n’a alors plus qu’une place {unit/en} : {square}."
  no-digit:
    why: "Mais il ne reste alors aucun chiffre pour {square}."
  no-place:
    why: "Mais le {digit} n’a alors plus de place {unit/en}."
  sum-digit:
    why: "Le total {unit/de} ne s’obtient alors qu’avec le {digit} {square/en}."
  no-sum:
    why: "Mais le total {unit/de} ne peut alors plus s’obtenir."
