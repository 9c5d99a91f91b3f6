task:
  digits: "Remplis les cases vides avec {symbols}."
  letters: "Remplis les cases vides avec {symbols}."
  shapes: Dessine les formes qui manquent.
  pictures: Place les images qui manquent.
rule: Jamais deux fois la même chose dans une ligne, une colonne ou un bloc.
example: Que manque-t-il ?
cut-out: Découpe les images et colle-les dans les cases vides.
