only-place:
  name: Seule place pour un numéro
  look: Cherchez où placer les navires numérotés {label}.
  look-one: Cherchez où placer le {ship} {label}.
  why: >-
    Il y a {count} navires numérotés {label} à trouver, et seulement {count} endroits où leurs chiffres conviennent et où un
    navire peut tenir. Chacun est entouré d’eau.
  why-one: >-
    Il n’y a qu’un endroit où les chiffres du {ship} {label} conviennent et où un navire peut tenir. Il est là,
    entouré d’eau.
one-way:
  name: Lire un numéro
  look: Trouvez où se placent les navires numérotés {label}, et dans quel sens.
  look-one: Trouvez où se place le {ship} {label}, et dans quel sens.
  why: Les navires numérotés {label} ne peuvent être qu’ici, et ils y inscrivent leurs chiffres.
  why-one: >-
    Le {ship} {label} ne peut être qu’ici. Essayez les deux sens : chaque sens possible donne le même résultat {targets/en}.
only-label:
  name: Seul numéro
  look: Demandez-vous quel navire de la flotte pourrait couvrir {square}.
  why: Seul le {ship} {label} peut couvrir {square}, et dans une seule position. Il y inscrit ses chiffres, et il est entouré d’eau.

label-overlap:
  name: Chevauchement d’un numéro
  look: Cherchez les positions encore possibles du {ship} {label}.
  why: >-
    Le {ship} {label} ne tient que dans les cases en surbrillance. Une case qu’il couvre toujours est occupée, une case
    qu’il touche toujours est de l’eau, et un chiffre qu’il met toujours dans la même case est certain.
square-overlap:
  name: Tous les numéros s’accordent
  look: Essayez chaque navire de la flotte sur {square}.
  why: >-
    Un navire de la flotte couvre {square}. Essayez ceux qui conviennent, dans les deux sens : une case qu’ils couvrent tous
    est occupée, une case qu’ils touchent tous est de l’eau, et un chiffre qu’ils mettent tous dans la même case est certain.

no-label:
  name: Aucun numéro ne convient
  look: Essayez les chiffres des navires manquants sur les cases {unit/de}.
  why: Aucun navire manquant ne peut couvrir {targets} avec des chiffres qui conviennent, à l’horizontale comme à la verticale, à l’endroit comme à l’envers.
label-digits:
  name: Les chiffres d’un numéro
  look: Cherchez les positions encore possibles du {ship} {label}.
  why: Où qu’il soit, le {ship} {label} couvre {targets}, et n’y met aucun des chiffres {digits}.
  why-one: Où qu’il soit, le {ship} {label} couvre {targets}, et n’y met jamais le {digit}.
square-digits:
  name: Chiffres d’une case de navire
  look: Demandez-vous quels chiffres les navires de la flotte pourraient mettre {square/en}.
  why: Il y a un navire {square/en}, et aucun navire de la flotte ne peut y mettre l’un des chiffres {digits}.
  why-one: Il y a un navire {square/en}, et aucun navire de la flotte ne peut y mettre le {digit}.

shadow:
  name: L’ombre d’un numéro
  look: Suivez le {digit} du {ship} {label} à chaque endroit où ce navire peut tenir.
  why: >-
    Où que soit le {ship} {label}, son {digit} partage une ligne, une colonne ou un bloc avec {targets}.
    Le {digit} y est donc exclu.
