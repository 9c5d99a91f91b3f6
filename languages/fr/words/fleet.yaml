empty-line:
  name: Rangée vide
  look: Cherchez les totaux égaux à 0.
  look-one: Regardez le total {unit/de}.
  why: Un 0 signifie qu’il n’y a aucun navire. {units/en}, il n’y a donc que de l’eau.
  why-one: Un 0 signifie qu’il n’y a aucun navire. {unit/en}, il n’y a donc que de l’eau.
corners:
  name: Coins
  look: Regardez autour des cases de navire en surbrillance.
  look-one: Regardez autour de la case de navire {square/en}.
  why: "Les navires sont droits et ne se touchent jamais. Les voisines en diagonale d’une case de navire sont donc de l’eau."
count-met:
  name: Total atteint
  look: Vérifiez les totaux {units/de}.
  look-one: Vérifiez le total {unit/de}.
  why: "Chacune de ces rangées compte déjà autant de cases de navire que l’indique son total. Le reste est de l’eau."
  why-one: "{unit} compte déjà autant de cases de navire que l’indique son total. Le reste est de l’eau."
count-filled:
  name: Juste assez de place
  look: Voyez combien de place il reste {unit/en}.
  why: Le total {unit/de} est {count}, et seules {count} de ses cases ne sont pas de l’eau. Ce sont toutes des cases de navire.
  why-one: Le total {unit/de} est 1, et une seule de ses cases n’est pas de l’eau. C’est une case de navire.
submarine:
  name: Rond
  look: Regardez les ronds.
  look-one: Regardez la forme {square/en}.
  why: Un rond est un navire entier d’une seule case. Il est donc entouré d’eau.
end:
  name: Extrémité
  look: Regardez la forme {square/en}.
  why: C’est l’extrémité d’un navire. Il se prolonge du côté plat, et toutes les autres cases voisines sont de l’eau.
middle:
  name: Milieu
  look: Regardez la forme {square/en} et les cases voisines.
  why: "Le milieu d’un navire se prolonge de deux côtés opposés. L’eau ou le bord barre une direction : le navire suit donc l’autre."

spare-square:
  name: Une seule case de trop
  look: Voyez le peu de place qui reste {unit/en}, puis regardez les rangées voisines.
  why: "Avec un total de {count}, {unit} ne peut avoir d’eau que dans une seule des cases en surbrillance. Sur deux d’entre elles, l’une au moins est donc occupée. Une case qui en touche deux en diagonale touche forcément un navire : c’est de l’eau."
long-run:
  name: Suite trop longue
  look: Regardez les cases de navire {unit/de}.
  why: Aucun navire n’est plus long que le {ship}, et une case de navire {targets/en} formerait une suite plus longue.
line-ways:
  name: Toutes les façons de remplir une rangée
  look: Essayez les façons de répartir les cases de navire {unit/de}.
  why: >-
    Les {count} cases de navire {unit/de} doivent laisser des vides, car aucun navire n’est plus long que le {ship}.
    Quelle que soit leur répartition, le résultat est le même {targets/en}.
line-sides:
  name: Le long d’une rangée chargée
  look: Essayez les façons de répartir les cases de navire {unit/de}, en surveillant les rangées voisines.
  why: >-
    Les {count} cases de navire {unit/de} doivent laisser des vides, car aucun navire n’est plus long que le {ship}.
    Quelle que soit leur répartition, un navire touche en diagonale {targets}.
line-middle:
  name: Un milieu et un total
  look: Comparez le milieu de navire {unit/de} au total de cette rangée.
  why: "{unit/en}, un milieu de navire se prolonge des deux côtés ou pas du tout, et aucun navire n’est plus long que le {ship}. De quelque façon que la rangée atteigne son total de {count}, le résultat est le même {targets/en}."

full-length:
  name: Navire complet
  look: Comparez le navire {square/en} à ceux qui manquent encore.
  why: "Aucun des navires manquants n’est plus long qu’un {ship}. Le navire examiné ne peut donc plus s’allonger : il est entouré d’eau."
only-place:
  name: Seule place
  look: Cherchez où placer un {ship}.
  why: >-
    L’eau, les autres navires et les totaux ne laissent qu’une place à un {ship} manquant : {square/de} à {square2}.
    Il est là, entouré d’eau.
  why-one: L’eau et les autres navires ne laissent qu’une place à un {ship} manquant. Il est {square/en}, entouré d’eau.
only-ship:
  name: Seul navire
  look: Demandez-vous lequel des navires manquants pourrait couvrir {square}.
  why: Parmi les navires manquants, seul un {ship} peut couvrir {square}, et d’une seule façon. Il est entouré d’eau.
must-grow:
  name: Navire à prolonger
  look: Demandez-vous lequel des navires manquants pourrait couvrir {square}.
  why: Le navire {square/en} est l’un de ceux qui manquent. Quel qu’il soit, et quelle que soit sa position, il couvre aussi {targets}.
overlap:
  name: Chevauchement
  look: Cherchez où placer un {ship}.
  why: Il manque un {ship}, qui ne tient que dans les cases en surbrillance. Où qu’il soit, il couvre {targets}.
clearance:
  name: Distance de sécurité
  look: Demandez-vous lequel des navires manquants pourrait couvrir {square}.
  why: >-
    Le navire {square/en} est l’un de ceux qui manquent. Quel qu’il soit, et quelle que soit sa position, il toucherait un navire placé
    {targets/en}. Or les navires ne se touchent jamais.
crowded:
  name: Toujours bord à bord
  look: Cherchez où placer un {ship}.
  why: >-
    Il manque un {ship}, qui ne tient que dans les cases en surbrillance. Où qu’il soit, il toucherait un navire placé {targets/en}.
    Or les navires ne se touchent jamais.
no-room:
  name: Pas de place
  look: Comparez les plus petits espaces aux navires qui manquent encore.
  why: >-
    Tous les navires plus courts que le {ship} sont trouvés. L’eau, les autres navires et les totaux empêchent ceux qui
    restent de couvrir {targets}.

what-if:
  name: Hypothèse
  look: "Essayez de tête une marque {square/en}, et voyez où cela mène."
  why: "C’est impossible : il faut donc le contraire {square/en}."
link:
  suppose-ship:
    why: "Supposons qu’il y ait un navire {square/en}."
  suppose-water:
    why: "Supposons qu’il y ait de l’eau {square/en}."
  corners:
    why: "Aucun navire ne peut toucher {square} par un coin."
  count-met:
    why: "{unit} compte alors autant de cases de navire que l’indique son total."
  count-filled:
    why: "{unit} a alors juste assez de place pour son total de {count}."
  touch:
    why: "Mais deux navires se touchent alors, {squares/en}."
  count-passed:
    why: "Mais {unit} compte alors plus de cases de navire que son total de {count}."
  out-of-reach:
    why: "Mais {unit} n’a alors plus assez de place pour son total de {count}."
  middle-blocked:
    why: "Mais le milieu de navire {square/en} n’a alors de place ni à l’horizontale ni à la verticale."
  too-long:
    why: "Mais le navire {squares/en} est alors plus long que le {ship}, et aucun ne l’est."
  too-many:
    why: "Mais il y a alors un {ship} de trop : voyez {squares}."
  no-place:
    why: "Mais il ne reste alors aucune place pour un {ship} manquant."
  no-ship:
    why: "Mais aucun des navires manquants ne peut alors couvrir {square}."
