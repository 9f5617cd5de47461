this-week = Diese Woche
week-player = Spieler
week-points = Punkte
week-day-won = gewonnen
remove-player = Spieler entfernen
remove-name = { WHO($name) ->
    [friend] Spieler ohne Namen
   *[other] { $name }
} entfernen
week-place = Du bist auf <b>{ $place } von { $count }</b>.
week-days-left = { $days ->
    [0] Die Woche endet heute.
    [1] Die Woche endet morgen.
   *[other] Die Woche endet am Sonntag, in { $days } Tagen.
}
week-rule = Jeden Tag bekommst du einen Punkt fürs Mitspielen und einen für jeden Spieler, den du schlägst.
week-no-winner = In der Woche gab es keinen Sieger.
week-forgotten = Eine Gruppe merkt sich die Sieger ihrer letzten 13 Wochen, und die gesuchte ist länger her.
week-changed = Ein spätes Ergebnis oder eine Korrektur hat den Ausgang geändert.
last-week-won-by = { WHO($name) ->
    [you] Du hast
   *[other] { $name } hat
} letzte Woche gewonnen!
last-week-won-by-several = Geteilter Sieg in der letzten Woche: { $names }!
week-left-out = { PLURAL($count) ->
    [one] { $count } Spieler mit weniger Punkten passte nicht in diesen Link.
   *[other] { $count } Spieler mit weniger Punkten passten nicht in diesen Link.
}
game-and-news = { $game }: { $news }

play-missed-day = Verpassten Tag nachholen
missed-day-about = Ein verpasster Tag zählt nicht für deine Tage in Folge.
late-day-about = Die Tage mit „{ day-too-late }“ sind aus der letzten Woche und zählen in einer Gruppe nicht mehr.
day-not-played = Los
day-begun = Weiter
day-too-late = Spät
