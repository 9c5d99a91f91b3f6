row: "somme sandwich de la ligne : {sum}"
column: "somme sandwich de la colonne : {sum}"

one-length:
  name: Un seul écart possible
  look: "Regardez la somme {unit/de}. Quel écart sépare son 1 de son {size} ?"
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {length} entre le 1 et le {size}. Avec un {choices} {targets/en}, l’autre bout n’aurait nulle part où aller."
  why-one: "La somme {unit/de} est 0 : son 1 et son {size} sont donc voisins. Avec un {choices} {targets/en}, l’autre n’aurait nulle part où aller."

second-end:
  name: L’autre bout
  look: "Un bout du sandwich {unit/de} est connu. Où peut être l’autre ?"
  why: "Un bout du sandwich {unit/de} est {square/en}. Avec un {choices} {targets/en}, les chiffres entre les deux bouts ne pourraient pas faire {sum}."

no-end:
  name: Pas un bout
  look: "Cherchez {unit/en} des cases qui ne peuvent être ni son 1 ni son {size}."
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {sets} entre le 1 et le {size}. Avec un {choices} {targets/en}, aucune place de l’autre bout ne donnerait la somme."

sure-end:
  name: Bout certain
  look: "Cherchez {unit/en} une case qui est forcément son 1 ou son {size}."
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {sets} entre le 1 et le {size}. Tout écart qui donne la somme a un bout {targets/en} : seuls le 1 et le {size} peuvent y aller."

unfillable:
  name: Écart impossible à remplir
  look: "Essayez chaque écart {unit/de} avec les chiffres que ses cases acceptent encore."
  why: "{unit/en}, une somme de {sum} exige un écart de longueur {sets} entre le 1 et le {size}. Avec un {choices} {targets/en}, les cases de l’écart ne pourraient pas donner la somme."

always-inside:
  name: Toujours dedans
  look: "Cherchez {unit/en} des cases qui sont dans le sandwich, où que soient ses bouts."
  why: "Où que soient le 1 et le {size} {unit/de}, le sandwich englobe {squares}. Aucune garniture de somme {sum} encore possible ne contient de {choices}. Cela exclut {digits} {targets/en}."

two-ends:
  name: Deux bouts seulement
  look: "Cherchez {unit/en} les deux cases qui portent le 1 et le {size}."
  why: "{unit/en}, le 1 et le {size} doivent aller {squares/en}, dans un ordre ou dans l’autre. Cela exclut {digits} {targets/en}."

last-square:
  name: Dernière case de la garniture
  look: "Regardez entre le 1 et le {size} {unit/de}. La somme décide d’une case."
  why: "{unit/en}, les chiffres entre le 1 et le {size} doivent faire {sum}. Ce qui est déjà placé fait {sum2} : il reste {digit} pour {square}."
  why-one: "{unit/en}, une seule case sépare le 1 du {size} : la somme, {sum}, est donc son chiffre."

filling:
  name: Combinaisons de la garniture
  look: "Regardez entre le 1 et le {size} {unit/de}. Quels chiffres peuvent donner la somme ?"
  why: "{unit/en}, les chiffres entre le 1 et le {size} doivent faire {sum}. Il faut faire {sum2} {squares/en}, où ne convient plus que {sets}. Cela exclut {digits} {targets/en}."
  why-one: "{unit/en}, les chiffres entre le 1 et le {size} doivent faire {sum}. Il reste {sum2} pour {squares}, qui ne peut donc pas être un {choices}."

outside:
  name: La somme du dehors
  look: "Regardez les cases {unit/de} qui sont hors du sandwich. Combien doivent-elles faire ?"
  why: "Sans son 1 ni son {size}, {unit} fait {length}. Le sandwich en prend {sum}, et le reste est dehors. Il faut faire {sum2} {squares/en}, où ne convient plus que {sets}. Cela exclut {digits} {targets/en}."
  why-one: "Sans son 1 ni son {size}, {unit} fait {length}. Le sandwich en prend {sum}, et le reste est dehors. Il reste {sum2} pour {squares}, qui ne peut donc pas être un {choices}."

arrangements:
  name: Toutes les dispositions
  look: "Passez en revue toutes les façons de compléter {unit}, dans le sandwich et en dehors."
  why: "{unit/en}, il reste à un sandwich de somme {sum} {count} positions qui permettent de remplir toute la rangée. Aucune ne met un {choices} {targets/en}."
  why-one: "{unit/en}, il reste à un sandwich de somme {sum} une seule position qui permet de remplir toute la rangée. Aucune façon de le faire ne met un {choices} {targets/en}."
