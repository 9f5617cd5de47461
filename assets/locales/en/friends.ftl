### Corrections and stand-ins in a friend game.

# $by, $name, $turn
# In these three, $by may be "A friend".
turn-taken-back = { $by } played { $name }'s turn { $turn } by mistake, and has taken it back.
# $by, $turn
box-taken-back = { $by } undid the box scored in turn { $turn }.
# It follows turn-differs.
branch-chosen = { $by } chose which one counts.
turn-came-back = You had rolled these dice before, so the turn is back as you played it.
own-turn-stands = Someone else played your turn too, and has taken theirs back. Yours still counts, so send it again.
# $scored, $turns
# $scored is such as "25 in Full house".
with-later-turns = { $scored }, then { PLURAL($turns) ->
    [one] { $turns } more turn
   *[other] { $turns } more turns
}
which-branch = Which game should go on, for everyone?
# $name, $turns
stood-in-count = The computer has played { $turns } of { $name }'s turns.
not-compared = The computer played some turns for someone, so nobody is named the best player.
# A button, above that game's names and scores.
next-game = Next game waiting for you
# $player, $start
# Such as: Player 4 (“Bartholome…”). The reason that the name is refused follows.
about-name = { $player } (“{ $start }…”):
