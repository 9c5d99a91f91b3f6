# Hints that join digits and ships in the linked puzzle. Each technique has a name,
# a first hint that says where to look, and the reason why. A key that ends in -one
# is used when {count} is 1.
only-place:
  name: Only place for a label
  look: Look for room for the ships labelled {label}.
  look-one: Look for room for the {ship} {label}.
  why: >-
    There are {count} ships labelled {label} to find, and just {count} places where their digits fit and a ship
    can lie. Each has water all round.
  why-one: >-
    There is only one place where the digits of the {ship} {label} fit and a ship can lie. It lies there,
    with water all round.
one-way:
  name: Reading a label
  look: Work out where the ships labelled {label} lie, and which way round.
  look-one: Work out where the {ship} {label} lies, and which way round.
  why: The ships labelled {label} can lie only here, and they bring their digits with them.
  why-one: >-
    The {ship} {label} can lie only here. Try it both ways round: whatever fits gives the same for {targets}.
only-label:
  name: Only label
  look: Ask which ship in the fleet list could cover {square}.
  why: Only the {ship} {label} can cover {square}, and in just one place. Its label goes there, and it has water all round.

label-overlap:
  name: Overlap of a label
  look: Find the places that are left for the {ship} {label}.
  why: >-
    The {ship} {label} fits only within the highlighted squares. A square that it always covers is ship, one that it
    always touches is water, and a digit that it always puts in the same square belongs there.
square-overlap:
  name: Every label agrees
  look: Try each ship in the fleet list over {square}.
  why: >-
    Some ship in the list covers {square}. Try each that fits, either way round: a square that they all cover is
    ship, one that they all touch is water, and a digit that they all put in the same square belongs there.

no-label:
  name: No label fits
  look: Try the missing ships’ digits on the squares of {unit}.
  why: No missing ship can cover {targets}, across or down and either way round, with digits that fit.
label-digits:
  name: A label’s digits
  look: Find the places that are left for the {ship} {label}.
  why: Wherever the {ship} {label} lies, it covers {targets}, and puts none of {digits} there.
  why-one: Wherever the {ship} {label} lies, it covers {targets}, and never puts the digit {digit} there.
square-digits:
  name: Digits for a ship square
  look: Ask which digits the ships in the fleet list could put in {square}.
  why: There is a ship at {square}, and no ship in the list can put any of {digits} there.
  why-one: There is a ship at {square}, and no ship in the list can put the digit {digit} there.

shadow:
  name: A label’s shadow
  look: Follow the {digit} of the {ship} {label} through each place where that ship fits.
  why: >-
    Wherever the {ship} {label} lies, its {digit} shares a row, a column or a box with {targets},
    which therefore cannot be {digit}.
