# The first page of each book here is a picture in the editor. A value such as starter.site.title stands for that word.
title: starter.site.title
seed: samples
sea-battle: false

series:
  few: { kind: sudoku, count: { easy: 2 } }
  small: { kind: sudoku, size: 6, count: { easy: 4 } }
  daily: { kind: sudoku, start: 2026-12-21, end: 2026-12-22, levels: easy }

books:
  booklet: { series: few, title: starter.booklet.title, theme: plain, large-print: true }
  class: { series: small, title: starter.class.title, theme: playful, worksheet: true }
  newspaper: { series: daily, title: starter.newspaper.title, theme: plain, every: day, panel: true, paper: 150x85mm }
  paperback: { series: few, title: starter.paperback.title, theme: bold, paper: 6x9in }
  chart: { series: few, paper: a5, theme: chart }
  plain: { series: few, paper: a5, theme: plain }
  bold: { series: few, paper: a5, theme: bold }
  playful: { series: few, paper: a5, theme: playful }
