# The list of lessons.
course:
  start: Start the course
  go-on: "Go on with: {lesson}"
  tally: "{done} of {count} lessons done"
  done: Done
  begun: Begun
  none: The lessons will appear with the first boards.

# The groups within a level, by the first part of a technique's key.
family:
  digits: Digits
  fleet: The fleet
  linked: Ships with labels
  killer: Cages
  sandwich: Sandwich sums

# A lesson on the rules of a kind.
rules:
  stage: The rules
  figure: A finished board
  caption: Check a row and a column against the rules. Then finish three boards that are nearly done.

# A lesson's page.
lesson:
  title: "Lesson: {lesson}"
  course: Lessons
  example: An example
  practise: Try it yourself
  next: "Next lesson: {lesson}"
  all: All lessons
  boards: Whole boards that use it
  position: "{number} of {count}"
  next-position: Next position
  back: The idea
  no-script: The positions to practise on need JavaScript.
  link: "Practise: {lesson}"

# The task and the verdict of a position. {ship} and {miss} are the words on those buttons.
practice:
  again: Practise again
  go-on: Go on practising
  finish-digits: Select each empty square, and enter what is missing there.
  finish-fleet: With {ship} switched on, mark the last ship squares.
  find-digit: Find a square that this technique settles, and fill it in.
  find-after: See what this technique rules out. Then fill in the square that follows.
  find-fleet: Mark the squares that this technique settles, with {ship} or {miss}.
  find-both: Enter the digits and mark the squares that this technique settles.
  from-there: Go on from there.
  follows: Yes, that follows.
  more: Yes, that follows. The same step gives {count} more marks.
  more-one: Yes, that follows. The same step gives 1 more mark.
  passed: Yes, that follows.
  finished: The board is finished.
  done: This lesson is done.
  wrong-digit: "That does not follow: the {digit} cannot go in that square."
  wrong-ship: "That does not follow: no ship lies there."
  wrong-water: "That does not follow: the square need not be water."
  other: "That follows too, but by another technique: {technique}."
  not-yet: That happens to be right, but it does not follow by this technique yet.
  aside: That is right for the square, but it is not the step to find here.
  settled: That square is settled already.

