### Titles, previews, and the messages that links are sent with. Messages stay within GSM-7.

preview-five = Dice Five: five dice, 13 boxes. Tap to open; no app or account needed.
preview-bloom = Dice Bloom: place dice, pop three alike. Tap to open; no app or account needed.

## Dice Five

# $name, $scores
title-won = { $name } won: { $scores }
title-tie = A tie: { $scores }
# $name, $scores
title-your-turn = Your turn, { $name }: { $scores }
title-points = { $points } points in Dice Five
# $game, $turn, $turns
title-turn = { $game }: turn { $turn } of { $turns }
# $others, $name
message-new = A new game of Dice Five with { $others }. You start, { $name }:
# $host, $name
message-invite = { $host } invites you to Dice Five. Your turn, { $name }:
# $scores, $name
message-rematch = A Dice Five rematch! Last game: { $scores }. Your turn, { $name }:
message-state = Dice Five. { $title }.

## Dice Bloom

# $game, $points
title-bloom = { $game }: { $points } points

## Tables of results

# $name, $score, $game
title-one-result = { $name } scored { $score }: { $game }
# $name, $score, $count, $game
title-table = { $name } leads { $count } players with { $score }: { $game }
# $game, $score
message-beat-me = { $game }: I scored { $score }. Beat my score:
# $game, $score, $place, $count
message-my-place = { $game }: I scored { $score }, { $place } of { $count }. See the table, or play:
# $game, $name, $score
message-pass-on = { $game }: { $name } scored { $score }. Play it:
