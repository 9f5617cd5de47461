sentence-gap = {" "}
scores-sentence = { $scores }.
preview-five = Dice Five: tira cinco dados y llena 13 casillas. Toca para jugar, sin app ni registro.
preview-bloom = Dice Bloom: coloca dados en un tablero y junta los iguales. Toca para jugar, sin app ni registro.
preview-open = Toca para abrir, sin app ni registro.
preview-so-far = { PLURAL($points) ->
    [one] { $points } punto por ahora.
   *[other] { $points } puntos por ahora.
}

sms-ampersand = y
sms-plus = más
sms-percent = por ciento

news-scored = { WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} anotó { $points } en { $box }.
news-five-kind = ¡{ WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} sacó cinco iguales y anotó { $points }!
news-five-kind-elsewhere = { WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} sacó cinco iguales y anotó { $points } en { $box }.
news-extra = ¡{ WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} sacó otros cinco iguales: { $points } en { $box } y { $extra } extra!
news-bonus = ¡Eso da el bono de { $points }!
news-lead = ¡Ahora va ganando!
news-level = ¡Empata en el primer puesto!

title-won = { WHO($name) ->
    [you] ¡Ganaste!
    [me] ¡Gané!
    [computer] ¡Ganó la máquina!
    [friend] ¡Ganó un amigo!
    [numbered] ¡Ganó el { $name }!
   *[other] ¡Ganó { $name }!
} { $scores }
title-tie = ¡Empate! { $scores }
title-points = { $points } puntos en Dice Five
title-turn = { $game }: turno { $turn } de { $turns }
message-new = Nueva partida de Dice Five con { $others }.
message-invite = { WHO($host) ->
    [numbered] Ven a jugar a Dice Five conmigo.
   *[other] { $host } te invita a jugar a Dice Five.
}
message-rematch = ¡Aquí va la revancha de Dice Five!
message-last-game = Partida anterior – { $scores }.
message-turn = Dice Five, turno { $turn } de { $turns }.
message-you-start = { WHO($name) ->
    [numbered] Empiezas tú:
   *[other] Empiezas tú, { $name }:
}
message-your-turn = { WHO($name) ->
    [numbered] Te toca:
   *[other] Te toca, { $name }:
}
message-won = ¡{ WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} ganó en Dice Five por { PLURAL($points) ->
    [one] { $points } punto!
   *[other] { $points } puntos!
}
message-tie = ¡Dice Five terminó en empate a { $points } puntos!
message-see-result = Mira el resultado o juega otra vez:

title-bloom = { $game }: { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
}
preview-popped = { PLURAL($dice) ->
    [one] Explotó { $dice } dado
   *[other] Explotaron { $dice } dados
} en { PLURAL($moves) ->
    [one] { $moves } jugada.
   *[other] { $moves } jugadas.
}

title-one-result = { WHO($name) ->
    [you] Hiciste
    [me] Hice
   *[other] { $name } hizo
} { $score }: { $game }
title-leader = { WHO($name) ->
    [you] Vas
    [me] Voy
   *[other] { $name } va
} ganando con { $score } ({ $count } jugadores): { $game }
title-leaders = Empate a { $score } entre { $names }: { $game }
preview-place = { WHO($name) ->
    [you] Estás
    [me] Estoy
   *[other] { $name } está
} en el { $place } de { $count }, con { $score }.
preview-same-dice = Juega con los mismos dados, sin app ni registro.
preview-same-pieces = Juega con las mismas piezas, sin app ni registro.
message-my-score = { $game }: hice { $score }.
message-my-place = { $game }: hice { $score } y voy en el { $place } de { $count }.
message-their-score = { $game }: { WHO($name) ->
    [friend] un amigo
   *[other] { $name }
} hizo { $score }.
message-results = { $game }: ya van { $count } jugadores.
message-leader = { $name } va ganando con { $score }.
message-leaders = Hay empate a { $score } entre { $names }.
message-level-with = Comparto el primer puesto con { $names }.
message-runner-up = { $name } me sigue con { $score }.
message-beat-me = Juega con los mismos dados y supérame:
message-see-scores = Mira las puntuaciones o juega:
message-play-it = Juega con los mismos dados:
message-strip =
    { $squares }
    Jugué bien { $good } de { $turns } turnos.

picture-five = Cinco dados sobre una mesa verde
picture-five-game = Los dados y las puntuaciones de esta partida de Dice Five
picture-bloom = Un tablero con dados de colores
picture-scores = Las puntuaciones de los jugadores, de mayor a menor
picture-personal = Dados que pasan de un teléfono a otro

title-review = ¿Suerte o habilidad? { $scores }
title-review-alone = ¿Suerte o habilidad? { $points } puntos en Dice Five
preview-review = Cada tirada y cada decisión de esta partida, frente a lo que haría un jugador perfecto.
preview-group = Cada día todos juegan con los mismos dados. Toca para jugar, sin app ni cuenta.
title-personal = Un enlace personal de dicelink
preview-personal = Ábrelo en tu otro teléfono o navegador para añadir allí tus partidas.
week-title = { $game }, del { $first } al { $last }
week-won-by = ¡{ WHO($name) ->
    [you] Ganaste
    [me] Gané
   *[other] { $name } ganó
} la semana!
week-led-by = { WHO($name) ->
    [you] Vas
    [me] Voy
   *[other] { $name } va
} ganando la semana.
week-won-by-several = ¡La semana terminó en empate entre { $names }!
week-led-by-several = Esta semana hay empate en el primer puesto entre { $names }.
message-group = Juega con nosotros los dados de hoy en "{ $group }".
message-week-points = Puntos de esta semana – { $points }.
stood-in-last = La máquina jugó el turno { WHO($name) ->
    [numbered] del { $name }
   *[other] de { $name }
}.
message-follow = Le toca { WHO($name) ->
    [numbered] al { $name }
   *[other] a { $name }
}. Sigue la partida:
