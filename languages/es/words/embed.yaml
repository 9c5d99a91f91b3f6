button: Insertar
title: Ponlo en tu web
how: Pega este código en el HTML de tu página. El marco se ajusta automáticamente al contenido.
local: "Este código no le funcionará a nadie más: apunta a este equipo. Tómalo de la web publicada, o indica url en puzzles.yaml y vuelve a generarla."
copy: Copiar código
copied: Copiado.
uncopied: El código está seleccionado. Cópialo con Ctrl+C o desde el menú de tu dispositivo.
close: Cerrar
