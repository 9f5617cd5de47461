### The week.

this-week = This week
week-of = This week: { $game }
week-you-lead = You lead the week
week-leader = { $name } leads the week
week-shared = { $count } players share the lead
week-play-today = Play today's
week-player = Player
week-wins = Days won
week-day-won = won
week-empty = No results yet. Play today's, send it to your group, and open the links that come back. Results are kept in this browser's cookies.
week-about = A day is won by the best of two or more scores. This browser lists the results in the links that it has opened.
my-week = Your last seven days
my-week-about = A day that you missed can still be played once. It does not mend a streak.
# On a very narrow button, in place of a score.
day-not-played = Play
forget-player = Forget a player
forget-about = This browser drops their results. They come back only if you open a link that has them.
forget-name = Forget { $name }
