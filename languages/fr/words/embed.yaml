button: Intégrer
title: Intégrer à votre site
how: Collez ce code dans le HTML de votre page. Le cadre s’ajuste à ce qu’il affiche.
local: "Ce code ne fonctionnera chez personne d’autre : il pointe vers cet ordinateur. Prenez-le sur le site publié, ou renseignez url dans puzzles.yaml et régénérez le site."
copy: Copier le code
copied: Copié.
uncopied: Le code est sélectionné. Copiez-le avec Ctrl+C ou depuis le menu de votre appareil.
close: Fermer
