hidden-single:
  name: Singleton caché
  look: "Regardez {unit}. Un chiffre n’y a qu’une seule place."
  why: "Il ne reste donc qu’une place pour le {digit} {unit/en}."
  why-one: "Le {digit} doit aller quelque part {unit/en}. Toutes les cases sauf une y sont prises, ou partagent une ligne, une colonne ou un bloc avec un autre {digit}."

naked-single:
  name: Singleton nu
  look: "Cherchez {unit/en} une case qui n’accepte qu’un seul chiffre."
  why: "Examinez maintenant la ligne, la colonne et le bloc {square/de} : il ne lui reste qu’un chiffre."
  why-one: "Il ne reste qu’un chiffre pour {square}. Tous les autres figurent déjà dans sa ligne, sa colonne ou son bloc."

pointing:
  name: Candidats pointants
  look: "Cherchez {unit/en} un chiffre dont toutes les places sont alignées."
  why: "{unit/en}, le {digit} ne peut être que {unit2/en}. Cette rangée n’en accepte pas un second : le {digit} est donc exclu {targets/en}."

claiming:
  name: Réduction de bloc
  look: "Cherchez {unit/en} un chiffre dont toutes les places sont dans un même bloc."
  why: "{unit/en}, le {digit} ne peut être que {unit2/en}. Ce bloc n’en accepte pas un second : le {digit} est donc exclu {targets/en}."

naked-pair:
  name: Paire nue
  look: "Cherchez {unit/en} deux cases limitées aux deux mêmes chiffres."
  why: "{unit/en}, seuls le {digit} et le {digit2} peuvent aller {squares/en}. Ces cases prennent les deux chiffres, qui sont donc exclus {targets/en}."

hidden-pair:
  name: Paire cachée
  look: "Cherchez {unit/en} deux chiffres limités aux deux mêmes cases."
  why: "{unit/en}, les chiffres {digits} ne peuvent aller que sur {squares}. Il leur faut ces deux cases : aucun autre chiffre n’y a sa place."

naked-triple:
  name: Triplet nu
  look: "Cherchez {unit/en} trois cases qui n’ont, à elles trois, que trois chiffres."
  why: "{unit/en}, seuls les chiffres {digits} peuvent aller {squares/en}. Ces cases les prennent tous les trois : ils sont donc exclus {targets/en}."

hidden-triple:
  name: Triplet caché
  look: "Cherchez {unit/en} trois chiffres qui n’ont, à eux trois, que trois cases."
  why: "{unit/en}, les chiffres {digits} ne peuvent aller que sur {squares}. Il leur faut ces trois cases : aucun autre chiffre n’y a sa place."

x-wing:
  name: X-Wing # same
  look: "Comparez les places du {digit} {units/en}."
  why: "{units/en}, le {digit} ne peut aller qu’aux coins d’un rectangle. Quels que soient les deux coins opposés qu’il occupe, les quatre côtés ont leur {digit}. Il est donc exclu {targets/en}."

skyscraper:
  name: Gratte-ciel
  look: "Comparez les places du {digit} {units/en}."
  why: "Dans chacune {units/de}, le {digit} a deux places au plus. Deux des quatre sont alignées et ne peuvent pas être toutes deux un {digit} : il est donc {square/en} ou {square2/en}. Dans les deux cas, il est exclu {targets/en}."

xy-wing:
  name: XY-Wing # same
  look: "Regardez {square}, puis les cases qu’elle voit et qui sont limitées à deux chiffres."
  why: "{square} ne peut contenir que {digit2} ou {digit3}. Si c’est le {digit2}, le {digit} va {square2/en} ; si c’est le {digit3}, il va {square3/en}. Dans les deux cas, le {digit} est exclu {targets/en}."

xyz-wing:
  name: XYZ-Wing # same
  look: "Regardez {square}, puis les cases qu’elle voit et qui sont limitées à deux chiffres."
  why: "{square} ne peut contenir que {choices}. Si c’est le {digit2}, le {digit} va {square2/en} ; si c’est le {digit3}, il va {square3/en}. Dans les trois cas, le {digit} est exclu {targets/en}."

swordfish:
  name: Espadon
  look: "Comparez les places du {digit} {units/en}."
  why: "{units/en}, toutes les places du {digit} sont sur les trois mêmes rangées transversales. Chacune a ainsi son {digit}, qui est donc exclu {targets/en}."

colouring:
  name: Coloriage simple
  look: "Suivez le {digit} dans les lignes, les colonnes et les blocs où il n’a que deux places."
  why: "Suivez cette chaîne : {squares}. Chaque maillon relie les deux seules places du {digit} dans une ligne, une colonne ou un bloc. Il occupe donc une case sur deux, dont l’un des bouts de la chaîne. Dans les deux cas, il est exclu {targets/en}."

leftovers:
  name: Loi des restes
  look: "Comparez {units} aux régions qui s’y trouvent en grande partie. Quelles cases dépassent, et lesquelles rentrent ?"
  why: "Comparez {units} aux régions qui s’y trouvent en grande partie : les cases qui dépassent portent les mêmes chiffres que celles qui rentrent. Un groupe est {squares/en}, sans place pour un {choices}. L’autre n’en a donc pas non plus, ce qui exclut {digits} {targets/en}."
  why-one: "Comparez {units} aux régions qui s’y trouvent en grande partie : une case dépasse et une autre rentre, elles portent donc le même chiffre. Il ne peut y avoir de {choices} {square/en}, donc {targets/en} non plus."
