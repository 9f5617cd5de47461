### The review of a game of Dice Five.

review = Review
luck-or-skill = Luck or skill?
review-score = { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}
# $name, $score
review-score-of = { $name }: { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}
luck-very-kind = The dice were very kind.
luck-kind = The dice were kind.
luck-average = The dice were about average.
luck-a-little-unkind = The dice were a little unkind.
luck-unkind = The dice were unkind, and no choice could change that.
play-perfect = The choices were as good as perfect.
play-excellent = The choices were excellent.
play-strong = The choices were good, and only a few points were given away.
play-solid = A few choices gave away quite a lot.
play-loose = The choices gave away many points.
perfect-average = A perfect player averages
luck-of-dice = Luck of the dice
given-away = Given away by choices
sum-score = Final score
hard-played-to-win = On its last turn the computer chose its best chance to win, even where that scored less.
were-dice-fair = Were the dice fair?
# $dice, $each
# $dice is always 65 or more, and $each has a decimal.
faces-expected = Of { $dice } dice thrown, about { $each } should show each face.
faces-ordinary = These counts are <b>ordinary</b> for fair dice.
faces-uncommon = These counts are <b>uneven</b>, as those of fair dice are in one game in 20.
faces-rare = These counts are <b>very uneven</b>, as those of fair dice are in one game in 100.
hard-scores = With the same dice, the computer scores <b>{ $score }</b> at its hardest level.

expected-score = Where the game was heading
expected-score-about = After each turn, the final score that a perfect player would average from there.
expected-score-spoken = A chart of the final score to expect after each turn. The turns below give the same figures.
chart-start = start
chart-turn = turn { $turn }

choices-of = Whose choices to show
# The points have one decimal.
costliest = The costliest choice gave away { $points } points
no-mistakes = No mistakes. Every choice was the best one.
# $turn, $roll
turn-and-roll = Turn { $turn }, roll { $roll }
played = Played
cost = gave away { $points }
every-turn = Every turn
# The name may be anyone.
every-turn-of = { WHO($name) ->
    [you] Your turns
    [computer] The computer's turns
    [friend] Your friend's turns
   *[other] { $name }'s turns
}
# $turn, $scored
turn-summary = { $turn }. Scored { $scored }
no-cost = best choices
# $luck, $score
turn-outlook = Luck in this turn: { $luck } points. The game was now heading for { $score }.
back-to-result = Back to the result
spent-on-winning = Spent on trying to win

## Luck and skill, on a result

to-review = See what could have scored more
# $luck, $cost
lucky = Good luck added <b>{ $luck }</b> to the score. The choices gave away about <b>{ $cost }</b>.
# $luck, $cost
unlucky = Bad luck took <b>{ $luck }</b> off the score. The choices gave away about <b>{ $cost }</b>.
lucky-and-perfect = Good luck added <b>{ $luck }</b> to the score, and the choices were as good as perfect.
unlucky-and-perfect = Bad luck took <b>{ $luck }</b> off the score, but the choices were as good as perfect.
played-alike = Nobody clearly played best, so it came down to luck.
# A name in these three may be anyone.
best-won = <b>{ WHO($name) ->
    [computer] The computer
   *[other] { $name }
}</b> won, and played best too.
# $winner, $name
best-lost = { WHO($winner) ->
    [computer] The computer
   *[other] { $winner }
} won on luck, but <b>{ WHO($name) ->
    [you] you
    [computer] the computer
    [friend] your friend
   *[other] { $name }
}</b> played best.
best-tied = It is a tie, but <b>{ WHO($name) ->
    [you] you
    [computer] the computer
    [friend] your friend
   *[other] { $name }
}</b> played best.

## A choice and the better one

also-costly = Another choice gave away { $points } points
better = Better
tried = Tried
percent = { $number }%
under-one-percent = under 1%
# $box, $odds
box-odds = { $box } ({ $odds })
# The boxes in which a keep is likeliest to score, each with how often it is picked.
leads-to = From the dice that you kept, a perfect player most often goes on to score in: { $boxes }.
# A small button: one short word.
why = Why?
# A hint. The best move follows it.
hint-is = Best:
# The coach says these two after the dice that the choice was made with.
coach-best = That was the best choice!
coach-cost = That gave away <b>{ $points }</b> points. Better:

