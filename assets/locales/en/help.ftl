### The help page. A box or a button is named by referring to its message, as in { roll }.

## Groups

help-groups-heading = Play every day as a group
help-groups-start = On the home page, tap <b>{ start-group }</b> and send its link to your family or friends. Each of them taps it and types a name. Up to 12 can join.
help-groups-play = Each day, tap the newest link in your chat and play. Everyone gets the same dice, and one try. Then tap the gold button to send your score back.
help-groups-week = { week-rule } Whoever has most points by Sunday night is the week's champion. You can make up a missed day until then.
help-groups-phone = I have a new phone
help-groups-phone-answer = Open the group's newest link, and tap your name. The whole group is in that link, with your weeks won and your days in a row.
help-groups-child = A child has no phone
help-groups-child-answer = On the group's page, tap <b>{ more-options }</b> and then <b>{ add-guest }</b>. The child gets a turn of their own each day.
help-groups-wrong = A name or a score is wrong
help-groups-wrong-answer = On the group's page, tap <b>{ more-options }</b>. You can pick your name again, change a name, strike out a score or remove a player. Then send the link.

## One turn of Dice Five. Each step stands above a picture.

help-five-heading = { dice-five }: one turn
help-five-roll = Tap <b>{ roll }</b> to roll five dice.
help-five-keep = Tap the dice that you want to keep. Here you keep the two fives.
help-five-again = Tap <b>{ roll }</b> again to roll the others. You get up to three rolls in a turn.
help-five-score = Tap a box to score. Each box shows what it would give you. Three fives and two twos score { $points } in <b>{ box-full-house }</b>.
help-five-goal = You can use each box only once. After 13 turns they are all filled, and the highest total wins.
help-all-rules = Read all the rules

## One turn of Dice Bloom

help-bloom-heading = { dice-bloom }: one turn
help-bloom-piece = You get a piece: one die, or a pair. Tap <b>{ rotate }</b> if you want to turn a pair.
help-bloom-place = Tap an empty square. The outlined die lands there. Try to line up three of the same number.
help-bloom-pop = Three in a line pop: they leave the board, and you score. These three fives give { $points } points.
help-bloom-goal = Then you get the next piece. Score as much as you can before you run out of room or pieces. There is no hurry.

## Playing by text

help-text-heading = Playing by text
# A short link to that section.
help-text-short = By text
help-text-start = On the home page, choose to play with friends. Type the names, tap <b>{ take-first-turn }</b> and take your turn.
help-text-send = Then tap the gold button to send your friend a link, in any app that you use for messages.
help-text-reply = Your friend taps the link, takes a turn and sends a new link back. Tap it, and it is your turn again.
# Two messages in a picture of a chat: yours, and the answer.
help-chat-sent = Your turn, Ben!
help-chat-reply = Your turn, Ana!
help-text-goal = The whole game is in the link, so always tap the newest one. Nobody needs an app or an account. Two to six can play.
help-text-together = Are you all in one room? Choose <b>{ all-on-this-phone }</b>, and pass it round.
help-wrong-player = It thinks I am someone else
help-wrong-player-answer = A link cannot tell who opened it. In a game with friends, tap <b>{ players }</b> and then your name. Under a list of scores, look for <b>{ one-is-me }</b>.
help-away = A friend has stopped playing
help-away-answer = While it is their turn, tap <b>{ players }</b> and let the computer play that turn. They can play their next turn as usual.

## The rules of Dice Five

help-five-rules = { dice-five }: the rules
help-five = After any roll you may stop and score. Before the next roll you may change which dice you keep. Every turn ends with one empty box being filled, in any order.
help-upper = { box-ones } to { box-sixes }
help-upper-about = The six number boxes. Add up only the dice with that number: here, the fours.
help-three-kind-about = Three dice with the same number. Add up all five dice.
help-four-kind-about = Four dice with the same number. Add up all five dice.
help-full-house-about = Three of one number and two of another. Always the same points.
help-small-straight-about = Four numbers in a row. Always the same points.
help-large-straight-about = Five numbers in a row. Always the same points.
help-five-kind-about = Five dice with the same number. Always the same points.
help-chance-about = Any dice. Add up all five.
help-bonus = <b>{ bonus }:</b> score 63 or more in the six number boxes together, and you get 35 more. Three dice of each number are just enough.
help-nothing-fits = What if nothing fits?
help-nothing-fits-answer = Then you must score 0 in an empty box. Tap it, and tap it again to show that you are sure.
help-undo = Can I take a move back?
help-undo-answer = <b>{ undo }</b> takes back the box that you have just filled, until anyone rolls again. Against the computer it takes back its turn too. By text, do it before you send the link. The last box cannot be taken back, because it ends the game.
help-good-score = What is a good score?
help-good-score-answer = 200 is good, 250 is excellent and 300 is outstanding. A perfect player averages 255.
help-learn = How do I get better?
help-learn-answer = In a practice game, <b>{ hint }</b> shows the three best moves. Turn on <b>{ coach }</b>, and after each choice it tells you whether there was a better one, and why. After a game, the review lets you try each mistake again.
help-fixed = Are the dice fair?
help-fixed-answer = Yes, and loading the page again cannot change them. The computer rolls just as you do, and cannot see a die before it is rolled. Its levels differ only in how well they choose: <b>{ level-easy }</b> averages about 160, <b>{ level-medium }</b> 217 and <b>{ level-hard }</b> 255.

## The rules that differ between games like Dice Five

