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
must-rotate = <b>Dreh das Paar, dann passt es.</b>

where-to-tap = Tippe, wo der umrandete Würfel hinsoll.
how-rows-pop = Drei Gleiche in Reihe platzen.
how-groups-pop = Drei Gleiche aneinander platzen.
aim-rows = Leg drei Gleiche in eine Reihe.
aim-groups = Verbinde drei Gleiche, Form egal.
to-beat = Zu schlagen: { $name }, { $score }.
match-of = { $count } × { $face }
popped = <b>{ $matches } geplatzt: { $points }</b>.
points-gained = +{ $points }

hint-shown = Der Computer würde den markierten Zug spielen.
hint-single = Tipp: { $die } auf { $cell }.
hint-pair = Tipp: { $first } auf { $first_cell } und { $second } auf { $second_cell }.
take-hint = Legen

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
short-of-medal = { $medal ->
    [bronze] Bronze
    [silver] Silber
   *[gold] Gold
} um { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} verpasst.
best-so-far = Rekord { $score }
short-of-best = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} unter deinem Rekord von { $best }.
equals-best = Damit stellst du deinen Rekord ein.

par = <b>Richtwert { $score }</b>: So viel holt der Computer mit denselben Steinen, ebenfalls in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}.
par-stuck = <b>Richtwert { $score }</b>: Mit denselben Steinen ging dem Computer nach { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
} der Platz aus.
par-cut-off = <b>Richtwert { $score }</b>: So viel holt der Computer mit denselben Steinen. Er hört aber nach { $limit } Zügen auf, und diese Runde hatte { $moves }. Die Ergebnisse sind also nicht vergleichbar.
par-missed = Diese Runde liegt { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} darunter.
par-equalled = Diese Runde liegt gleichauf.
par-beaten = Diese Runde liegt { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} darüber.

end-round = Beenden
end-round-question = Diese Runde mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
} beenden?
one-attempt = Du hast nur einen Versuch.
end-round-yes = Ja, beenden
round-ended = Runde beendet
no-room = Kein Platz mehr
no-place-for = Der letzte Stein passte nirgends:
play-free-round = Freie Runde spielen
