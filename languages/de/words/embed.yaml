button: Einbetten
title: Auf deiner Website einbetten
how: Füge diesen Code in das HTML deiner Seite ein. Der Rahmen passt seine Höhe dem Inhalt an.
local: "Dieser Code funktioniert bei niemandem sonst: Er verweist auf diesen Computer. Nimm ihn von der veröffentlichten Website, oder trage url in puzzles.yaml ein und erstelle die Website neu."
copy: Code kopieren
copied: Kopiert.
uncopied: Der Code ist markiert. Kopiere ihn mit Strg+C oder über das Menü deines Geräts.
close: Schließen
