### A group's week, and the days that a player has missed.

this-week = This week
week-player = Player
week-points = Points
# For screen readers, after the best score of a day.
week-day-won = won
remove-player = Remove a player
remove-name = Remove { WHO($name) ->
    [friend] the player with no name
   *[other] { $name }
}
# $place, $count
week-place = You are <b>{ $place } of { $count }</b>.
week-days-left = { $days ->
    [0] The week ends today.
    [1] The week ends tomorrow.
   *[other] The week ends on Sunday, in { $days } days.
}
week-rule = Each day you get one point for playing, and one for each player you beat.
week-no-winner = That week has no champion.
week-forgotten = A group keeps the champions of its last 13 weeks, and that week is older.
week-changed = A late score or a correction has changed the result.
# The name may be [you] or a [friend].
last-week-won-by = { $name } won last week!
last-week-won-by-several = Last week ended in a tie between { $names }!
week-left-out = { PLURAL($count) ->
    [one] { $count } player with fewer points did not fit in this link.
   *[other] { $count } players with fewer points did not fit in this link.
}
# $game, $news
game-and-news = { $game }: { $news }

play-missed-day = Play a day that you missed
missed-day-about = A missed day does not add to your days in a row.
# "Late" is what day-too-late says.
late-day-about = The days marked “{ day-too-late }” are from last week, and no longer count in a group.
# These three stand on a very narrow button, in place of a score.
day-not-played = Play
day-begun = Continue
day-too-late = Late
