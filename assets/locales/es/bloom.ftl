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
must-rotate = <b>Gira la pareja para que quepa.</b>

where-to-tap = Toca dónde va el dado marcado.
how-rows-pop = Tres iguales en línea explotan.
how-groups-pop = Tres iguales unidos explotan.
aim-rows = Alinea tres iguales.
aim-groups = Une tres iguales, en cualquier forma.
to-beat = Por superar: { $name }, { $score }.
match-of = { $count } × { $face }
popped = <b>Explotan { $matches }: { $points }</b>.
points-gained = +{ $points }

hint-shown = La máquina haría la jugada señalada.
hint-single = Pista: { $die } en { $cell }.
hint-pair = Pista: { $first } en { $first_cell } y { $second } en { $second_cell }.
take-hint = Jugarla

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
short-of-medal = A { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} { $medal ->
    [bronze] del bronce
    [silver] de la plata
   *[gold] del oro
}.
best-so-far = Récord { $score }
short-of-best = A { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} de tu récord de { $best }.
equals-best = Igualaste tu récord.

# Par is "referencia": "par" would be read as a pair of dice.
par = <b>La referencia es { $score }</b>: lo que logra la máquina con las mismas piezas, también en { $moves ->
    [one] una sola jugada
   *[other] { $moves } jugadas
}.
par-stuck = <b>La referencia es { $score }</b>: con las mismas piezas, la máquina se quedó sin espacio tras { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
par-cut-off = <b>La referencia es { $score }</b>: lo que logra la máquina con las mismas piezas. Se detiene a las { $limit } jugadas y esta ronda tuvo { $moves }, así que no se pueden comparar.
par-missed = Esta ronda quedó { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} por debajo.
par-equalled = Esta ronda la igualó.
par-beaten = Esta ronda la superó por { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}.

end-round = Terminar
end-round-question = ¿Terminar la ronda y quedarte con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}?
one-attempt = Solo tienes un intento.
end-round-yes = Sí, terminar
round-ended = Ronda terminada
no-room = No queda espacio
no-place-for = La última pieza no cupo:
play-free-round = Jugar una ronda libre
