rounds-of-fifty = Parties de 50 pièces
state-fifty = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}, encore { PLURAL($left) ->
    [one] { $left } pièce
   *[other] { $left } pièces
}
same-fifty = Tu joues de ton côté, avec les mêmes 50 pièces. Pose-les sur un plateau. Aligne trois dés pareils : ils éclatent et rapportent des points. Cela prend environ cinq minutes.
par-of-fifty = <b>L’objectif est de { $par }</b> : c’est le score de l’ordinateur avec ces pièces.
message-strip-fifty =
    { $plants }
    { $medal }. L’ordinateur a marqué { $par }.

pieces-left = Pièces à poser
next-piece = Ensuite
last-piece = Dernière pièce
par-label = Objectif
next-single = Ensuite : { $die }.
next-pair = Ensuite : { $first } et { $second }.
left-spoken = Il reste { PLURAL($left) ->
    [one] { $left } pièce
   *[other] { $left } pièces
}.
daily-of = C’est le jeu du <b>{ $date }</b>.
aim-fifty = Les longues lignes rapportent plus. L’objectif est le score de l’ordinateur.
lesson = Aligne trois dés pareils pour marquer. <b>Une ligne plus longue rapporte plus.</b>
lesson-spoken = Deux lignes de trois dés « 5 » rapportent { $short } en tout. Une ligne de cinq dés « 5 » rapporte { $long }.

all-placed = Les 50 pièces sont posées
stuck-after = Plus de place après { PLURAL($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
ended-after = Partie arrêtée après { PLURAL($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
fifty-pieces = 50 pièces
short-of-all = Pour la médaille de bronze, il faut poser les 50 pièces, et il en restait { $left }.
compare-with-computer = Voir comment l’ordinateur a joué

behind-computer = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} de moins que l’ordinateur
ahead-of-computer = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} de plus que l’ordinateur
level-with-computer = Le même score que l’ordinateur
scored-after-stop = L’ordinateur a continué, et a marqué { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} de plus.
points-by-move = Les points, coup par coup
points-by-move-spoken = Un graphique des deux scores sur les 50 coups. Les plateaux ci-dessous donnent les scores après chaque coup.
before-first-move = Avant le premier coup
move-of = Coup { $move } sur { $moves }
round-stopped = fini
earlier-move = Coup précédent
later-move = Coup suivant
show-move = Voir
boards-about = Les dés entourés viennent d’être posés. Les petits dés à bord doré vont éclater.

costliest-move = Le coup le plus cher a coûté environ { $points } points
also-costly-move = Un autre coup a coûté environ { $points } points
costs-are-estimates = Le coût d’un coup est une estimation de l’ordinateur pour le reste de la manche.
no-costly-moves = Bien joué. L’ordinateur ne trouve aucun coup nettement meilleur.
move-is-good = Bon coup ! L’ordinateur ferait à peu près autant.
move-gives-away = Ce coup coûte environ { $points } points

because-next-fits = Le meilleur coup laisse <b>de la place pour la pièce suivante</b>. Après l’autre, elle ne rentre nulle part et la manche est finie.
because-scores = Le meilleur coup <b>marque { $better }</b> tout de suite, et l’autre { $worse }.
because-next-scores = Après le meilleur coup, <b>la pièce suivante peut marquer { $better }</b>. Après l’autre, { $worse ->
    [0] rien
   *[other] { $worse } au plus
}.
because-waits = L’autre coup fait éclater { $dice } tout de suite. Le meilleur <b>attend une ligne plus longue</b> : avec les cases en pointillé, elle en compte { $length } et vaut { $points }.
because-builds = Le meilleur coup <b>aligne { $dice }</b>. Remplir les cases en pointillé donne une ligne de { $length }, qui vaut { $points }.
because-spares = L’autre coup <b>bouche une ligne de { $dice }</b>. Le meilleur laisse les cases en pointillé libres pour une ligne de { $length }, qui vaut { $points }.
because-centres = Le meilleur coup <b>pose le { $face } dans la ligne ou la colonne du milieu</b>, où les longues lignes se croisent. Remplir les cases en pointillé donne une ligne de { $length }, qui vaut { $points }.
because-room = Le meilleur coup <b>garde plus de place</b>. Endroits où une paire rentre : { $better } après lui, et { $worse } après l’autre.
because-middle = Le meilleur coup <b>dégage mieux la ligne et la colonne du milieu</b>, où les longues lignes se croisent et rapportent le plus. Dés laissés là : { $better }, contre { $worse } pour l’autre.
because-stranded = Le meilleur coup laisse <b>moins de dés coincés</b>, sans place pour une ligne de trois : { $better }, contre { $worse } pour l’autre.
because-of-many-things = Aucune raison ne ressort. L’ordinateur attend plus de points du plateau que laisse le meilleur coup.
