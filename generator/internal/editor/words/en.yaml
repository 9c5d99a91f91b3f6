# The editor's words. A name that ends in -one is for a count of 1, and one in -help stands beneath a field.
start:
  welcome: What would you like to make?
  lead: Choose one, give it a title, and press Make. You can change everything afterwards.
  welcome-back: Welcome back
  new: Or start something new
  place: "It gets a folder of its own in {place}."
  begin: Start
  other: Open another folder
  folder: Folder
  folder-help: Paste the whole path of a folder that has a puzzles.yaml in it.
  open: Open
  all: Back to the first screen
  language: Language of the editor
  stopped: fleetpress has stopped
  stopped-help: Your work is saved, and you can close this tab. To carry on, start fleetpress again.
  lost: This cannot be opened

job:
  booklet: Weekly booklet
  booklet-help: A few puzzles in large print, new every week.
  class: Class worksheet
  class-help: A sheet of small sudokus for each week, with a key.
  paperback: Paperback
  paperback-help: A whole book with its cover, ready for the printer.
  newspaper: Newspaper puzzle
  newspaper-help: A puzzle a day, for the page and for the web.
  site: Puzzle website
  site-help: Daily puzzles to play, with hints and things to print.

action:
  make: Make
  undo: Undo
  redo: Redo
  quit: Quit
  close: Close
  cancel: Cancel
  add: Add
  copy: Copy
  remove: Remove
  take-out: "Take out {name}"

status:
  saved: Saved
  saving: Saving…
  unsaved: Not saved

list:
  name: Contents
  site: Basics
  site-help: Name, look and language
  series: Puzzles
  books: Books
  texts: Pages and posts
  add-series: Add puzzles
  add-book: Add a book
  folder: Show the folder
  unused: These puzzles are not on the website, and in no book.
  own-book: Give them a book
  remove-books: Remove the books too?
  remove-books-help: "These have no other puzzles, so they would go as well:"
  next-volume: Next volume

supply:
  puzzles: "{count} puzzles"
  puzzles-one: 1 puzzle
  a-week: "{count} puzzles a week"
  a-week-one: 1 puzzle a week
  dated: New ones every week
  dated-help: On the days that you choose, for as long as you like.
  numbered: A fixed number
  numbered-help: So many at each level, for a book or a collection.
  own: Your own puzzles

group:
  website: Website
  place: Language and time
  fonts: Font for printing
  dates: Dates
  cover: Cover
  look: Look
  contents: Solutions and other pages
  printing: Printing
  other: More settings

shared:
  theme: Design
  colour: Colour
  logo: Logo
  font: Font
  font-bold: Bold font

site:
  title: Title
  description: Description
  description-help: A sentence for the home page and for search engines.
  url: Web address
  url-help: Where the website will live. With it you also get a news feed, and QR codes in the books.
  legal: Notice at the foot of every page
  report: Where readers report a problem
  report-help: An e-mail address or a web address.
  sea-battle: Include the game Sea Battle
  pages: Ready-made pages
  language: Language of the pages and books
  timezone: Time zone
  timezone-help: It decides when a new day begins.
  seed: Secret for new puzzles
  seed-help: Any text. Another text gives other puzzles. Keep it to yourself if the answers are private.

battle:
  fleet: Fleet
  another-shot: A hit earns another shot
  touching: Ships may touch

series:
  kind: Kind of puzzle
  size: Size
  count: How many
  levels: How many
  from: Your puzzles
  start: First day
  end: Last day
  end-help: Leave it empty to go on for ever.
  days: Days that have a puzzle
  days-help: With none ticked, every day has one.
  ahead: Days to prepare ahead
  ahead-help: The puzzles last this long before you need to press Make again.
  title: Heading
  title-help: Without one, they go by the name of their kind.
  symbols: Symbols
  symbols-word: "A word of {count} different letters"
  symbols-pictures: "Choose {count} pictures at once, one for each digit."
  needs: Technique to practise
  needs-help: Every puzzle will need it. A technique belongs to one level, so give all the puzzles the same.
  credits: Show each puzzle's name, author and note
  allow-beyond: Allow puzzles that are harder than Expert
  online: Show these puzzles on the website

