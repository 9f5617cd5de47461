review = Analyse
luck-or-skill = Chance ou talent ?
review-score = { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}
review-score-of = { $name } : { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}
luck-very-kind = Les dés ont été très favorables.
luck-kind = Les dés ont été favorables.
luck-average = Les dés ont été dans la moyenne.
luck-a-little-unkind = Les dés ont été un peu défavorables.
luck-unkind = Les dés ont été défavorables, et aucun choix n’y pouvait rien.
play-perfect = Les choix ont été quasi parfaits.
play-excellent = Les choix ont été excellents.
play-strong = Les choix ont été bons, et n’ont coûté que quelques points.
play-solid = Quelques choix ont coûté assez cher.
play-loose = Les choix ont coûté beaucoup de points.
perfect-average = Moyenne d’un joueur parfait
luck-of-dice = Chance aux dés
given-away = Coût des choix
sum-score = Score final
hard-played-to-win = À son dernier tour, l’ordinateur a choisi sa meilleure chance de gagner, quitte à marquer moins.
were-dice-fair = Les dés étaient-ils équilibrés ?
faces-expected = Sur { $dice } dés lancés, chaque face devrait sortir environ { $each } fois.
faces-ordinary = Cette répartition est <b>normale</b> pour des dés équilibrés.
faces-uncommon = Cette répartition est <b>inégale</b>. Avec des dés équilibrés, cela arrive dans une partie sur 20.
faces-rare = Cette répartition est <b>très inégale</b>. Avec des dés équilibrés, cela arrive dans une partie sur 100.
hard-scores = Avec les mêmes dés, l’ordinateur marque <b>{ $score }</b> au niveau Difficile.

expected-score = Vers quel score allait la partie
expected-score-about = Après chaque tour, le score final qu’un joueur parfait ferait en moyenne à partir de là.
expected-score-spoken = Un graphique du score final à attendre après chaque tour. Les tours ci-dessous donnent les mêmes chiffres.
chart-start = début
chart-turn = tour { $turn }

choices-of = De qui voir les choix
costliest = Le choix le plus cher a coûté { $points } points
no-mistakes = Aucune erreur. Chaque choix était le meilleur.
turn-and-roll = Tour { $turn }, lancer { $roll }
played = Joué
cost = a coûté { $points }
every-turn = Tous les tours
every-turn-of = { WHO($name) ->
    [you] Tes tours
    [me] Mes tours
    [computer] Les tours de l’ordinateur
    [friend] Les tours de ton ami
    [numbered] Les tours du { $name }
   *[other] Les tours joués par { $name }
}
turn-summary = { $turn }. Marqué { $scored }
no-cost = sans erreur
turn-outlook = Chance à ce tour : { $luck } points. La partie allait alors vers un score de { $score }.
back-to-result = Retour au résultat
spent-on-winning = Sacrifié pour tenter de gagner

to-review = Voir comment marquer plus
lucky = La chance a ajouté <b>{ $luck }</b> au score. Les choix ont coûté environ <b>{ $cost }</b>.
unlucky = La malchance a enlevé <b>{ $luck }</b> au score. Les choix ont coûté environ <b>{ $cost }</b>.
lucky-and-perfect = La chance a ajouté <b>{ $luck }</b> au score, et les choix ont été quasi parfaits.
unlucky-and-perfect = La malchance a enlevé <b>{ $luck }</b> au score, mais les choix ont été quasi parfaits.
played-alike = Personne n’a nettement mieux joué : c’est la chance qui a décidé.
best-won = { WHO($name) ->
    [you] <b>Tu as gagné</b>, et tu as
    [me] <b>J’ai gagné</b>, et j’ai
    [computer] <b>L’ordinateur</b> a gagné, et a
    [numbered] Le <b>{ $name }</b> a gagné, et a
   *[other] <b>{ $name }</b> a gagné, et a
} aussi le mieux joué.
best-lost = { WHO($winner) ->
    [you] Tu as
    [me] J’ai
    [computer] L’ordinateur a
    [numbered] Le { $winner } a
   *[other] { $winner } a
} gagné grâce à la chance, mais c’est { WHO($name) ->
    [you] <b>toi</b> qui as
    [me] <b>moi</b> qui ai
    [computer] <b>l’ordinateur</b> qui a
    [friend] <b>ton ami</b> qui a
    [numbered] le <b>{ $name }</b> qui a
   *[other] <b>{ $name }</b> qui a
} le mieux joué.
best-tied = Il y a égalité, mais c’est { WHO($name) ->
    [you] <b>toi</b> qui as
    [me] <b>moi</b> qui ai
    [computer] <b>l’ordinateur</b> qui a
    [friend] <b>ton ami</b> qui a
    [numbered] le <b>{ $name }</b> qui a
   *[other] <b>{ $name }</b> qui a
} le mieux joué.

