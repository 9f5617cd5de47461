### Dice Five.

box-ones = Ones
box-twos = Twos
box-threes = Threes
box-fours = Fours
box-fives = Fives
box-sixes = Sixes
box-three-kind = Three of a kind
box-four-kind = Four of a kind
box-full-house = Full house
box-small-straight = Small straight
box-large-straight = Large straight
box-five-kind = Five of a kind
box-chance = Chance
box-heading = Box
bonus = Bonus
# $points, $goal
# In small print under "Bonus": the upper boxes earn 35 once they add up to 63.
bonus-terms = { $goal } earns { $points }
extra = Extra
total = Total

level-easy = Easy
level-medium = Medium
level-hard = Hard

five-practice = Dice Five practice
five-with-friend = Dice Five with a friend
five-with-friends = Dice Five with friends
five-against-computer = Dice Five against the computer ({ $level })

## Playing a turn

turn = Turn
roll = Roll
rolls-left = { $rolls } left
die-number = Die { $number }:
# A tag on a die, with room for about eight letters.
held = HELD
undo = Undo
hint = Hint
tap-again = Tap again
ask-zero = That scores <b>0 in { $box }</b>. Tap it again if you are sure.
# $faces, $rolls
rolled = Rolled { $faces }. { PLURAL($rolls) ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
} left.
keep-or-score = Tap dice to keep them and roll again, or tap a box to score.
must-pick = No rolls are left. Tap a box to score.
nothing-fits = No box fits these dice. Tap one that shows 0 to give it up.
five-alike = <b>Five of a kind!</b>
# Five alike are a joker once the box for five of a kind is filled. One of these two is followed by one of
# the next three, and both must fit two short lines.
joker = <b>Five alike, with their box filled, are a joker.</b>
joker-with-extra = <b>Five alike again: a joker, and 100 extra!</b>
joker-own-box = It must go in { $box }.
joker-lower-box = It also counts as a full house or a straight.
joker-zero = No box that is left fits it, so it scores 0.
how-to-begin = Tap Roll. You get up to three rolls, then score in one box.
best-moves = The best moves
# In small print beside a move that a hint does not advise. The points have a decimal.
hint-worse = gives away { $points }
hint-as-good = just as good
# The dice to keep are drawn after it.
keep = Keep
roll-all = Roll all five

## The coach of practice games

# A switch on a small button: one short word.
coach = Coach
# The state of that switch.
coach-is-on = (on)
coach-is-off = (off)

## Turns that were played

# $name, $points, $box
turn-scored = { WHO($name) ->
    [you] You
    [computer] The computer
   *[other] { $name }
} scored <b>{ $points } in { $box }</b>.
won-extra = That earns 100 extra points!
won-bonus = That earns the bonus of 35!
# A small button that shows again the turns just played by the others.
last-turn = Replay
turn-by-rolls = The turn, roll by roll
kept = Kept { $faces }.
kept-none = Kept none.

## Friends. A player with no name is [numbered], such as "Player 2".

your-turn = { WHO($name) ->
    [numbered] It is your turn.
   *[other] Your turn, { $name }.
}
turn-of = It is { $name }'s turn.
# To a visitor, who may be that player.
turn-of-anyone = It is { $name }'s turn. If that is you, tap Roll.
roll-to-play-as = Tap Roll to play as { $name }.
# The name is shown large, on a line of its own.
pass-phone = Pass the phone to <b>{ $name }</b>
# The player after the one to move.
next-player = { $name } plays next.
# $turn, $turns
turn-number = Turn { $turn } of { $turns }.
whole-sheet = Show everyone's boxes
latest-turns = The latest turns
# The heading of the page from which a turn is sent.
over-to = { WHO($name) ->
    [numbered] Now it is your friend's turn
   *[other] Now it is { $name }'s turn
}
take-my-turn = Take my turn
players = Players
i-am-name = I am { $name }
which-player = Is that wrong? Tap who you are.
# To someone who has neither played nor said that they are watching.
who-are-you = Which player are you?
playing-as = You are playing as { $name }.
playing-as-all = Everyone is playing on this phone.
watching = You are only watching.
only-watch = I am only watching
name-of = A new name for { $name }
play-together = All play on this phone
play-apart = Each play on our own phone
send-turn-on = Send the link to someone else
send-to = { WHO($name) ->
    [numbered] Send to your friend
   *[other] Send to { $name }
}
send-reminder = { WHO($name) ->
    [numbered] Remind your friend
   *[other] Remind { $name }
}
send-game = Send this game
send-result = Send the result
send = Send
rematch = Play a rematch
is-rematch = This is a rematch.
# $scores is such as "Ana: 212, Ben: 190".
last-game = Last game – <b>{ $scores }</b>.
# $name, $wins, $losses
series-lead = { $name } leads { $wins }–{ $losses } in games won.
series-level = You have each won { PLURAL($wins) ->
    [one] { $wins } game
   *[other] { $wins } games
}.
# $wins is such as "Ana: 2, Ben: 1".
series-wins = Games won – { $wins }.

## Results

# The name may be anyone.
wins = { WHO($name) ->
    [you] You win!
    [computer] The computer wins
   *[other] { $name } wins!
}
a-tie = It is a tie!
final-score = Final score
band-outstanding = Outstanding!
band-outstanding-why = Even a perfect player seldom reaches 300.
band-excellent = Excellent!
band-excellent-why = A perfect player averages 255, so you are right up there.
band-good = Good game!
band-good-why = Anything over 200 is good. A perfect player averages 255.
band-modest = Game finished
band-modest-why = A good score starts at 200. Reach 63 in the six number boxes to earn a bonus of 35.
bonus-won = You earned the bonus of { $points }
bonus-missed = You missed the bonus by { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}
extra-won = { $points } extra for five alike
play-practice = Practise Dice Five
invited-by = { WHO($name) ->
    [numbered] <b>A friend</b>
   *[other] <b>{ $name }</b>
} invited you to Dice Five.
newcomers-turn = { WHO($name) ->
    [numbered] Tap Roll to take one turn, then send the link on.
   *[other] Tap Roll to take one turn as { $name }, then send the link on.
}
take-back-turn = Undo the turn that I played as { $name } by mistake
undo-box = Wrong box? Undo
have-sent = I have sent it
link-comes-back = When it is your turn again, a friend will send you a new link.
stand-in-offer = Is { $name } away? Let the computer play
stand-in-question = The computer will play this one turn for { $name }. Everyone will see that it did, and it cannot be undone. { $name } can play the next turn as usual.
stand-in-yes = Yes, let the computer play it
moment-joker = Joker!
moment-lead = { WHO($name) ->
    [you] You take the lead!
   *[other] { $name } takes the lead!
}
