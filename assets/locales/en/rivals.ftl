### Rivals.

rivals = Rivals
# $name, $more, $fewer
rival-behind = You lead { $name } by <b>{ $more }–{ $fewer }</b> in games won.
# $name, $more, $fewer
rival-ahead = { $name } leads you by <b>{ $more }–{ $fewer }</b> in games won.
# $name, $wins
rival-level = You and { $name } are level at <b>{ $wins }–{ $wins }</b> in games won.
rival-untied = You and { $name } have only tied so far.
rivals-about = A rival is anyone you have played against. Every daily, duel and game by text that you both finished counts here.
rivals-empty = You have no rivals yet. Play, send your score to a friend, and open the link that they send back. Your wins and losses against them will be counted here.
own-weeks-won = Weeks that you have won: <b>{ $weeks }</b>.
# $name, $weeks
rival-weeks-won = Weeks that { $name } has won: <b>{ $weeks }</b>.
take-turns = Play by text
remove-rival-about = Your wins and losses against them go back to 0, and that cannot be undone. They will be back when you next play each other.
rival-since = Counted since { $date }.
rivals-full = The list has room for { $most } rivals. Whoever you have not played for longest makes way for a new one.
see-rivals = See each rival
