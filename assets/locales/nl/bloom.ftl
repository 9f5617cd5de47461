rule-rows = Rechte rijen
rule-groups = Verbonden groepen
bloom-under = Dice Bloom, { $rule }

points = Punten
moves = Zetten
time = Tijd
dice-popped = Stenen geplopt
joker-die = joker
cell-with = { $cell }, { $die }
cell-empty = { $cell }, leeg
piece-single = Stuk: { $die }.
piece-across = Stuk: { $first } en { $second }, naast elkaar.
piece-down = Stuk: { $first } en { $second }, onder elkaar.
rotate = Draaien
must-rotate = <b>Tik op ‘Draaien’, dan past het paar.</b>

where-to-tap = Tik op een vakje voor de steen met de ring.
how-rows-pop = Leg drie gelijke getallen op een rij om te scoren.
how-groups-pop = Leg drie gelijke getallen tegen elkaar om te scoren.
joker-about = De gouden steen is een joker: die past bij elk getal.
to-beat = { $name } scoorde { $score }. Haal jij meer?
match-of = { $count } { $face ->
    [1] enen
    [2] tweeën
    [3] drieën
    [4] vieren
    [5] vijven
   *[6] zessen
}
popped = { $matches } zijn geplopt: <b>{ PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
}</b>.
points-gained = +{ $points }

hint-shown = De omlijning toont waar de computer het stuk zou leggen.
hint-scores = De zet in de omlijning <b>scoort { $points }</b> en maakt vakjes vrij.
hint-sets-up = Leg in de omlijning, dan kan <b>nog één { $face }</b> scoren.
hint-most-room = De zet in de omlijning laat <b>de meeste ruimte</b> voor paren.
hint-spares-gaps = De omlijning <b>blokkeert geen vakje</b> waar één steen zou scoren.
hint-spoken = Hint: { $dice }.
die-on-cell = { $die } op { $cell }
take-hint = Leg neer

medal-at = { $medal ->
    [bronze] Brons
    [silver] Zilver
   *[gold] Goud
} bij { $score }
medal-won = { $medal ->
    [bronze] Bronzen medaille
    [silver] Zilveren medaille
   *[gold] Gouden medaille
}
medal-just-won = { $medal ->
    [bronze] Goed voor brons!
    [silver] Goed voor zilver!
   *[gold] Goed voor goud!
}
no-medal = Dit keer geen medaille
short-of-medal = Je kwam { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} tekort voor { $medal ->
    [bronze] brons
    [silver] zilver
   *[gold] goud
}.
best-so-far = Record { $score }
short-of-best = Je scoorde { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} minder dan je record van { $best }.
equals-best = Je evenaarde je record.

par = <b>De richtscore is { $score }</b>: dat scoort de computer in { PLURAL($moves) ->
    [one] { $moves } zet
   *[other] { $moves } zetten
} met dezelfde stukken.
par-stuck = <b>De richtscore is { $score }</b>: dat scoorde de computer met dezelfde stukken, tot hij na { PLURAL($moves) ->
    [one] { $moves } zet
   *[other] { $moves } zetten
} geen plek meer had.
par-cut-off = <b>De richtscore is { $score }</b>: dat scoort de computer met dezelfde stukken. Hij stopt na { $limit } zetten en deze ronde had er { $moves }, dus de scores zijn niet te vergelijken.
par-missed = Deze ronde leverde { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} minder op.
par-equalled = Deze ronde leverde evenveel op.
par-beaten = Deze ronde leverde { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} meer op.

end-round = Stoppen
end-round-question = Deze ronde nu stoppen, met { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
}?
one-attempt = Je kunt deze ronde niet opnieuw spelen.
end-round-yes = Ja, stoppen
round-ended = Ronde gestopt
no-room = Geen plek meer
no-place-for = Voor dit stuk was geen plek meer:
moment-long-row = { $dice } in één keer!
