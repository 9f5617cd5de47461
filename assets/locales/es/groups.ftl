game-of = Esta partida es de { $name }.
game-of-someone = Esta partida es de otra persona.
play-my-own = Jugar la mía
it-is-mine = Es mía

you-scored = Lograste
scored = { $name } logró
you-beat = Le ganaste a { $name } por { $score } a { $other_score }
beat-you = { $name } te ganó por { $score } a { $other_score }
beat = { $name } le ganó a { $other } por { $score } a { $other_score }
you-tied = Empataste con { $name }, { $score } a { $score }
you-lead = Vas ganando con { $score }
leads = { $name } va ganando con { $score }
share-lead = { $count } jugadores empatan en cabeza con { $score }
# "puesto 3" has no gender, and GSM-7 has no º.
ordinal = puesto { $place }
your-place = Estás en el <b>{ $place } de { $count }</b>.
can-you-beat = ¿Puedes hacerlo mejor en { $game }?
own-row = { $name } (tú)
left-out = { $count ->
    [one] Una puntuación más baja no cupo
   *[other] { $count } puntuaciones más bajas no cupieron
} en el enlace.

same-dice = Te tocan los mismos dados. Tira hasta tres veces por turno y llena una de las 13 casillas.
same-pieces = Te tocan las mismas piezas. Ponlas en el tablero: tres iguales en línea explotan y dan puntos.
play-this-day = Jugar este día
play-this-duel = Jugar este duelo
play-on = Seguir mi partida
was-that-you = ¿Fuiste tú?
finished-elsewhere = Tu partida se terminó en otro navegador, como { $name } y con <b>{ $score }</b>.
yes-that-was-me = Sí, fui yo
no-play-mine = No, jugar la mía
one-is-me = Ya estoy en la tabla
claim-about = Si jugaste en otro navegador, elige tu resultado. Este navegador lo tomará como tuyo y te reconocerá como esa persona.
that-was-me = Fui yo: { $name }, { $score }
sign-score = Firma tu puntuación
playing-under = Juegas como { $name }
change-name = Cambiar mi nombre
send-challenge = Enviar: ¡Supérame!
send-table = Enviar la tabla
send-own-score = Enviar mi puntuación
pass-it-on = Reenviar
only-my-score = Enviar solo mi puntuación
whole-table = Enviar toda la tabla
share-this-result = Compartir este resultado
show-spoilers = Mostrar spoilers
your-game = Tu partida: { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
game-by = Partida de { $name }: { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
# The two dailies differ in gender, so nothing may agree with the game.
next-daily = { $game } vuelve en { $wait }.
todays-daily = { $game } de hoy
another-duel = Otro duelo
