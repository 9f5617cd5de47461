### The help page.

help-five = Roll five dice. Tap some to hold them and roll the rest, up to three rolls a turn. Then fill one empty box; grey numbers show what each would score. After 13 turns the highest total wins.
help-upper = Ones to Sixes
help-upper-points = dice of that face
help-alike = Three or Four of a kind
help-all-dice = all five dice
help-full-house = Full house: three and two
help-small-straight = Small straight: four in a row
help-large-straight = Large straight: five in a row
help-chance = Chance: any dice
help-bonus = Reach 63 in the upper boxes, Ones to Sixes, for a bonus of 35.
help-nothing-fits = What if nothing fits?
help-nothing-fits-answer = Take a 0 in any empty box. It needs a second tap. In practice, dailies and duels, Undo takes a box back until you roll again. Practice also has Hint: the three best moves, each with the final score to expect.
help-joker = Are five alike a full house?
help-joker-answer = Only as a joker: once Five of a kind is filled. A joker must go in the upper box of its face if that is empty, else in any lower box at full value, else in an upper box for 0. If Five of a kind holds 50, each joker earns 100 extra.
help-good-score = What is a good score?
help-good-score-answer = 200 is good, 250 excellent and 300 outstanding. Perfect play averages 255. A game's review splits your score into luck and skill.
help-fixed = Are the dice fixed?
help-fixed-answer = No. They are fair, and reloading cannot change them. The computer rolls its own dice exactly as you do, and cannot see a die before it is rolled. Easy averages about 160, Medium 217 and Hard 255, by choices alone.

help-bloom = Put each piece on empty cells: tap where its ringed die should land, or drag it. The round button rotates a pair. Three or more alike pop and score three times their face, doubled for each die past the third. The gold joker stands for any face. The round ends when the piece fits nowhere.
help-bloom-rules = Matches are straight rows, or connected groups if you choose so in Settings.
example-row = Three in a row: <b>{ $points }</b>
example-cross = Rows and columns that cross: <b>{ $points }</b>
example-column = Three in a column: <b>{ $points }</b>
example-no-row = An L is no straight row: <b>{ $points }</b>
example-group = But it is a connected group: <b>{ $points }</b>
example-diagonal = Diagonals never match: <b>{ $points }</b>
example-joker = One joker serves two faces: <b>{ $points }</b>
example-jokers = Jokers alone are sixes: <b>{ $points }</b>

help-people = Playing with people
help-friends = Two to six can play Dice Five. Take a turn and send the link to the next player or the whole group, or pass one phone round.
help-groups = A daily gives everyone the same dice, new at midnight; a duel gives fresh ones whenever you like. You have one attempt. Send your result, and open the ones that come back: your browser gathers them into one table.
help-wrong-player = It thinks I am someone else
help-wrong-player-answer = A link cannot tell who holds it. In a friend game tap "I'm …", and under a table of results "One of these is me".
help-saved = Where are games saved?
help-saved-answer = In their link, and in this browser's cookies, which also hold your statistics. The server keeps nothing. Whoever has a link can read its names, change them and play it.
help-cheat = Can someone cheat?
help-cheat-answer = A score cannot be edited, and on one device a game only moves forward. But a private window, or blocked cookies, lets a player peek at dice and try again. Play with people you trust.
help-money = Does it cost money?
help-money-answer = No. There is no money, betting, ads or tracking.
help-keys = Keys
help-keys-answer = <b>Tab</b> moves, <b>Space</b> holds a die and <b>Enter</b> presses a button. With JavaScript, in Dice Five <b>1</b> to <b>5</b> hold and <b>R</b> rolls. In Dice Bloom the arrow keys pick a cell, <b>Enter</b> places and <b>R</b> rotates.