book:
  worksheet: Format
  printer: Printer
  spine: Width of the spine
  spine-help: From your printer's template.
  bleed: Bleed
  bleed-help: How far the cover runs past its trimmed edge.
  margin: Least margin at the binding
  series: Puzzles in it
  every: Issues
  title: Title of the book
  title-help: "Where the puzzles have dates, {date} stands for the first."
  paper: Paper
  paper-size: Width and height, in mm, cm or in
  per-page: Puzzles on a page
  large-print: Large print
  subtitle: Subtitle
  author: Author
  volume: Volume number
  blurb: Text on the back
  cover: Picture for the front
  no-cover: No cover at all
  no-logo: No logo in this book
  back-cover: Picture for the back
  cover-text: Print the words over the pictures
  solutions: Solutions
  solutions-per-page: Solutions on a page
  solutions-per-page-help: Leave it empty for as many as are easy to read.
  rules: Print the rules
  extras: Extra pages
  before: Your pages before the puzzles
  after: Your pages after the solutions
  order: Order
  levels: Only these levels
  levels-help: With none ticked, all are taken.
  first: First puzzle to take
  last: Last puzzle to take
  duplex: Your printer turns the sheet over on its
  paper-colour: Colour of the paper
  one-file: All the weeks in one file
  online: Offer it on the website
  online-help: Unless you say so, a book for sale and a newspaper's panel are kept off it.
  copyright: Copyright notice
  isbn: ISBN
  colophon: Say that it was made with fleetpress

choice:
  usual: Automatic
  "yes": "Yes"
  "no": "No"
  no-puzzle: None
  theme.chart: Sea chart
  theme.plain: Plain
  theme.bold: Bold
  theme.playful: Playful
  colour.usual: Automatic
  colour.blue: Blue
  colour.green: Green
  colour.red: Red
  colour.orange: Orange
  colour.purple: Purple
  colour.any: Any other colour
  fleet.five: Five ships, on 10 × 10
  fleet.ten: Ten ships, on 10 × 10
  fleet.small: Four ships, on 7 × 7
  symbols.digits: Digits
  symbols.letters: Letters
  symbols.shapes: Shapes
  symbols.word: The letters of a word
  symbols.pictures: Your pictures
  needs.usual: None in particular
  format.pages: Pages
  format.folded: Folded booklet
  format.worksheet: Worksheet
  format.paperback: Paperback
  format.panel: Daily panel
  every.usual: Just one
  every.week: A new one every week
  every.day: A new one every day
  printer.home: Your own
  printer.kdp: Amazon KDP
  printer.lulu: Lulu
  printer.other: Another printer
  paper.a3: A3
  paper.a4: A4
  paper.a5: A5
  paper.letter: US Letter
  paper.legal: US Legal
  paper.tabloid: Tabloid
  paper.tablet: A tablet's screen
  paper.other: Another size
  per-page.usual: Best fit
  solutions.back: At the back
  solutions.separate: In a file of their own
  solutions.previous: In the next issue
  solutions.none: None
  extras.rules: Rules
  extras.strategy: Solving techniques
  extras.hints: A hint for each puzzle
  extras.sea-battle: Sea Battle sheets
  order.series: One kind after another
  order.mixed: Mixed, from easy to hard
  duplex.short-edge: Short edge
  duplex.long-edge: Long edge
  paper-colour.white: White
  paper-colour.cream: Cream

drop:
  picture: Drop a picture here, or choose one
  picture-help: "PNG, JPEG, WebP or GIF, up to {megabytes} MB"
  font: Drop a font here, or choose one
  font-help: "TrueType (.ttf), up to {megabytes} MB"
  puzzles: Drop a file of puzzles here, or choose one
  puzzles-help: "Text, CSV, JSON or a puzzle program's file, up to {megabytes} MB"
  paste: Or paste a puzzle, or its link
  check: Check and add
  busy: Checking…

verdict:
  good: "{kind}: {count} puzzles, each with exactly one answer ({levels})."
  good-one: "{kind} with exactly one answer ({levels})."
  beyond: Puzzles that are harder than Expert are now allowed here.
  bad: "{count} puzzles cannot be used, so nothing was added."
  bad-one: A puzzle cannot be used, so nothing was added.
  line: "Line {line}:"
  unread: This cannot be read as a puzzle.
  other-kind: "This one is of another kind: {kind}. Add it as puzzles of its own."
  repeat: This one is among your puzzles already.
  full: This grid is full, so there is nothing to solve.
  unproven: This one has too few clues to be checked.
  no-answer: This one has no answer. Look for a mistyped clue.
  several: This one has more than one answer, and needs another clue.

text:
  home: Home page
  settings: All settings as text
  settings-help: This is the file puzzles.yaml, which the forms change too.
  news: News
  add-post: Write a post
  add-post-help: It appears on the home page, and among the news.
  add-page: Add a page
  add-page-help: It appears in the website's menu.
  add-book-page: Write a page
  add-book-page-help: A dedication, a foreword, or a word about the author.
  heading: Heading
  date: Date
  body: Text
  help: "Leave an empty line between paragraphs. Write **bold**, *italic*, and ## before a heading."
  changed: This text was changed in another program or tab, so what you typed here is not saved yet.
  theirs: Use the other version
  mine: Replace it with mine

