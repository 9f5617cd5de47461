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
must-rotate = <b>Tap Rotate to make the pair fit.</b>

where-to-tap = Tap a square: the outlined die lands there.
how-rows-pop = Line up three of the same number to score.
how-groups-pop = Make three of the same number touch to score.
joker-about = The gold die is a joker: it matches any number.
# $name, $score
to-beat = { $name } scored { $score }. Can you beat that?
# $count, $face
# Such as "3 sixes". The count is 3 or more.
match-of = { $count } { $face ->
    [1] ones
    [2] twos
    [3] threes
    [4] fours
    [5] fives
   *[6] sixes
}
# $matches, $points
popped = { $matches } popped for <b>{ PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}</b>.
# The points of a pop, which rise from the board.
points-gained = +{ $points }

## Hints

# The hint is drawn on the board as an outline. This and the next four have room for two short lines.
hint-shown = The outline shows where the computer would play.
hint-scores = Playing on the outline <b>scores { $points }</b> and frees squares.
hint-sets-up = Play on the outline, and <b>one more { $face }</b> can score.
hint-most-room = Playing on the outline leaves <b>the most room</b> for pairs.
hint-spares-gaps = The outline <b>blocks no square</b> where one more die would score.
# For screen readers. The dice are one or two of die-on-cell.
hint-spoken = Hint: { $dice }.
# $die, $cell
# A cell is named as on a chessboard, such as b2.
die-on-cell = { $die } on { $cell }
# A narrow button that makes the move which the hint shows.
take-hint = Play it

## Medals and the best score

# $medal, $score
# The next medal, and the score that wins it.
medal-at = { $medal ->
    [bronze] Bronze
    [silver] Silver
   *[gold] Gold
} at { $score }
medal-won = { $medal ->
    [bronze] Bronze medal
    [silver] Silver medal
   *[gold] Gold medal
}
medal-just-won = { $medal ->
    [bronze] That wins bronze!
    [silver] That wins silver!
   *[gold] That wins gold!
}
no-medal = No medal this time
# $points, $medal
short-of-medal = You needed { PLURAL($points) ->
    [one] { $points } more point
   *[other] { $points } more points
} for { $medal ->
    [bronze] bronze
    [silver] silver
   *[gold] gold
}.
# The player's highest score in earlier rounds. Keep it short.
best-so-far = Best { $score }
# $points, $best
short-of-best = You scored { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} less than your best, { $best }.
equals-best = You equalled your best.

## Par is the computer's score with the same pieces, as a mark to compare with. Higher is better.

# $score, $moves
par = <b>Par is { $score }</b>: what the computer scores in { PLURAL($moves) ->
    [one] { $moves } move
   *[other] { $moves } moves
} with the same pieces.
# $score, $moves
par-stuck = <b>Par is { $score }</b>: what the computer scored with the same pieces, until it ran out of room after { PLURAL($moves) ->
    [one] { $moves } move
   *[other] { $moves } moves
}.
# $score, $limit, $moves
par-cut-off = <b>Par is { $score }</b>: what the computer scores with the same pieces. It stops after { $limit } moves and this round had { $moves }, so the two scores cannot be compared.
par-missed = This round scored { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} less.
par-equalled = This round scored the same.
par-beaten = This round scored { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} more.

## The end of a round

end-round = End round
end-round-question = End this round now, with { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}?
one-attempt = You cannot play it again.
end-round-yes = Yes, end it
round-ended = Round ended
no-room = No room left
no-place-for = There was no room for this piece:
# A banner. $dice is 4 or more.
moment-long-row = { $dice } at once!
