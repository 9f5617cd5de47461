### What a page says beyond the state of its link.

game-dropped = The home page has no room for more games, so the oldest have left it. Their links still work, and they still count.
# Shown when a move was made on an old page: its first answer was lost, or another tab had played on.
game-was-further = That page was out of date. Here is your game as it stands now.
played-elsewhere = Your turn was played on another phone or browser, by you or by someone who has the link.
open-saved-game = Use my saved game
# $name, $turn
turn-differs = { $name }'s turn { $turn } was played twice, in different ways.
# $link, $saved
branch-endings = In this link it is <b>{ $link }</b>. In your saved game it is <b>{ $saved }</b>.
# $points, $box
points-in-box = { $points } in { $box }
turn-unfinished = not finished
prefer-link = Use this link

## Why a form is shown again

problem-senseless = That did not work, and nothing was changed. Please try again from this page.
problem-other-player = It is another player's turn.
# An emoji, or a letter of some alphabets, takes the room of several.
problem-name = That name is too long. Use { $letters } letters at most, and fewer with emoji or some alphabets.
problem-zone = That time zone is not known. Choose one from the list.
problem-too-many = A game has room for { $most } players at most. Leave someone out, or start two games.
problem-no-such-player = This game has no such player. Choose one of its { $players }.
problem-no-such-result = That score is not in this list, so nothing was changed.
problem-day = That day can no longer be played, or not yet. Choose today or one of the six days before.
problem-game-over = This game is over.
problem-not-rolled = Tap Roll first.
problem-no-rolls-left = No rolls are left. Tap a box to score.
problem-all-held = You are keeping all five dice. Tap one to roll it again, or tap a box to score.
problem-filled = { $box } is already filled. Tap an empty box.
problem-joker-upper = This joker must go in { $box }.
problem-joker-lower = This joker must go in an empty box other than the six number boxes.
problem-nothing-to-undo = It is too late to undo. That works only until the next roll.
problem-round-over = This round is over.
problem-no-fit = The piece does not fit there. Tap where there is room for it.
problem-no-claim = You have not said that anyone's score is yours, so there is nothing to undo.
problem-week = That is not a date such as 2026-12-23, so nothing was changed.
problem-not-your-box = Only the player who scored can undo it, and only until the next roll.
problem-no-stand-in = Only another player in this game can let the computer play a turn. Open Players, and tap who you are.

## Refusals, each with a page of its own

go-home = Go to the home page
refused-damaged = This link does not open
refused-damaged-why = There are two possible causes. The link may have been cut short or changed on its way: ask for it again, and open all of it. Or this site is not using the secret key that made the link: ask whoever runs it. Either way the game is not lost. The whole link will open it on a site with the right key.
refused-newer = This link is too new
refused-newer-why = It was made by a newer version of dicelink. Try again in a few minutes, or ask whoever runs this site to update it.
refused-too-long = This link is too long
refused-too-long-why = Other text has become stuck to the end of it. Ask for the link again.
refused-not-begun = That day has not begun
refused-not-begun-why = This link is for a day that is still to come. Open it again on that day.
refused-too-early = The game is not over
refused-too-early-why = The review opens once the game is finished.
refused-no-review = There is no review
refused-no-review-why = Only Dice Five, and the dailies and duels of Dice Bloom, have a review.
refused-not-found = There is no such page
refused-not-found-why = Check the address, or start from the home page.
refused-method = This page cannot be opened that way
refused-method-why = Go to the home page, and use the buttons there.
refused-cross-site = That came from another site
refused-cross-site-why = Only the buttons on this site's own pages can make a move, so nothing was changed. If you run this site and see this in normal play, set DICELINK_PUBLIC_URL to the address that players use.
refused-too-large = That was too much text
refused-too-large-why = Nothing was changed. Go back, shorten what you typed and try again.
refused-incomplete = Your tap did not get through
refused-incomplete-why = The connection was too slow or broke off. Nothing was changed, so go back and try again.
refused-internal = Something went wrong here
refused-internal-why = Your game is safe in its link. Go back and try again.
