### The review of a game of Dice Five.

review = Review
luck-or-skill = Luck or skill?
best-luck = Best luck: <b>{ $name }</b>.
luck-even = The luck was even.
best-play = Best play: <b>{ $name }</b>.
play-even = The play was equally good.
review-score = { $score } points
# $name, $score
review-score-of = { $name }: { $score } points
luck-very-kind = The dice were very kind.
luck-kind = The dice were kind.
luck-average = The dice were about average.
luck-a-little-unkind = The dice were a little unkind.
luck-unkind = The dice were unkind, and no choice could fix that.
play-perfect = The play was as good as perfect.
play-excellent = The play was excellent.
play-strong = The play was strong, with a few points left on the table.
play-solid = The play was solid, and a few choices hold most of the gain.
play-loose = There are easy points to win back next time.
perfect-average = Perfect play averages
luck-of-dice = Luck of the dice
given-away = Points given away
sum-score = Final score
hard-played-to-win = On its last turn Hard was playing to win, not for points. That can cost points, and is counted here.
were-dice-fair = Were the dice fair?
# $dice, $each
# $dice is always 65 or more, and $each has a decimal.
faces-expected = Of { $dice } dice thrown, about { $each } should show each face.
faces-ordinary = These counts are <b>ordinary</b> for fair dice.
faces-uncommon = These counts are <b>uneven</b>, as those of fair dice are in one game in 20.
faces-rare = These counts are <b>very uneven</b>, as those of fair dice are in one game in 100.
hard-scores = With the same dice, Hard scores <b>{ $score }</b>.

expected-score = Expected final score
expected-score-about = What perfect play would end on from each turn.
expected-score-spoken = The expected final score after each turn. The turns below give the same figures.
chart-start = start
chart-turn = turn { $turn }

choices-of = Choices and turns of:
costliest = Costliest choices
costliest-of = Costliest choices: { $name }
no-mistakes = None. Every choice was the best one.
# $turn, $roll
turn-and-roll = Turn { $turn }, roll { $roll }
played = Played
best = Best
cost = cost { $points }
every-turn = Every turn
every-turn-of = Every turn: { $name }
# $turn, $box, $points
turn-summary = { $turn }. { $box }, { $points }
no-cost = best play
# $luck, $score
turn-outlook = Luck { $luck }. Final score to expect: { $score }
back-to-result = Back to the result
