rule-rows = Lignes droites
rule-groups = Groupes reliés
bloom-under = Dice Bloom, { $rule }

points = Points
moves = Coups
time = Temps
dice-popped = Dés éclatés
joker-die = joker
cell-with = { $cell }, { $die }
cell-empty = { $cell }, vide
piece-single = Pièce : { $die }.
piece-across = Pièce : { $first } et { $second }, à l’horizontale.
piece-down = Pièce : { $first } et { $second }, à la verticale.
rotate = Tourner
must-rotate = <b>Touche Tourner pour pouvoir poser la paire.</b>

where-to-tap = Touche la case où poser le dé entouré.
how-rows-pop = Aligne trois dés pareils pour marquer.
how-groups-pop = Relie trois dés pareils pour marquer.
joker-about = Le dé doré est un joker : il remplace n’importe quel chiffre.
to-beat = { $name } a marqué { $score }. Feras-tu mieux ?
match-of = { $count } dés « { $face } »
popped = { $matches } ont éclaté : <b>{ PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}</b>.
points-gained = +{ $points }

hint-shown = Le contour montre où l’ordinateur jouerait.
hint-scores = Jouer sur le contour <b>marque { $points }</b> et libère des cases.
hint-sets-up = Joue sur le contour, et <b>un { $face } de plus</b> pourra marquer.
hint-most-room = Jouer sur le contour laisse <b>le plus de place</b> aux paires.
hint-spares-gaps = Le contour <b>ne bouche aucune case</b> où un dé de plus marquerait.
hint-spoken = Conseil : { $dice }.
die-on-cell = { $die } en { $cell }
take-hint = Poser là

medal-at = { $medal ->
    [bronze] Bronze
    [silver] Argent
   *[gold] Or
} à { $score }
medal-won = { $medal ->
    [bronze] Médaille de bronze
    [silver] Médaille d’argent
   *[gold] Médaille d’or
}
medal-just-won = { $medal ->
    [bronze] Médaille de bronze !
    [silver] Médaille d’argent !
   *[gold] Médaille d’or !
}
no-medal = Pas de médaille cette fois
short-of-medal = Il t’a manqué { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} pour la médaille { $medal ->
    [bronze] de bronze
    [silver] d’argent
   *[gold] d’or
}.
best-so-far = Record { $score }
short-of-best = Tu as marqué { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} de moins que ton record, qui est de { $best }.
equals-best = Tu égales ton record.

par = <b>L’objectif est de { $score }</b> : c’est le score de l’ordinateur en { PLURAL($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, avec les mêmes pièces.
par-stuck = <b>L’objectif est de { $score }</b> : c’est le score de l’ordinateur avec les mêmes pièces. Il a manqué de place après { PLURAL($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
par-cut-off = <b>L’objectif est de { $score }</b> : c’est le score de l’ordinateur avec les mêmes pièces. Il s’arrête après { $limit } coups et cette partie en compte { $moves }, donc les deux scores ne sont pas comparables.
par-missed = Cette partie a rapporté { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} de moins.
par-equalled = Cette partie a rapporté autant.
par-beaten = Cette partie a rapporté { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} de plus.

end-round = Arrêter
end-round-question = Arrêter cette partie maintenant, avec { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} ?
one-attempt = Tu ne pourras pas la rejouer.
end-round-yes = Oui, arrêter
round-ended = Partie arrêtée
no-room = Plus de place
no-place-for = Il n’y avait pas de place pour cette pièce :
moment-long-row = { $dice } d’un coup !
