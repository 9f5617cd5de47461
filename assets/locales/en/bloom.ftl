### Dice Bloom.

rule-rows = Straight rows
rule-groups = Connected groups
bloom-under = Dice Bloom, { $rule }

points = Points
moves = Moves
time = Time
dice-popped = Dice popped
joker-die = joker
# $cell, $die
cell-with = { $cell }, { $die }
cell-empty = { $cell }, empty
piece-single = Piece: { $die }.
# $first, $second
piece-across = Piece: { $first } and { $second }, across.
# $first, $second
piece-down = Piece: { $first } and { $second }, down.
rotate = Rotate
must-rotate = <b>Rotate the pair to fit it.</b>

where-to-tap = Tap where the ringed die should go.
how-rows-pop = Three alike in a row pop.
how-groups-pop = Three alike that touch pop.
aim-rows = Line up three alike.
aim-groups = Join three alike, in any shape.
# $name, $score
to-beat = To beat: { $name }, { $score }.
# $count, $face
match-of = { $count } × { $face }
# $matches, $points
popped = <b>{ $matches } popped: { $points }</b>

end-round = End round
end-round-question = End this round and keep { $points } points?
one-attempt = You have one attempt.
end-round-yes = Yes, end it
round-ended = Round ended
no-room = No room left
no-place-for = No place for the last piece:
play-free-round = Play a free round
