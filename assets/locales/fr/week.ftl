this-week = Cette semaine
week-player = Joueur
week-points = Points
week-day-won = gagné
remove-player = Retirer un joueur
remove-name = Retirer { WHO($name) ->
    [friend] le joueur sans nom
   *[other] { $name }
}
week-place = Tu es <b>{ $place } sur { $count }</b>.
week-days-left = { $days ->
    [0] La semaine se termine aujourd’hui.
    [1] La semaine se termine demain.
   *[other] La semaine se termine dimanche, dans { $days } jours.
}
week-rule = Chaque jour, tu gagnes un point en jouant, et un par joueur que tu bats.
week-no-winner = Cette semaine-là n’a pas de champion.
week-forgotten = Un groupe garde les champions de ses 13 dernières semaines, et celle-ci est plus ancienne.
week-changed = Un score tardif ou une correction a changé le résultat.
last-week-won-by = { WHO($name) ->
    [you] Tu as
   *[other] { $name } a
} gagné la semaine dernière !
last-week-won-by-several = La semaine dernière a fini sur une égalité entre { $names } !
week-left-out = { PLURAL($count) ->
    [one] { $count } joueur moins bien classé n’a pas tenu dans ce lien.
   *[other] { $count } joueurs moins bien classés n’ont pas tenu dans ce lien.
}
game-and-news = { $game } : { $news }

play-missed-day = Rattraper un jour manqué
missed-day-about = Un jour manqué ne compte pas dans tes jours de suite.
late-day-about = Les jours marqués « { day-too-late } » sont de la semaine dernière, et ne comptent plus dans un groupe.
day-not-played = Jouer
day-begun = Continuer
day-too-late = Passé
