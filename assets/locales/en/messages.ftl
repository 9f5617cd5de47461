### Titles, previews, and the messages that links are sent with.
###
### A message is a few whole sentences and then the link, so its last sentence ends in a colon. An SMS
### leaves out the sentences that it has no room for, so keep them short.

# What stands between two sentences: a space, or {""} in a language that puts none.
sentence-gap = {" "}
# A list of players and scores as a sentence: "Ana: 106, Ben: 98."
scores-sentence = { $scores }.
preview-five = Dice Five: roll five dice and fill 13 boxes. Tap to play; no app or account needed.
preview-bloom = Dice Bloom: place dice on a board and match them. Tap to play; no app or account needed.
preview-open = Tap to open; no app or account needed.
preview-so-far = { PLURAL($points) ->
    [one] { $points } point so far.
   *[other] { $points } points so far.
}

## Words for three signs that some phones misread in an SMS. They replace the sign in a name, as in
## "Mum & Dad", and must not contain any of the three.

sms-ampersand = and
sms-plus = plus
sms-percent = percent

## What happened in a turn of Dice Five

# $name, $points, $box
news-scored = { $name } scored { $points } in { $box }.
# $name, $points
news-five-kind = { $name } rolled five of a kind for { $points } points!
# $name, $points, $box
news-five-kind-elsewhere = { $name } rolled five of a kind and scored { $points } in { $box }.
# $name, $points, $box, $extra
news-extra = { $name } rolled another five of a kind: { $points } in { $box } and { $extra } extra!
# Follows one of the four above, when the upper boxes have reached their goal.
news-bonus = That earns the bonus of { $points }!
# "That" is the turn just described.
news-lead = That takes the lead!
# "That" is the turn just described. Its player now has as many points as the leader.
news-level = That ties for the lead!

## Dice Five

# $name, $scores
# The name may be anyone.
title-won = { WHO($name) ->
    [computer] The computer
   *[other] { $name }
} won! { $scores }
title-tie = It is a tie! { $scores }
title-points = { $points } points in Dice Five
# $game, $turn, $turns
title-turn = { $game }: turn { $turn } of { $turns }
message-new = Here is a new game of Dice Five with { $others }.
message-invite = { WHO($host) ->
    [numbered] Come and play Dice Five with me.
   *[other] { $host } invites you to play Dice Five.
}
message-rematch = Here is a rematch at Dice Five!
message-last-game = Last game – { $scores }.
# $turn, $turns
message-turn = Dice Five, turn { $turn } of { $turns }.
message-you-start = { WHO($name) ->
    [numbered] You start:
   *[other] You start, { $name }:
}
message-your-turn = { WHO($name) ->
    [numbered] It is your turn:
   *[other] Your turn, { $name }:
}
# $name, $points
message-won = { $name } wins Dice Five by { PLURAL($points) ->
    [one] { $points } point!
   *[other] { $points } points!
}
message-tie = Dice Five ends in a tie, with { $points } points each!
message-see-result = See the result, or play again:

## Dice Bloom

# $game, $points
title-bloom = { $game }: { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}
# $dice, $moves
preview-popped = { PLURAL($dice) ->
    [one] { $dice } die
   *[other] { $dice } dice
} popped in { PLURAL($moves) ->
    [one] { $moves } move.
   *[other] { $moves } moves.
}

## Dailies and duels. A name may be [you] or a [friend]. $game is such as "Daily Roll, 25 December", and $place such as "3rd".

# $name, $score, $game
title-one-result = { WHO($name) ->
    [you] You
   *[other] { $name }
} scored { $score }: { $game }
# $name, $score, $count, $game
title-leader = { WHO($name) ->
    [you] You lead
   *[other] { $name } leads
} with { $score } ({ $count } players): { $game }
# $names, $score, $game
title-leaders = A tie at { $score } between { $names }: { $game }
# $name, $place, $count, $score
preview-place = { WHO($name) ->
    [you] You are
   *[other] { $name } is
} { $place } of { $count } with { $score }.
preview-same-dice = Play the same dice; no app or account needed.
preview-same-pieces = Play the same pieces; no app or account needed.
# $game, $score
message-my-score = { $game }: I scored { $score }.
# $game, $score, $place, $count
message-my-place = { $game }: I scored { $score } and am { $place } of { $count }.
# $game, $name, $score
message-their-score = { $game }: { $name } scored { $score }.
# $game, $count
message-results = { $game }: { $count } players so far.
# $name, $score
message-leader = { $name } leads with { $score }.
# $names, $score
message-leaders = It is a tie at { $score } between { $names }.
# The sender shares first place with these players.
message-level-with = I share the lead with { $names }.
# $name, $score
message-runner-up = { $name } is next with { $score }.
message-beat-me = Play the same dice, and beat my score:
message-see-scores = See the scores, or play:
message-play-it = Play the same dice:
# $squares, $good, $turns
# The squares are 13 coloured emoji, one for each turn. They fill a line of a chat.
message-strip =
    { $squares }
    I played { $good } of { $turns } turns well.

## What a preview's picture shows, for screen readers

picture-five = Five dice on a green table
picture-five-game = The dice and scores of this game of Dice Five
picture-bloom = A board of coloured dice
picture-scores = The players' scores, highest first
picture-personal = Dice on their way from one phone to another

## Other pages

title-review = Luck or skill? { $scores }
title-review-alone = Luck or skill? { $points } points in Dice Five
preview-review = Every roll and choice of this game, compared with what a perfect player would do.
preview-group = Everyone plays the same dice each day. Tap to play; no app or account needed.
title-personal = A personal dicelink link
preview-personal = Open it on your other phone or browser to add your games there.
# $game, $first, $last
week-title = { $game }, { $first } to { $last }
# The name may be [you], [me] or a [friend].
week-won-by = { WHO($name) ->
    [me] I
   *[other] { $name }
} won the week!
week-led-by = { WHO($name) ->
    [you] You lead
    [me] I lead
   *[other] { $name } leads
} the week.
week-won-by-several = The week ends in a tie between { $names }!
week-led-by-several = The lead this week is shared between { $names }.
message-group = Play today's dice with us in { $group }.
# $points is such as "Ana: 12, Ben: 9".
message-week-points = Points this week – { $points }.
stood-in-last = The computer played { $name }'s turn.
message-follow = It is { $name }'s turn. Follow the game:
