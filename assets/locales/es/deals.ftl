game-of = Esta partida es de { WHO($name) ->
    [friend] un amigo
   *[other] { $name }
}.
game-of-someone = Alguien ya empezó esta partida.
play-my-own = Empezar mi propia partida
it-is-mine = Esta partida es mía

scored = { WHO($name) ->
    [you] Hiciste
   *[other] { $name } hizo
}
you-beat = Le ganaste a { WHO($name) ->
    [friend] tu amigo
   *[other] { $name }
} por { $score } a { $other_score }
beat-you = { WHO($name) ->
    [friend] Tu amigo
   *[other] { $name }
} te ganó por { $score } a { $other_score }
beat = { $name } le ganó a { WHO($other) ->
    [friend] un amigo
   *[other] { $other }
} por { $score } a { $other_score }
you-tied = Empataste a { $score } con { WHO($name) ->
    [friend] tu amigo
   *[other] { $name }
}
leads = { WHO($name) ->
    [you] Vas
   *[other] { $name } va
} ganando con { $score }
share-lead = { $count } jugadores comparten el primer puesto con { $score }
# "puesto 3" needs no gender, as "3.º" and "3.ª" would.
ordinal = puesto { $place }
your-place = Estás en el <b>{ $place } de { $count }</b>.
can-you-beat = ¿Puedes hacer más en { $game }?
row-played-best = jugó mejor
own-row = { $name } (tú)
left-out = { PLURAL($count) ->
    [one] En este enlace no cupo { $count } puntuación más baja.
   *[other] En este enlace no cupieron { $count } puntuaciones más bajas.
}

same-dice = Juegas por tu cuenta, con los mismos dados. Son 13 turnos, y en cada uno tienes tres tiradas para anotar en una casilla. Dura unos cinco minutos.
same-pieces = Juegas por tu cuenta, con las mismas piezas. Colócalas en un tablero. Si alineas tres dados con el mismo número, explotan y dan puntos.
play-same-dice = Jugar con los mismos dados
play-on = Seguir mi partida
was-that-you = ¿Fuiste tú?
finished-elsewhere = Tu partida se terminó en otro teléfono o navegador, { WHO($name) ->
    [friend] con una puntuación de <b>{ $score }</b>.
   *[other] donde { $name } hizo <b>{ $score }</b>.
}
yes-that-was-me = Sí, fui yo
no-play-mine = No, empezar mi propia partida
one-is-me = Ya jugué en otro lugar
claim-about = Si jugaste en otro teléfono o navegador, toca tu puntuación.
sign-score = Tu nombre, para que sepan quién jugó
playing-under = Juegas como { $name }. ¿Cambiar el nombre?
change-name = Cambiar mi nombre
beat-my-score = Supera mis puntos
send-beat-my-score = Enviar «{ beat-my-score }» a un amigo
send-challenge = Enviar mis puntos a un amigo
send-score-to = { WHO($name) ->
    [friend] Enviar mis puntos a mi amigo
   *[other] Enviar mis puntos a { $name }
}
send-scores = Enviar los puntos de todos
send-own-score = Enviar solo mis puntos
pass-it-on = Enviar esto a un amigo
show-spoilers = Ver la partida (revela los dados)
see-own-game = Ver mi partida
game-by = { WHO($name) ->
    [you] Tu partida
    [friend] Partida de tu amigo
   *[other] Partida de { $name }
}: { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } puntos
}
# The two dailies differ in gender, so nothing may agree with the game.
next-daily = { $game } vuelve en { $wait }.
todays-daily = Jugar { $game } de hoy
another-duel = Empezar otro duelo
claim-row = { $name } hizo <b>{ $score }</b> en esta partida.
claim-result = Si fuiste tú, aparecerá aquí como tu puntuación y no volverás a jugar con estos dados. Puedes deshacerlo.
claim-game = Si fuiste tú, seguirás aquí con esa partida. Puedes deshacerlo.
claim-replaces = Aparecerá en lugar de la puntuación de { $score } que hiciste aquí.
no-not-me = No, no fui yo
claimed = Esta partida ahora es tuya.
unclaim = Deshacer: no fui yo
name-nudge = Hay otro jugador sin nombre. Pon el tuyo para que tus amigos sepan quién es quién.
