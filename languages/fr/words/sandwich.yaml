row: "somme sandwich de la ligne : {sum}"
column: "somme sandwich de la colonne : {sum}"

one-length:
  name: Un seul écart possible
  look: "Regardez la somme {unit/de}. Quel écart sépare son 1 de son {size} ?"
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {length} entre le 1 et le {size}. Essayez {choices} {targets/en} : l’autre borne n’aurait plus de place."
  why-one: "La somme {unit/de} est 0 : son 1 et son {size} sont donc voisins. Essayez {choices} {targets/en} : l’autre borne n’aurait plus de place."

second-end:
  name: Seconde borne
  look: "{unit/en}, une borne du sandwich est connue. Où peut être l’autre ?"
  why: "Le sandwich {unit/de} a une borne {square/en}. Essayez {choices} {targets/en} : les chiffres entre les deux bornes ne pourraient pas faire {sum}."

no-end:
  name: Borne impossible
  look: "{unit/en}, cherchez des cases qui ne peuvent contenir ni le 1 ni le {size}."
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {sets} entre le 1 et le {size}. Essayez {choices} {targets/en} : où que soit l’autre borne, la somme serait fausse."

sure-end:
  name: Borne certaine
  look: "{unit/en}, cherchez une case qui contient forcément le 1 ou le {size}."
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {sets} entre le 1 et le {size}. Tout écart qui peut donner cette somme a une borne {targets/en} : seuls le 1 et le {size} peuvent y aller."
  why-one: "La somme {unit/de} est 0 : son 1 et son {size} sont donc voisins. Toute paire possible a une borne {targets/en}, où seuls le 1 et le {size} peuvent donc aller."

unfillable:
  name: Écart impossible à remplir
  look: "Essayez chaque écart {unit/de} avec les chiffres que ses cases acceptent encore."
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {sets} entre le 1 et le {size}. Essayez {choices} {targets/en} : les cases de l’écart ne pourraient pas donner cette somme."

always-inside:
  name: Toujours à l’intérieur
  look: "{unit/en}, cherchez des cases qui sont dans le sandwich, où que soient ses bornes."
  why: "Où que soient le 1 et le {size} {unit/de}, le sandwich englobe {squares}. Aucune garniture de somme {sum} encore possible ne contient de {choices}. Cela exclut {digits} {targets/en}."

two-ends:
  name: Deux bornes seulement
  look: "{unit/en}, cherchez les deux cases qui portent le 1 et le {size}."
  why: "{unit/en}, le 1 et le {size} doivent aller {squares/en}, dans un ordre ou dans l’autre. Cela exclut {digits} {targets/en}."

last-square:
  name: Dernière case de la garniture
  look: "Regardez entre le 1 et le {size} {unit/de}. La somme permet de remplir une case."
  why: "{unit/en}, les chiffres entre le 1 et le {size} doivent faire {sum}. Ce qui est déjà placé fait {sum2} : il reste {digit} pour {square}."
  why-one: "{unit/en}, une seule case sépare le 1 du {size} : son chiffre est donc égal à la somme, {sum}."

filling:
  name: Combinaisons de la garniture
  look: "Regardez entre le 1 et le {size} {unit/de}. Quels chiffres peuvent donner la somme ?"
  why: "{unit/en}, les chiffres entre le 1 et le {size} doivent faire {sum}. Il faut donc obtenir {sum2} {squares/en}, ce qui n’est plus possible qu’avec {sets}. Cela exclut {digits} {targets/en}."
  why-one: "{unit/en}, les chiffres entre le 1 et le {size} doivent faire {sum}. Il reste {sum2} pour {squares}, qui ne peut donc pas contenir de {choices}."

outside:
  name: La somme extérieure
  look: "Regardez les cases {unit/de} qui sont hors du sandwich. Quelle doit être leur somme ?"
  why: "Sans son 1 ni son {size}, {unit} totalise {length}. Le sandwich en prend {sum}, et le reste est à l’extérieur. Il faut donc obtenir {sum2} {squares/en}, ce qui n’est plus possible qu’avec {sets}. Cela exclut {digits} {targets/en}."
  why-one: "Sans son 1 ni son {size}, {unit} totalise {length}. Le sandwich en prend {sum}, et le reste est à l’extérieur. Il reste {sum2} pour {squares}, qui ne peut donc pas contenir de {choices}."

arrangements:
  name: Toutes les dispositions
  look: "Passez en revue toutes les façons de compléter {unit}, dans le sandwich et en dehors."
  why: "{unit/en}, le sandwich de somme {sum} n’a plus que {count} positions qui permettent de remplir toute la rangée. Aucune n’admet de {choices} {targets/en}."
  why-one: "{unit/en}, le sandwich de somme {sum} n’a plus qu’une position qui permette de remplir toute la rangée. Aucune façon de la remplir n’admet de {choices} {targets/en}."