help-other-game = Coming from another dice game?
help-other-game-about = Every family has its own rules. These are the ones that { dice-five } uses.
help-joker = The joker
help-joker-answer = Five dice with the same number are a joker once <b>{ box-five-kind }</b> is filled, even with a 0. Until then they are not a full house or a straight. A joker goes in the first of these that is possible:
help-joker-own = The number box for its number, if that is empty.
help-joker-lower = Any empty box that is not a number box, for its full points.
help-joker-zero = Another number box, for 0.
help-straights = The straights
help-straights-answer = <b>{ box-small-straight }</b> is any four numbers in a row, for 30. <b>{ box-large-straight }</b> is any five, for 40. The dice may lie in any order, and a large straight also counts as a small one.
help-bonuses = The bonuses
help-bonuses-answer = The bonus for 63 in the number boxes is 35. Each joker also earns 100 extra, but only if you scored 50 in <b>{ box-five-kind }</b>.
help-not-here = What this game does not have
help-not-here-answer = There are no boxes for pairs, and nothing extra for scoring on the first roll. You cannot save a roll for a later turn.

## The rules of Dice Bloom

help-bloom-rules = { dice-bloom }: the rules
help-bloom = Put each piece on empty squares, by tapping or by dragging it. Dice never move once they are placed. Three or more of the same number in a line, across or down, pop. The round ends when a piece fits nowhere.
help-bloom-points = Three dice score their numbers added up. Each further die doubles that, so leave a gap in the middle of a long row and fill it last.
help-bloom-joker = The gold die is a <b>joker</b>: it matches any number.
help-fifty = The { daily-bloom } and duels have <b>50 pieces</b>, the same for everyone, and show you the next one. Free play has no last piece. For free play you can choose <b>{ rule-groups }</b> in <b>{ settings }</b>: then dice that touch need not be in a line.
example-row = Three in a row: <b>{ $points }</b>
example-cross = Two lines that cross count as one long one: <b>{ $points }</b>
example-column = Three in a column: <b>{ $points }</b>
example-no-row = A corner is not a line: <b>{ $points }</b>
example-group = With { rule-groups }, a corner pops: <b>{ $points }</b>
example-diagonal = A diagonal never pops: <b>{ $points }</b>
example-joker = One joker can finish two lines: <b>{ $points }</b>
example-jokers = Jokers on their own count as sixes: <b>{ $points }</b>
help-par = What is par?
help-par-answer = Par is what the computer scores with the same 50 pieces. It sees only what you see, and it is hard to beat. Afterwards you can go through its round beside yours, move by move.
help-medals = What are the medals?
help-medals-answer = With 50 pieces, bronze is for placing them all, silver for three quarters of par, and gold for reaching par. Free play has medals only with <b>{ rule-rows }</b>, for these scores:
help-bronze = Bronze
help-silver = Silver
help-gold = Gold
help-bloom-hint = Can I get a hint?
help-bloom-hint-answer = In free play, <b>{ hint }</b> shows where the computer would put the piece. It sees no more than you do.
help-length = How long is a round?
help-length-answer = Fifty pieces take about five minutes. Free play goes on until a piece fits nowhere. There is no time limit, so you can put the phone down. <b>{ end-round }</b> stops early, and you keep your points.

## Comparing scores

help-people = Comparing scores with friends
help-dailies-heading = { daily-roll } and { daily-bloom }
help-dailies = Each day everyone gets the same dice, and one try. Play, and send your score to friends. Open the links that they send back, and you see everyone's scores together. New dice come at midnight.
help-duels-heading = Duels
help-duels = You play a whole game on your own, whenever you like, and send the link. Your friend gets the same dice and tries to beat your score.
help-rivals = This browser counts your wins, losses and ties against the last 24 people you have played. A game counts once you both have a name and a score, and you have opened their link.

## Other questions

help-questions = Other questions
help-money = Does it cost money?
help-money-answer = No. There is nothing to pay or to bet, and there are no ads or tracking.
help-saved = Where are my games saved?
help-saved-answer = In their links, and in this browser's cookies, which also hold your statistics. The site itself keeps nothing. Anyone who has a link can read the names in it, change them and play.
help-two-phones = I play on a phone and a laptop
help-two-phones-answer = Tap <b>{ statistics }</b>, send <b>{ personal-link }</b> to yourself and open it on the other one. The games add up, and none counts twice. Do it both ways, as often as you like.
help-iphone = Why does my iPhone's Home Screen icon show other statistics?
help-iphone-answer = On an iPhone, an icon on the Home Screen can have cookies of its own, apart from Safari's. Links from friends do not open there. To have the same games and statistics in both, add the icon again from Safari, with “Open as Web App” turned off.
help-iphone-move = To keep the statistics of the old icon, open it first. Tap <b>{ statistics }</b>, copy <b>{ personal-link }</b>, and open it in Safari.
help-cheat = Can someone cheat?
help-cheat-answer = Nobody can change a score, and on one phone a game only moves forward. But with a private window, or with cookies blocked, a player can look at the dice and try again. Play with people you trust.
help-keys = Can I play with a keyboard?
help-keys-answer = <b>Tab</b> moves, <b>Space</b> keeps a die and <b>Enter</b> presses a button. With JavaScript, in { dice-five } <b>1</b> to <b>5</b> keep dice and <b>R</b> rolls. In { dice-bloom } the arrow keys pick a square, <b>Enter</b> places the piece and <b>R</b> turns it.
