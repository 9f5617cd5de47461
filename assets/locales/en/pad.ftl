## A score pad for real dice

pad = Score pad
pad-start = Keep score with real dice
pad-in-short = A score pad for Dice Five, for one to six round a table.
pad-about = Roll your own five dice, and enter them here. The pad adds everything up. One to six can play.
pad-enter-dice = Roll, then enter your five dice.
pad-pick-box = Tap a box to score.
pad-ask-zero = That scores <b>0</b>. Tap it again if you are sure.
# The label of a text field.
pad-dice-field = Your dice, such as 35512
# The button beside that field. It shows what each box would give.
pad-show = Show
# The answers are the buttons 2, 1 and 0.
pad-rolls-question = How many rolls do you have left?
# A small button.
pad-correct = Correct
pad-correct-heading = Correct a box
pad-correct-about = Tap a player, then the box that is wrong. It is emptied, and that turn is entered again.
problem-not-five-dice = Those are not five dice. Enter five numbers from 1 to 6, such as 35512.
problem-empty-box = There is no filled box to empty, so nothing was changed.
pad-take-out = Take out the last die
