### The round of 50 pieces, which Dice Bloom’s dailies and duels are.

# A heading in the statistics.
rounds-of-fifty = Rounds of 50 pieces
# $points, $left
# A round under way, on the home page.
state-fifty = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}, { PLURAL($left) ->
    [one] { $left } piece
   *[other] { $left } pieces
} left
# What a newcomer reads before they accept.
same-fifty = You play on your own, with the same 50 pieces. Place them on a board. Line up three dice with the same number, and they pop for points. It takes about five minutes.
par-of-fifty = <b>Par is { $par }</b>: what the computer scores with these pieces.
# $plants, $medal, $par
# The plants are ten emoji, one for every five moves. The medal is medal-won or no-medal.
message-strip-fifty =
    { $plants }
    { $medal }. The computer scored { $par }.

## In play. The labels are narrow.

# Above the number of pieces still to place.
pieces-left = Pieces left
# Above the piece that comes after the one in the tray.
next-piece = Next
# In its place, when none comes after.
last-piece = Last piece
# Above the computer’s score.
par-label = Par
# For screen readers, as are the next two.
next-single = Next: { $die }.
# $first, $second
next-pair = Next: { $first } and { $second }.
left-spoken = { PLURAL($left) ->
    [one] { $left } piece
   *[other] { $left } pieces
} left.
# Says which daily this is, when it is not today’s.
daily-of = This is the game of <b>{ $date }</b>.
aim-fifty = Long rows score most. Par is the computer’s score.
# Under a picture of two rows of three and one row of five, with their points.
lesson = Line up three of the same number to score. <b>Longer rows score more.</b>
# $short, $long
# That picture, for screen readers.
lesson-spoken = Two rows of three fives score { $short } together. One row of five fives scores { $long }.

## The result

all-placed = All 50 pieces placed
stuck-after = No room left after { PLURAL($moves) ->
    [one] { $moves } move
   *[other] { $moves } moves
}
# The player chose to stop.
ended-after = Ended early, after { PLURAL($moves) ->
    [one] { $moves } move
   *[other] { $moves } moves
}
# Under the bronze medal: what it takes.
fifty-pieces = 50 pieces
short-of-all = Bronze is for placing all 50 pieces, and { PLURAL($left) ->
    [one] { $left } was
   *[other] { $left } were
} left.
# The fold that holds it.
compare-with-computer = See how the computer played

## The computer’s round, in the review

behind-computer = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} behind the computer
ahead-of-computer = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} ahead of the computer
level-with-computer = The same score as the computer
scored-after-stop = The computer played on, and scored { PLURAL($points) ->
    [one] { $points } more point
   *[other] { $points } more points
}.
# The heading of a chart.
points-by-move = Points, move by move
points-by-move-spoken = A chart of both scores over the 50 moves. The boards below give the scores after each move.
before-first-move = Before the first move
# $move, $moves
move-of = Move { $move } of { $moves }
# Beside the score of a round that had stopped before the move that is shown.
round-stopped = stopped
earlier-move = Previous move
later-move = Next move
# The button beside a slider that picks a move.
show-move = Show
boards-about = Outlined dice have just been placed. Small dice with a gold edge are about to pop.

## The costliest moves, in the review. A cost is 3 or more.

costliest-move = The costliest move gave away about { $points } points
also-costly-move = Another move gave away about { $points } points
costs-are-estimates = What a move gave away is the computer’s estimate for the rest of the round.
no-costly-moves = Well played. The computer finds no move that was clearly better.
move-is-good = Good move! It is about as good as the computer’s.
move-gives-away = That gives away about { $points } points

## Why one move is better than the other. Both boards are drawn above, and the empty squares of the row
## that is meant have a dashed edge. $dice is a match-of, such as "2 fives".

because-next-fits = The better move leaves <b>room for the next piece</b>. After the other it fits nowhere, and the round is over.
# $better, $worse
because-scores = The better move <b>scores { $better }</b> at once, and the other { $worse }.
# $better, $worse
because-next-scores = After the better move, <b>the next piece can score { $better }</b>. After the other, { $worse ->
    [0] it cannot score
   *[other] { $worse } at most
}.
# $dice, $length, $points
because-waits = The other move pops { $dice } now. The better one <b>waits for a longer row</b>: the dashed squares make it { $length } long, worth { $points }.
# $dice, $length, $points
because-builds = The better move <b>lines up { $dice }</b>. Filling the dashed squares makes a row of { $length }, worth { $points }.
# $dice, $length, $points
because-spares = The other move <b>blocks a row with { $dice }</b>. The better one leaves the dashed squares free for a row of { $length }, worth { $points }.
# $face, $length, $points
because-centres = The better move <b>puts the { $face } in the middle row or column</b>, where long rows can cross. Filling the dashed squares makes a row of { $length }, worth { $points }.
# $better, $worse
because-room = The better move <b>keeps more room</b>: a pair fits in { PLURAL($better) ->
    [one] { $better } place
   *[other] { $better } places
} after it, and in { $worse } after the other.
# $better, $worse
because-middle = The better move <b>keeps the middle row and column clearer</b>, so that long rows of high numbers can cross there. It leaves { PLURAL($better) ->
    [one] { $better } die
   *[other] { $better } dice
} there, and the other { $worse }.
# $better, $worse
because-stranded = The better move leaves <b>fewer dice boxed in</b>, with no room for a row of three: { $better }, and the other { $worse }.
because-of-many-things = No one thing stands out. The computer expects more points from the board that the better move leaves.
