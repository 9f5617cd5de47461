### Settings and statistics.

settings-saved = Saved in this browser's cookies.
settings-not-kept = This browser blocks cookies, so it cannot keep settings. Every game still works.
setting-rule = Dice Bloom matches
setting-time = Show time in Dice Bloom
setting-sound = Sound (needs JavaScript)
setting-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
setting-name = Your name (for challenges and friends)
setting-zone = Time zone (a new daily starts at its midnight)
move-or-erase = Move or erase

switch-question = Start a fresh round?
# $current, $wanted
switch-about = Your round is played under { $current }, and a round keeps its rule. Switching to { $wanted } opens a fresh one; the old round stays on the home page. Your other settings are saved.
switch-yes = Switch and start fresh
switch-no = Keep my round

games = Games
best-score = Best
average = Average
recent-scores = Recent scores
recent-scores-spoken = Recent scores, oldest first: { $scores }
thousands = { $thousands }k
days-in-a-row = Days in a row
longest-streak = Longest streak
against = Against
won = Won
lost = Lost
tied = Tied
friends = Friends

kept-here = Kept on this device
kept-here-about = Statistics and settings live in this browser's cookies, and nowhere else.
move-phone = Move to a new phone
move-phone-about = Open this link there. It asks before it replaces anything. Games under way move by their own links.
send-to-new-phone = Send to my new phone
message-transfer = Open this on the new phone to bring your dicelink statistics along:
erase = Erase
erase-about = This erases your statistics, streaks, name and settings, and the results that you have seen, for good. Saved games stay.
erase-yes = Yes, erase them

new-phone = A new phone
transfer-question = Move statistics here?
transfer-about = This link carries statistics and settings. They will replace the ones on this device.
transfer-about-named = This link carries the statistics and settings of { $name }. They will replace the ones on this device.
games-in-link = Games in the link
games-here = Games on this device
transfer-yes = Yes, use these
transfer-no = No, keep mine