result:
  name: Result
  show: What to show
  website: Website
  own-tab: Open in a tab
  larger: Larger
  updating: Updating…
  last-good: This is the last good result.
  first: Preparing the puzzles…
  none: There is nothing to show until the mistake is mended.
  no-issue: This book has no issue yet, since its first day is still to come.
  page: "Page {number} of {count}"

part:
  pages: Pages
  cover: Cover
  solutions: Solutions
  booklet: Copy for folding
  picture: Picture

mistake:
  title: Something needs mending.
  general: This cannot be used as it is.
  place: "{file}, line {line}"
  go: Go to it
  notes: "{count} things to look at"
  notes-one: 1 thing to look at
  url: Write a whole web address, such as https://example.org/puzzles/.
  report: Write an e-mail address or a web address.
  isbn: Compare this with the ISBN that you were given.
  symbols: Each digit needs a letter or a picture of its own.
  per-page: That many do not fit on this paper.
  solutions-per-page: That many do not fit on this paper.
  volume: Write the number alone, such as 2 or IV.
  spine: Write a number and its unit, such as 12mm.
  paper: That size of paper does not work here. Choose another, or write one such as 170x240mm.
  printer: This printer cannot bind the book as it is. Change the number of puzzles, or how many go on a page.
  needs: No puzzles could be found that need just this technique. Choose another.
  letter: One of these characters cannot be printed. Take it out, or choose a font that has it.
  bleed: Write a number and its unit, such as 3mm.
  margin: Write a number and its unit, such as 15mm.

refused:
  changed: This was changed in another program or tab just now, and that change was kept.
  stopped: fleetpress has stopped, so nothing can be saved. Start it again, and carry on in the tab that it opens.
  not-found: It is not there any more.
  not-allowed: The editor may not touch that file.
  too-large: That is larger than the limit.
  wrong-type: That sort of file cannot be used here.
  no-site: There is no puzzles.yaml in that folder.

lock:
  kept: "{series}: {count} puzzles were made before this change. They stay as they were, so that printed copies still match."
  kept-one: "{series}: one puzzle was made before this change. It stays as it was, so that printed copies still match."
  published: The puzzles of today and earlier days are out already, and stay as they are.
  offer: Get new puzzles…
  question: "{series}: replace the puzzles?"
  warning: The new ones will follow your settings. Copies that you have printed or put online will no longer match, and Undo will not bring the old ones back.
  this-week: "I have not handed out or published this week’s: replace them too."
  replace: Replace them
  keep: Keep them

stage:
  working: Starting…
  dealing: Making puzzles…
  proving: Checking that each has one answer…
  pages: Writing the pages…
  pdfs: Setting the books…
  pictures: Drawing the pictures…

made:
  running: Making…
  done: Ready
  failed: It could not be made
  unchanged: Your earlier files are as they were.
  week: "For the week of {date}"
  other-issues: Other issues
  all-days: All the days as a zip
  zip: Download as a zip
  show-folder: Show the folder

open:
  pages: Open the PDF
  cover: Open the cover
  solutions: Open the solutions
  booklet: Open the copy for folding
  picture: Open the picture

advice:
  pages: Print it at actual size.
  worksheet: Print it at actual size.
  folded: Print the copy for folding on both sides, at actual size, and fold the pile in half.
  panel: Place it on your page at actual size.
  kdp: At Amazon KDP, create a paperback of this size with no bleed. Upload the PDF as the manuscript, and then the cover. Check both in its previewer, and order a proof.
  lulu: At Lulu, create a paperback of this size. Upload the PDF as the interior, and then the cover. Check both against its template, and order a proof.
  other: Send your printer the PDF and the cover, and ask for a proof.

online:
  title: To put it online
  step-1: Choose a web host. Any will do, and Netlify and Cloudflare Pages have free plans that take a zip.
  step-2: Upload the zip there, or else everything that is in the folder.
  step-3: Write the address that you get under Basics, Website, Web address.
  step-4: Press Make and upload again after each change, and before the daily puzzles run out.

export:
  title: Pictures of single puzzles
  help: Each puzzle and its solution as a picture, for a newsletter or a page layout.
  series: Puzzles
  first: From
  last: To
  format: File type
  width: Width in mm
  action: Export the pictures
  done: "{count} pictures are ready."
  zip: Download the pictures
