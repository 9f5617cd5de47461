### Dailies and duels, in which several people play the same dice and compare scores. A player who has
### given no name is a [friend].

## Someone else's game under way

game-of = This is { $name }'s game.
game-of-someone = Someone has already begun this game.
play-my-own = Start my own game
it-is-mine = This is my game

## Who leads

# The score follows in large figures.
scored = { WHO($name) ->
    [you] You scored
   *[other] { $name } scored
}
# $name, $score, $other_score
you-beat = You beat { WHO($name) ->
    [friend] your friend
   *[other] { $name }
}, { $score } to { $other_score }
# $name, $score, $other_score
beat-you = { WHO($name) ->
    [friend] Your friend
   *[other] { $name }
} beat you, { $score } to { $other_score }
# $name, $other, $score, $other_score
beat = { $name } beat { WHO($other) ->
    [friend] a friend
   *[other] { $other }
}, { $score } to { $other_score }
# $name, $score
you-tied = You and { WHO($name) ->
    [friend] your friend
   *[other] { $name }
} both scored { $score }
# $name, $score
leads = { WHO($name) ->
    [you] You lead
   *[other] { $name } leads
} with { $score }
# $count, $score
share-lead = { $count } players share the lead with { $score }
ordinal = { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
# $place, $count
your-place = You are <b>{ $place } of { $count }</b>.
can-you-beat = Can you beat that at { $game }?
# Beside the score of whoever gave away the fewest points.
row-played-best = played best
own-row = { $name } (you)
left-out = { PLURAL($count) ->
    [one] { $count } lower score did not fit in this link.
   *[other] { $count } lower scores did not fit in this link.
}

## What to do next

same-dice = You play on your own, with the same dice. There are 13 turns: roll up to three times, then pick a box. It takes about five minutes.
same-pieces = You play on your own, with the same pieces. Place them on a board. Line up three dice with the same number, and they pop for points.
play-same-dice = Play the same dice
play-on = Continue my game
was-that-you = Was that you?
# $name, $score
finished-elsewhere = Your game was finished on another phone or browser, { WHO($name) ->
    [friend] with a score of <b>{ $score }</b>.
   *[other] where { $name } scored <b>{ $score }</b>.
}
yes-that-was-me = Yes, that was me
no-play-mine = No, start my own game
one-is-me = I already played somewhere else
claim-about = If you played on another phone or browser, tap your score.
# The label of the name field above Send.
sign-score = Your name, so friends know who scored
# Under the button that accepts a challenge. A tap lets the player change the name.
playing-under = Playing as { $name }. Change the name?
change-name = Change my name
# "Beat my score" is the name of the link that challenges a friend to one's daily.
beat-my-score = Beat my score
send-beat-my-score = Send “{ beat-my-score }” to a friend
send-challenge = Send my score to a friend
# The answer to a duel.
send-score-to = { WHO($name) ->
    [friend] Send my score to my friend
   *[other] Send my score to { $name }
}
send-scores = Send everyone's scores
send-own-score = Send only my score
pass-it-on = Send this to a friend
show-spoilers = Show the game (gives the dice away)
# A link to the viewer's own finished game.
see-own-game = See my game
# $name, $score
game-by = { WHO($name) ->
    [you] Your game
    [friend] Your friend's game
   *[other] { $name }'s game
}: { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}
# $game, $wait
next-daily = The next { $game } starts in { $wait }.
todays-daily = Play today's { $game }
another-duel = Start another duel
# $name, $score
claim-row = { $name } scored <b>{ $score }</b> in this game.
claim-result = If that was you, it will show as your score here, and you will not play these dice again. You can undo this.
claim-game = If that was you, you will go on with that game here. You can undo this.
claim-replaces = It will show in place of the { $score } that you scored here.
no-not-me = No, that was not me
claimed = This game is now yours.
unclaim = Undo: that was not me
name-nudge = Another player has no name either. Add yours, so that friends can tell you apart.
