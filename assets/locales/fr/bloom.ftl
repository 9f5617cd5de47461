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
must-rotate = <b>Tourne la paire pour la poser.</b>

where-to-tap = Touche la case où poser le dé cerclé.
how-rows-pop = Alignés, trois dés pareils éclatent.
how-groups-pop = Reliés, trois dés pareils éclatent.
aim-rows = Aligne trois dés pareils.
aim-groups = Relie trois dés pareils, alignés ou non.
to-beat = À battre : { $name }, { $score }.
match-of = { $count } × { $face }
popped = <b>{ $matches } éclatés : { $points }</b>.
points-gained = +{ $points }

hint-shown = L’ordinateur jouerait le coup indiqué.
hint-single = Conseil : { $die } en { $cell }.
hint-pair = Conseil : { $first } en { $first_cell } et { $second } en { $second_cell }.
take-hint = Poser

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
    [bronze] Le bronze est à toi !
    [silver] L’argent est à toi !
   *[gold] L’or est à toi !
}
no-medal = Pas de médaille cette fois
short-of-medal = À { $points ->
    [one] { $points } point
   *[other] { $points } points
} { $medal ->
    [bronze] du bronze
    [silver] de l’argent
   *[gold] de l’or
}.
best-so-far = Record { $score }
short-of-best = À { $points ->
    [one] { $points } point
   *[other] { $points } points
} de ton record ({ $best }).
equals-best = Tu égales ton record.

par = <b>Référence : { $score }</b>. C’est le score de l’ordinateur avec les mêmes pièces, lui aussi en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
par-stuck = <b>Référence : { $score }</b>. Avec les mêmes pièces, l’ordinateur a manqué de place après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
par-cut-off = <b>Référence : { $score }</b>. C’est le score de l’ordinateur avec les mêmes pièces. Comme il s’arrête après { $limit } coups et que cette manche en compte { $moves }, les scores ne sont pas comparables.
par-missed = Cette manche finit { $points ->
    [one] { $points } point
   *[other] { $points } points
} en dessous.
par-equalled = Cette manche fait jeu égal.
par-beaten = Cette manche finit { $points ->
    [one] { $points } point
   *[other] { $points } points
} au-dessus.

end-round = Terminer
end-round-question = Terminer cette manche avec { $points ->
    [one] { $points } point
   *[other] { $points } points
} ?
one-attempt = Tu n’as qu’un seul essai.
end-round-yes = Oui, terminer
round-ended = Manche terminée
no-room = Plus de place
no-place-for = La dernière pièce n’entrait nulle part :
play-free-round = Jouer une manche libre