# The idea of each technique, by its key. Lessons and books show it above a figure.
idea:
  digits:
    hidden-single: Every row, column and box needs each digit once. Pick a digit that one of them lacks, and cross out each empty square there that is in line with the same digit elsewhere. If only one square is left, the digit goes in it.
    naked-single: Start from a square, not from a digit. Run through the digits, and drop each one that its row, its column or its box has already. If only one is left, write it in. Try the squares where full lines cross.
    pointing: "From here on, pencil marks help: they are the digits that a square can still take. When all the places for a digit in a box lie in one line, that line gets the digit inside the box. Rub it out of the rest of the line, and a simpler step follows."
    claiming: This is pointing, the other way round. When all the places for a digit in a line lie in one box, the box gets its digit on that line. Rub it out of the rest of the box.
    naked-pair: "Look in a row, column or box for two squares with the same two pencil marks and no others. One takes the first digit, and the other the second. You need not know which: no other square there can have either."
    hidden-pair: Look in a row, column or box for two digits that fit only in the same two squares. They need both squares, so rub out every other pencil mark in those two.
    naked-triple: Three squares of a row, column or box have only three digits between them, such as 12, 23 and 13. They use all three up, so the other squares there lose those digits. No square need have all three.
    hidden-triple: Three digits of a row, column or box fit only in the same three squares. They fill those squares, so rub out every other pencil mark in them. Count the places of each digit, and compare those that have two or three.
    leftovers: A few whole rows hold the same digits as the same number of regions. So the squares by which the regions stick out hold the same digits as the squares that stick in. A digit that one group cannot take is ruled out of the other. Columns work in the same way.
    x-wing: Follow one digit. If two rows each have just two places for it, and those lie in the same two columns, it must take opposite corners of that rectangle. Either way both columns are served, so rub it out of the rest of them. Rows and columns may swap roles.
    skyscraper: Find two lines in which a digit has just two places, with one place of each on the same crossing line. Those two cannot both hold it, so at least one of the far ends does. Rub the digit out of any square that shares a row, column or box with both far ends.
    xy-wing: Two squares see each other if they share a row, column or box. Find a square with two pencil marks, say 12, that sees one with 13 and one with 23. Whichever digit it takes, one of those two becomes 3. So no square that sees them both can be 3.
    xyz-wing: "This is an XY-Wing whose middle square has the third digit too: 123, seeing 13 and 23. One of the three squares must be 3. So no square that sees all three can be 3."
    swordfish: This is an X-Wing with three lines. If the places for a digit in three rows all lie in the same three columns, those rows supply all three columns. Rub the digit out of the rest of them. A row may have two of the places or all three.
    colouring: Where a digit has just two places in a row, column or box, exactly one of them holds it. Link such pairs into a chain, and colour its squares by turns. One colour is the digit throughout, so a square that sees both colours cannot be.
    chain: "Suppose that a square does not take one of its candidates. That forces a digit somewhere, which rules out another, and so on. If the chain ends on a forced digit, then either it or the first one is true. Rub out any candidate that both would rule out."
    what-if: "Pick a square with few candidates, and pencil one in. Follow the moves that it forces. If they leave a square with no digit, or a digit with no place, that candidate is wrong: rub it out."
  fleet:
    empty-line: The count at the end of a line says how many of its squares are ship. A count of 0 makes the whole line water, so begin there.
    corners: Ships are straight, and never touch, even at a corner. So the four squares diagonally next to a ship square are always water. Mark them as soon as you have a ship square, before you know which way the ship lies.
    count-met: Once a line has as many ship squares as its count, the rest of it is water. Check the row and the column of each new ship square.
    count-filled: Count the squares of a line that are not water. If there are just as many as its count, every one of them is ship. This is why marking water finds ships.
    submarine: A round shape is a whole ship, one square long. Nothing may touch it, so all the squares round it are water.
    end: A shape with one flat side is the end of a ship. The ship goes on from the flat side for at least one square, and the other squares round the end are water.
    middle: A square shape is the middle of a ship, with more ship on two opposite sides. If water or the edge blocks one side, the ship must lie the other way.
    spare-square: Find a line with just one more open square than it needs. Of any two of its open squares, at least one is then ship. So a square beside the line that has two of them at its corners must be water.
    long-run: No run of ship squares can be longer than the longest ship. If one more square would stretch a run, or join two runs, past that length, the square is water.
    line-ways: A line with a high count can be filled in only a few ways, since no run may be longer than the longest ship. Go through them. A square that is ship in every one is ship, and one that is water in every one is water.
    line-sides: Go through the ways to fill a crowded line, but watch the two lines beside it. A square there that has a ship square at one of its corners in every case is water.
    line-middle: A middle shape takes both of its neighbours in a line, or neither. So the line gains two more ship squares from it, or none. Try both against the line’s count, and keep what must hold.
    full-length: Now use the fleet list, and tick off the ships that you have found. A run that is as long as the longest ship still missing cannot grow. Put water at both its ends.
    only-place: Take the longest ship that is missing, and look for room for it. It needs a clear stretch, in a line whose count is high enough. If there is only one such place, it lies there.
    only-ship: Every unfinished ship square belongs to one of the missing ships. Try each of them over it, across and down. If only one fits, and in only one way, mark the whole ship.
    must-grow: When all the ships of some length are found, a run of that length must be part of a longer one. Try each missing ship over it. A square that all of them cover is ship.
    overlap: A missing ship may have a few places left that overlap. Slide it from one end of its room to the other. The squares that it covers all the while are ship.
    clearance: Try each missing ship over an unfinished ship square, and think of the water that would lie round it. A square that is next to the ship in every case is water.
    crowded: List the few places that a missing ship has left. A square that it would touch in every one of them is water, though you do not yet know where the ship lies.
    no-room: Once the short ships are all found, small gaps are of no use to the rest. A square that no missing ship can cover is water.
    what-if: "Pencil in a square as ship, or as water, and follow the moves that it forces. If they break a count or the fleet, the square must be the opposite."
  linked:
    only-place: A ship lies where the grid can hold the digits of its label, read either way, and never on a given digit. Long labels fit in few places. If one has a single place left, mark the ship there.
    one-way: Once you know where a ship lies, its label gives you digits. Try it forwards and backwards against the rows, columns and boxes. Write in whatever holds for each reading that fits.
    only-label: Start from a square that is known to be ship. Go down the fleet list, and try each label over it. If only one fits, and in one place, you have the ship and its digits.
    label-overlap: "When a label has a few places left, compare them. What they all agree on is certain: a square that is ship, one that is water, or a digit."
    square-overlap: "Several labels may still fit over a ship square. Try each, either way round, and keep what they all agree on: more ship, water or a digit."
    no-label: A square can be ship only if some missing ship can cover it with digits that fit. Where no label will do, across or down, the square is water.
    label-digits: If a ship covers some square wherever it lies, that square takes a digit of its label. See which digits the ship can bring there, and rule out the rest.
    square-digits: A ship square can hold only a digit that some missing ship could put there. Go through the labels that fit over it, and rule out every other digit.
    shadow: Follow one digit of a label through each place where its ship fits. A square that shares a row, column or box with that digit in every case cannot hold it.
  killer:
    last-square: The digits of a cage add up to the sum in its corner. When only one of its squares is empty, take the others from the sum. A cage of one square simply is its sum.
    one-set: No digit repeats in a cage, so a very low or very high sum can be made in only one way. In two squares, 3 is 1+2 and 4 is 1+3. Rule out every other digit there, and see what that leaves.
    innie: On a 9×9 board every row, column and box adds up to 45. If whole cages fill one of them but for a single square, that square is 45 less their sums. Two or three together work too, with 90 or 135.
    outie: "Add up the cages that cover a row, column or box. If just one square sticks out, it holds what they have too much: on a 9×9 board, their total less 45."
    sets: List the sets of digits that make a cage’s sum. Cross off each set that needs a digit which the cage can no longer take. A digit that is in none of the remaining sets is ruled out.
    needed-digit: A digit that is in every set left to a cage must be somewhere in that cage. If only one of its squares can take the digit, it goes there.
    partners: Try one digit in one square of a cage, and ask what the other squares would then need. If they cannot make up the rest of the sum, rule that digit out.
    pointing: A digit that a cage needs is as good as placed. Any square outside that shares a row, column or box with all its places in the cage cannot hold it.
    claiming: If all the places for a digit in a row, column or box lie in one cage, that cage must hold it. Cross off the cage’s sets that lack the digit.
    innies: When whole cages leave a few squares of a row, column or box over, you know the sum of those squares. Treat them as one more cage. A digit may repeat in it where the squares share no row, column or box.
    outies: When the cages that cover a row, column or box stick out by a few squares, you know the sum of those squares. Treat them as one more cage, and rule out the digits that cannot help to make it.
    difference: Sometimes squares stick both in and out. Adding up the cages then tells you by how much one group exceeds the other. A large difference forces high digits on one side, and low ones on the other.
    blocking: Two cages in one row, column or box compete for digits. If a set of one cage would spoil every set of the other, cross it off. Beside a 5 of two squares, which is 1+4 or 2+3, no cage can hold both 1 and 2.
  sandwich:
    last-square: The ends of a line’s sandwich are its 1 and its highest digit, and the filling lies between them. When both ends are placed and one square of the filling is empty, take the others from the line’s sum.
    one-length: Some sums fix the length of the gap between the ends. With 0 the ends are neighbours, and with 2, 3 or 4 one square lies between them. A square cannot be an end if the other end would then have nowhere to go.
    second-end: Once one end of a sandwich is known, walk away from it in each direction, adding up as you go. The other end can stand only where the squares between could make the sum.
    no-end: A large sum needs a long gap, so its ends cannot be near the middle of the line. Try each square as an end. If no place for the other end would make the sum, mark the square as neither.
    sure-end: List the places that a line’s sandwich has left. If all of them have an end on the same square, that square holds the 1 or the highest digit. Its other lines often tell you which.
    two-ends: "Every row, column and box has exactly two ends: its 1 and its highest digit. If only two of its squares can be ends, they hold nothing else. If two are sure to be, no other square there is one."
    filling: "With both ends placed, the filling is like a cage: so many squares, with a known sum. List the sets of digits that make it, without the 1 and the highest, and rule out the rest."
    outside: On a 9×9 board the digits from 2 to 8 add up to 35. So the squares outside a sandwich make 35 less its sum. A large sum inside is a small one outside, with few sets to try.
    unfillable: "A gap may have the right length, and still be impossible: its squares may be unable to take digits that make the sum. Test each gap against the pencil marks, and rule out the ends of those that fail."
    always-inside: Some squares lie inside a sandwich wherever its ends go. They can hold only digits of a filling that makes the sum, so rule out the rest there.
    arrangements: When a sandwich has only a few places left, fill the whole line in each way that you can, inside and outside. A digit that never lands on some square is ruled out of it.