## Reasons. A target is a box, or one of the first two here.

# $points, $box
target-points = { $points } or more in { $box }
target-extra = five alike and its 100 extra
# $target, $better, $worse
why-likelier = If you go for <b>{ $target }</b>, the better choice gets it { $better } of the time, and the other { $worse }.
# $target, $odds
why-certain = The better choice makes sure of <b>{ $target }</b>. The other gets that { $odds } of the time.
# $target, $odds
why-only-way = The better choice can get <b>{ $target }</b> { $odds } of the time, and the other never.
# $target, $odds
why-roll = Rolling again can get <b>{ $target }</b> { $odds } of the time.
# $target, $odds
why-free-roll = Rolling again risks nothing, and gets <b>{ $target }</b> { $odds } of the time.
# $points, $box, $odds
why-sure = These dice already score <b>{ $points } in { $box }</b>. Rolling again gets that much only { $odds } of the time.
# $better, $worse
why-fewer-zeros = The better choice ends in <b>a 0</b> { $better } of the time, and the other { $worse }.
why-save = <b>{ $box }</b> is worth saving for a later turn.
# $box, $better, $worse
why-uses-up = <b>{ $box }</b> is worth saving. The better choice uses it up { $better } of the time, and the other { $worse }.
# $saved, $more, $used, $less
why-pays-more = <b>{ $saved }</b> is the box to save: a turn aimed at it scores about { $more }, and one aimed at { $used } only { $less }.
why-extras = Five alike score 50 here, and then earn <b>100 extra</b> each time that they come again.
why-wins-bonus = Scoring in { $box } makes sure of <b>the bonus</b> of 35.
# $points, $box
why-loses-bonus = After { $points } in { $box }, <b>the bonus</b> of 35 is out of reach.
# $points, $box
why-behind-bonus = <b>The bonus</b> of 35 needs about three of each number, and { $points } in { $box } falls short.
# $points, $box
why-keeps-up = <b>The bonus</b> of 35 needs about three of each number, and { $points } in { $box } does its share.
why-bonus = <b>The bonus</b> of 35 needs about three of each number, and the better choice does more towards that.
# The figures of these five have one decimal.
gain-now = On average the better choice scores { $now } more this turn.
gain-later = On average the better choice scores { $later } more in later turns.
# $now, $later
gain-now-and-later = On average the better choice scores { $now } more this turn, and { $later } more later.
# $now, $later
gain-now-for-less-later = On average the better choice scores { $now } more this turn, but { $later } less later.
# $now, $later
gain-later-for-less-now = On average the better choice scores { $now } less this turn, but { $later } more later.

## Trying a choice again

try-again = Try it again
what-is-best = <b>What would you do here?</b>
verdict-best = That is the best choice!
verdict-cost = That gives away { $points } points
next-mistake = Try the next mistake
no-more-mistakes = This game has no more mistakes to try.
back-to-review = Back to the review
refused-no-decision-why = That game has no such move to try again.

## A habit

# $habit, $times, $points
# $times is 2 or more.
habit = <b>One habit to change:</b> { $habit }, which happened { $times } times and gave away { $points } points.
# $habit, $times, $games, $points
# In the statistics. $times and $games are 2 to 10, and $points is 10 or more.
lasting-habit = <b>One habit to change:</b> { $habit }. It was your costliest kind of mistake in { $times } of your last { $games } games, and gave away about { $points } points in them.
habit-rarer = <b>It is getting rarer.</b>
habit-not-rarer = <b>It is not getting rarer yet.</b>
# $latest, $span, $before
# $span is 2 to 5.
habit-counts = It cost most in { $latest } of the latest { $span } games, and in { $before } of the { $span } before.
habit-stops-early = scoring when another roll was better
habit-rolls-on = rolling again when the dice were good enough
habit-spends-boxes = using up boxes that were worth saving for later
habit-neglects-bonus = falling behind on the bonus
habit-leaves-points = passing over a box that scored more
habit-chases-straights = chasing a straight when matching dice were better
habit-misses-straights = keeping matching dice when a straight was better
habit-keeps-too-many = keeping dice that were better rolled again
habit-keeps-too-few = rolling dice that were worth keeping
