this-week = Deze week
week-player = Speler
week-points = Punten
week-day-won = gewonnen
remove-player = Verwijder een speler
remove-name = Verwijder { WHO($name) ->
    [friend] de speler zonder naam
   *[other] { $name }
}
week-place = Je staat <b>{ $place } van de { $count }</b>.
week-days-left = { $days ->
    [0] De week eindigt vandaag.
    [1] De week eindigt morgen.
   *[other] De week eindigt zondag, over { $days } dagen.
}
week-rule = Elke dag krijg je één punt voor meedoen, en één voor elke speler die je verslaat.
week-no-winner = Die week heeft geen kampioen.
week-forgotten = Een groep bewaart de kampioenen van de laatste 13 weken, en die week is langer geleden.
week-changed = Door een late score of een correctie is de uitslag veranderd.
last-week-won-by = { WHO($name) ->
    [you] Jij hebt
   *[other] { $name } heeft
} vorige week gewonnen!
last-week-won-by-several = Vorige week hebben { $names } samen gewonnen!
week-left-out = { PLURAL($count) ->
    [one] { $count } speler met minder punten paste niet in deze link.
   *[other] { $count } spelers met minder punten pasten niet in deze link.
}
game-and-news = { $game }: { $news }

play-missed-day = Haal een gemiste dag in
missed-day-about = Een gemiste dag telt niet mee voor je dagen op rij.
late-day-about = De dagen met ‘{ day-too-late }’ zijn van vorige week en tellen in een groep niet meer mee.
day-not-played = Speel
day-begun = Verder
day-too-late = Laat