also-costly = Un autre choix a coûté { $points } points
better = Mieux
tried = Essayé
percent = { $number } %
under-one-percent = moins de 1 %
box-odds = { $box } ({ $odds })
leads-to = Avec les dés que tu as gardés, un joueur parfait choisit le plus souvent ces cases : { $boxes }.
why = Pourquoi ?
hint-is = Le mieux :
coach-best = C’était le meilleur choix !
coach-cost = Ce choix a coûté <b>{ $points }</b> points. Mieux :

target-points = { $points } ou plus dans la case { $box }
target-extra = cinq pareils et la prime de 100
why-likelier = Si tu vises <b>{ $target }</b>, le meilleur choix y arrive dans { $better } des cas, et l’autre dans { $worse }.
why-certain = Le meilleur choix assure <b>{ $target }</b>. L’autre y arrive dans { $odds } des cas.
why-only-way = Le meilleur choix donne <b>{ $target }</b> dans { $odds } des cas, et l’autre jamais.
why-roll = Relancer donne <b>{ $target }</b> dans { $odds } des cas.
why-free-roll = Relancer ne fait rien risquer, et donne <b>{ $target }</b> dans { $odds } des cas.
why-sure = Ces dés valent déjà <b>{ $points } dans la case { $box }</b>. Relancer ne donne autant que dans { $odds } des cas.
why-fewer-zeros = Le meilleur choix finit sur <b>un 0</b> dans { $better } des cas, et l’autre dans { $worse }.
why-save = Mieux vaut réserver la case <b>{ $box }</b> pour un autre tour.
why-uses-up = Mieux vaut réserver la case <b>{ $box }</b>. Le meilleur choix la remplit dans { $better } des cas, et l’autre dans { $worse }.
why-pays-more = Mieux vaut réserver la case <b>{ $saved }</b> : un tour qui la vise rapporte environ { $more }, contre { $less } seulement pour la case { $used }.
why-extras = Cinq pareils valent 50 ici, puis rapportent <b>une prime de 100</b> chaque fois qu’ils ressortent.
why-wins-bonus = Marquer dans la case { $box } assure <b>le bonus</b> de 35.
why-loses-bonus = Après { $points } dans la case { $box }, <b>le bonus</b> de 35 est hors d’atteinte.
why-behind-bonus = <b>Le bonus</b> de 35 demande environ trois dés de chaque chiffre, et { $points } dans la case { $box }, c’est trop peu.
why-keeps-up = <b>Le bonus</b> de 35 demande environ trois dés de chaque chiffre, et { $points } dans la case { $box } fait sa part.
why-bonus = <b>Le bonus</b> de 35 demande environ trois dés de chaque chiffre, et le meilleur choix y aide davantage.
gain-now = En moyenne, le meilleur choix rapporte { $now } de plus à ce tour.
gain-later = En moyenne, le meilleur choix rapporte { $later } de plus aux tours suivants.
gain-now-and-later = En moyenne, le meilleur choix rapporte { $now } de plus à ce tour, et { $later } de plus ensuite.
gain-now-for-less-later = En moyenne, le meilleur choix rapporte { $now } de plus à ce tour, et seulement { $later } de moins ensuite.
gain-later-for-less-now = En moyenne, le meilleur choix rapporte { $now } de moins à ce tour, mais { $later } de plus ensuite.

try-again = Refaire ce choix
what-is-best = <b>Que ferais-tu ici ?</b>
verdict-best = C’est le meilleur choix !
verdict-cost = Ce choix coûte { $points } points
next-mistake = Revoir l’erreur suivante
no-more-mistakes = Il n’y a plus d’erreur à revoir dans cette partie.
back-to-review = Retour à l’analyse
refused-no-decision-why = Cette partie n’a pas ce coup à rejouer.

habit = <b>Une habitude à changer :</b> { $habit }. C’est arrivé { $times } fois, et cela a coûté { $points } points.
lasting-habit = <b>Une habitude à changer :</b> { $habit }. C’était ton type d’erreur le plus cher dans { $times } de tes { $games } dernières parties, où il a coûté environ { $points } points.
habit-rarer = <b>Cela devient plus rare.</b>
habit-not-rarer = <b>Cela ne devient pas encore plus rare.</b>
habit-counts = Il a coûté le plus dans { $latest } des { $span } dernières parties, et dans { $before } des { $span } précédentes.
habit-stops-early = marquer alors qu’il valait mieux relancer
habit-rolls-on = relancer alors que les dés suffisaient
habit-spends-boxes = remplir des cases qu’il valait mieux réserver pour plus tard
habit-neglects-bonus = prendre du retard pour le bonus
habit-leaves-points = laisser de côté une case qui rapportait plus
habit-chases-straights = viser une suite quand des dés pareils valaient mieux
habit-misses-straights = garder des dés pareils quand une suite valait mieux
habit-keeps-too-many = garder des dés qu’il valait mieux relancer
habit-keeps-too-few = relancer des dés qu’il valait mieux garder
