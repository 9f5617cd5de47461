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
must-rotate = <b>Draai het paar, dan past het.</b>

where-to-tap = Tik waar de omrande steen moet komen.
how-rows-pop = Drie gelijke op een rij ploppen.
how-groups-pop = Drie gelijke tegen elkaar ploppen.
aim-rows = Leg drie gelijke op een rij.
aim-groups = Verbind drie gelijke, in elke vorm.
to-beat = Te verslaan: { $name }, { $score }.
match-of = { $count } × { $face }
popped = <b>{ $matches } geplopt: { $points }</b>.
points-gained = +{ $points }

hint-shown = De computer zou de omlijnde zet doen.
hint-single = Hint: { $die } op { $cell }.
hint-pair = Hint: { $first } op { $first_cell } en { $second } op { $second_cell }.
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
short-of-medal = { $points ->
    [one] { $points } punt
   *[other] { $points } punten
} te weinig voor { $medal ->
    [bronze] brons
    [silver] zilver
   *[gold] goud
}.
best-so-far = Record { $score }
short-of-best = { $points ->
    [one] { $points } punt
   *[other] { $points } punten
} onder je record van { $best }.
equals-best = Daarmee evenaar je je record.

par = <b>De richtscore is { $score }</b>: dat haalt de computer met dezelfde stukken, ook in { $moves ->
    [one] één zet
   *[other] { $moves } zetten
}.
par-stuck = <b>De richtscore is { $score }</b>: met dezelfde stukken liep de computer na { $moves ->
    [one] één zet
   *[other] { $moves } zetten
} vast.
par-cut-off = <b>De richtscore is { $score }</b>: dat haalt de computer met dezelfde stukken. Hij stopt na { $limit } zetten en deze ronde had er { $moves }, dus de scores zijn niet te vergelijken.
par-missed = Deze ronde zit daar { $points ->
    [one] { $points } punt
   *[other] { $points } punten
} onder.
par-equalled = Deze ronde leverde precies evenveel op.
par-beaten = Deze ronde zit daar { $points ->
    [one] { $points } punt
   *[other] { $points } punten
} boven.

end-round = Stoppen
end-round-question = Deze ronde afsluiten met { $points ->
    [one] { $points } punt
   *[other] { $points } punten
}?
one-attempt = Je hebt maar één poging.
end-round-yes = Ja, stoppen
round-ended = Ronde gestopt
no-room = Geen plek meer
no-place-for = Het laatste stuk paste nergens:
play-free-round = Speel een vrije ronde
