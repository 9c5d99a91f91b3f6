# The Embed button, on puzzle pages and in Sea Battle.
button: Embed
title: Put this on your site
how: Paste this code into your page’s HTML. The frame grows and shrinks to fit what it shows.
local: "This code will not work for anyone else: it points to this computer. Take it from the published site instead, or set url in puzzles.yaml and build again."
copy: Copy code
copied: Copied.
uncopied: The code is selected. Copy it with Ctrl+C, or from your device’s menu.
close: Close
