rule-rows = Gerade Reihen
rule-groups = Verbundene Gruppen
bloom-under = Dice Bloom, { $rule }

points = Punkte
moves = Züge
time = Zeit
dice-popped = Würfel geplatzt
joker-die = Joker
cell-with = { $cell }, { $die }
cell-empty = { $cell }, leer
piece-single = Stein: { $die }.
piece-across = Stein: { $first } und { $second }, waagerecht.
piece-down = Stein: { $first } und { $second }, senkrecht.
rotate = Drehen
must-rotate = <b>Tippe auf „Drehen“, dann passt das Paar.</b>

where-to-tap = Tippe auf ein Feld für den Würfel mit Ring.
how-rows-pop = Drei gleiche Zahlen in einer Reihe bringen Punkte.
how-groups-pop = Drei gleiche Zahlen, die sich berühren, bringen Punkte.
joker-about = Der goldene Würfel ist ein Joker: Er passt zu jeder Zahl.
to-beat = { $name } hat { $score } geholt. Schaffst du mehr?
match-of = { $count } { $face ->
    [1] Einser
    [2] Zweier
    [3] Dreier
    [4] Vierer
    [5] Fünfer
   *[6] Sechser
}
popped = { $matches } sind geplatzt: <b>{ PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}</b>.
points-gained = +{ $points }

hint-shown = Der Umriss zeigt, wohin der Computer legen würde.
hint-scores = Der Zug im Umriss <b>bringt { $points }</b> und macht Felder frei.
hint-sets-up = Leg in den Umriss, dann kann <b>eine weitere { $face }</b> punkten.
hint-most-room = Der Zug im Umriss lässt <b>den meisten Platz</b> für Paare.
hint-spares-gaps = Der Umriss <b>blockiert kein Feld</b>, auf dem ein Würfel punkten würde.
hint-spoken = Tipp: { $dice }.
die-on-cell = { $die } auf { $cell }
take-hint = So legen

medal-at = { $medal ->
    [bronze] Bronze
    [silver] Silber
   *[gold] Gold
} ab { $score }
medal-won = { $medal ->
    [bronze] Bronzemedaille
    [silver] Silbermedaille
   *[gold] Goldmedaille
}
medal-just-won = { $medal ->
    [bronze] Das gibt Bronze!
    [silver] Das gibt Silber!
   *[gold] Das gibt Gold!
}
no-medal = Diesmal keine Medaille
short-of-medal = Für { $medal ->
    [bronze] Bronze
    [silver] Silber
   *[gold] Gold
} { PLURAL($points) ->
    [one] fehlte dir { $points } Punkt
   *[other] fehlten dir { $points } Punkte
}.
best-so-far = Rekord { $score }
short-of-best = Du hast { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} weniger als bei deinem Rekord von { $best }.
equals-best = Du hast deinen Rekord eingestellt.

par = <b>Der Richtwert ist { $score }</b>: So viel holt der Computer mit denselben Steinen in { PLURAL($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
par-stuck = <b>Der Richtwert ist { $score }</b>: So viel holte der Computer mit denselben Steinen, bis er nach { PLURAL($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} keinen Platz mehr hatte.
par-cut-off = <b>Der Richtwert ist { $score }</b>: So viel holt der Computer mit denselben Steinen. Er hört nach { $limit } Zügen auf, und diese Runde hatte { $moves }. Die Ergebnisse sind also nicht vergleichbar.
par-missed = Diese Runde brachte { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} weniger.
par-equalled = Diese Runde brachte genauso viel.
par-beaten = Diese Runde brachte { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} mehr.

end-round = Beenden
end-round-question = Diese Runde jetzt mit { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
} beenden?
one-attempt = Du kannst sie nicht noch mal spielen.
end-round-yes = Ja, beenden
round-ended = Runde beendet
no-room = Kein Platz mehr
no-place-for = Für diesen Stein war kein Platz mehr:
moment-long-row = { $dice } auf einmal!
