rule-rows = Líneas rectas
rule-groups = Grupos unidos
bloom-under = Dice Bloom, { $rule }

points = Puntos
moves = Jugadas
time = Tiempo
dice-popped = Dados explotados
joker-die = comodín
cell-with = { $cell }, { $die }
cell-empty = { $cell }, vacía
piece-single = Pieza: { $die }.
piece-across = Pieza: { $first } y { $second }, en horizontal.
piece-down = Pieza: { $first } y { $second }, en vertical.
rotate = Girar
must-rotate = <b>Toca Girar para que quepa la pareja.</b>

where-to-tap = Toca la casilla donde va el dado del aro.
how-rows-pop = Alinea tres dados iguales para sumar puntos.
how-groups-pop = Junta tres dados iguales para sumar puntos.
joker-about = El dado dorado es un comodín: vale por cualquier número.
to-beat = { $name } hizo { $score }. ¿Puedes hacer más?
match-of = { $count } { $face ->
    [1] unos
    [2] doses
    [3] treses
    [4] cuatros
    [5] cincos
   *[6] seises
}
popped = Explotaron { $matches } y dieron <b>{ PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
}</b>.
points-gained = +{ $points }

hint-shown = El recuadro marca dónde jugaría la máquina.
hint-scores = Jugar en el recuadro <b>suma { $points }</b> y libera casillas.
hint-sets-up = Juega en el recuadro, y <b>un { $face } más</b> podrá dar puntos.
hint-most-room = Jugar en el recuadro deja <b>más sitio</b> para las parejas.
hint-spares-gaps = El recuadro <b>no tapa ninguna casilla</b> donde otro dado daría puntos.
hint-spoken = Pista: { $dice }.
die-on-cell = { $die } en { $cell }
take-hint = Jugar ahí

medal-at = { $medal ->
    [bronze] Bronce
    [silver] Plata
   *[gold] Oro
} con { $score }
medal-won = { $medal ->
    [bronze] Medalla de bronce
    [silver] Medalla de plata
   *[gold] Medalla de oro
}
medal-just-won = { $medal ->
    [bronze] ¡El bronce es tuyo!
    [silver] ¡La plata es tuya!
   *[gold] ¡El oro es tuyo!
}
no-medal = Esta vez no hay medalla
short-of-medal = { PLURAL($points) ->
    [one] Te faltó { $points } punto
   *[other] Te faltaron { $points } puntos
} para { $medal ->
    [bronze] el bronce
    [silver] la plata
   *[gold] el oro
}.
best-so-far = Récord { $score }
short-of-best = Hiciste { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
} menos que tu récord, de { $best }.
equals-best = Igualaste tu récord.

# Par is "referencia": "par" would be read as a pair of dice.
par = <b>La referencia es { $score }</b>: lo que hace la máquina en { PLURAL($moves) ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
} con las mismas piezas.
par-stuck = <b>La referencia es { $score }</b>: lo que hizo la máquina con las mismas piezas, hasta quedarse sin espacio tras { PLURAL($moves) ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
par-cut-off = <b>La referencia es { $score }</b>: lo que hace la máquina con las mismas piezas. Se detiene a las { $limit } jugadas y esta ronda tuvo { $moves }, así que las dos puntuaciones no se pueden comparar.
par-missed = Esta ronda sumó { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
} menos.
par-equalled = Esta ronda sumó lo mismo.
par-beaten = Esta ronda sumó { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
} más.

end-round = Terminar
end-round-question = ¿Terminar la ronda ahora, con { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
}?
one-attempt = No podrás volver a jugarla.
end-round-yes = Sí, terminar
round-ended = Ronda terminada
no-room = No queda espacio
no-place-for = No había espacio para esta pieza:
moment-long-row = ¡{ $dice } de golpe!
