this-week = Esta semana
week-player = Jugador
week-points = Puntos
week-day-won = ganado
remove-player = Quitar a un jugador
remove-name = Quitar { WHO($name) ->
    [friend] al jugador sin nombre
   *[other] a { $name }
}
week-place = Estás en el <b>{ $place } de { $count }</b>.
week-days-left = { $days ->
    [0] La semana termina hoy.
    [1] La semana termina mañana.
   *[other] La semana termina el domingo, dentro de { $days } días.
}
week-rule = Cada día ganas un punto por jugar y otro por cada jugador al que superas.
week-no-winner = Esa semana no tiene campeón.
week-forgotten = Un grupo guarda los campeones de sus últimas 13 semanas, y esa semana es anterior.
week-changed = Una puntuación tardía o una corrección cambió el resultado.
last-week-won-by = ¡{ WHO($name) ->
    [you] Ganaste
   *[other] { $name } ganó
} la semana pasada!
last-week-won-by-several = ¡La semana pasada terminó en empate entre { $names }!
week-left-out = { PLURAL($count) ->
    [one] En este enlace no cupo { $count } jugador con menos puntos.
   *[other] En este enlace no cupieron { $count } jugadores con menos puntos.
}
game-and-news = { $game }: { $news }

play-missed-day = Jugar un día que te saltaste
missed-day-about = Un día que te saltaste no cuenta para tus días seguidos.
late-day-about = Los días marcados con «{ day-too-late }» son de la semana pasada y ya no cuentan en un grupo.
day-not-played = Jugar
day-begun = Seguir
day-too-late = Tarde
