### Settings and statistics.

settings-saved = Your settings are saved.
settings-not-kept = This browser blocks cookies, so it cannot keep settings. Every game still works.
setting-rule = What scores in Dice Bloom free play
setting-time = Show a clock in Dice Bloom
setting-sound = Sound (needs JavaScript)
setting-theme = Colours
theme-system = Automatic
theme-light = Light
theme-dark = Dark
setting-name = Your name, as friends see it
setting-zone = Time zone (the daily games change at midnight there)
# The zone that the browser reported, or else the host's, such as Europe/Paris.
zone-automatic = Automatic ({ $zone })
# Heads the zones in which the clocks now show this time, such as 14:30.
zones-at = Where it is now { $time }
language-of-browser = Automatic
setting-rule-about = Dailies and duels always use Straight rows.
move-or-erase = Back up or erase my statistics

switch-question = Start a new round?
# $current, $wanted
switch-about = Your round uses { $current }, and a round cannot change its rule. You can start a new one with { $wanted }. The old one will stay on the home page.
switch-about-deal = Dailies and duels always use Straight rows, so that everyone plays the same game. You can start free play with { $wanted } now.
switch-yes = Yes, start a new round
switch-no = No, go on with my round

skill = Your skill at Dice Five
skill-unknown = Finish a daily, a duel, or a game against a friend or the computer to see your level.
skill-about = A score is mostly luck. Skill is measured by the points that your choices give away, compared with a perfect player, so lower is better. Practice games do not count, because they have hints.
skill-master = Master
skill-expert = Expert
skill-strong = Strong player
skill-steady = Steady player
skill-learning = Still learning
# $points, $games
# $points has a decimal.
skill-average = { PLURAL($games) ->
    [one] In your last game you gave away <b>{ $points }</b> points.
   *[other] In your last { $games } games you gave away <b>{ $points }</b> points a game.
}
trend-better = You are getting better: before that it was { $points }.
trend-steady = That is about the same as before.
trend-worse = Before that it was { $points }. The review after each game shows where the points went.
skill-spoken = Points given away in each game, oldest first: { $points }
own-luck = Your luck
computers-luck = The computer's luck
# $points, $games
# $points has a sign and a decimal.
luck-per-game = { PLURAL($games) ->
    [one] <b>{ $points }</b> points in one game.
   *[other] <b>{ $points }</b> points a game over { $games } games.
}
luck-ordinary = That is ordinary for fair dice.
luck-uncommon = Fair dice give luck like that to about one player in 20.
luck-rare = Fair dice give luck like that to about one player in 100.

games = Games
best-score = Best
average = Average
recent-scores = Recent scores
recent-scores-spoken = Recent scores, oldest first: { $scores }
thousands = { $thousands }k
days-in-a-row = Days in a row
longest-streak = Most days in a row
against = Against
won = Won
lost = Lost
tied = Tied
friends = Friends

erase = Erase my statistics
erase-about = This erases your statistics, days in a row, rivals, name and settings, and removes your groups from this browser. It cannot be undone. Your saved games stay.
erase-yes = Yes, erase them
erased = Your statistics and settings are erased.

## The personal link, which joins a player's browsers and backs them up

personal-link = Your personal link
personal-link-about = Your games are counted only in this browser. Send this link to yourself: it is your backup, and it adds them to your other phones and browsers, up to four in all.
send-to-myself = Send it to myself
message-personal = My personal dicelink link. Open it on my other phone or browser to add my games there:
milestone = <b>{ $days } days in a row!</b> Your personal link keeps them safe if you lose this phone.
personal-question = Add these games to this browser?
personal-owner = This is { $name }'s personal link.
# $name, $own
personal-other-owner = This is <b>{ $name }'s</b> personal link, and here you play as { $own }. Add it only if both are you.
# $more, $all
adds-games = { PLURAL($more) ->
    [one] { $more } more game
   *[other] { $more } more games
}, { $all } in all
adds-rivals = { PLURAL($count) ->
    [one] { $count } more rival
   *[other] { $count } more rivals
}
adds-groups = { PLURAL($count) ->
    [one] Your name in { $count } group
   *[other] Your name in { $count } groups
}
adds-nothing = This browser already has every game that is in the link.
personal-takes-nothing = Nothing here is replaced, and no game is counted twice.
personal-yes = Yes, add them
personal-no = No, go to the home page
personal-added = Added. To give your other browser these games too, open this browser's personal link there.
personal-not-kept = This browser blocks cookies, so it cannot keep statistics. They are still in the link.
