review = Analyse
luck-or-skill = Chance ou talent ?
best-luck = Le plus de chance : <b>{ $name }</b>.
luck-even = La chance était bien partagée.
best-play = Le meilleur jeu : <b>{ $name }</b>.
play-even = Côté talent, c’est match nul.
review-score = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
review-score-of = { $name } : { $score ->
    [one] { $score } point
   *[other] { $score } points
}
luck-very-kind = Les dés ont été très généreux.
luck-kind = Les dés ont été généreux.
luck-average = Les dés ont été dans la moyenne.
luck-a-little-unkind = Les dés ont un peu boudé.
luck-unkind = Les dés ont boudé, et aucun choix n’y pouvait rien.
play-perfect = Un jeu quasi parfait.
play-excellent = Un jeu excellent.
play-strong = Un très bon jeu, à quelques points près.
play-solid = Un jeu solide : l’essentiel de l’écart tient à quelques choix.
play-loose = Il y a des points faciles à récupérer la prochaine fois.
perfect-average = Moyenne du jeu parfait
luck-of-dice = Chance aux dés
given-away = Points perdus
sum-score = Score final
hard-played-to-win = À son dernier tour, l’Expert a joué pour gagner, pas pour marquer. Cela peut coûter des points, qui sont comptés ici.
were-dice-fair = Les dés étaient-ils équilibrés ?
faces-expected = Sur { $dice } dés lancés, chaque face devrait sortir environ { $each } fois.
faces-ordinary = Cette répartition est <b>normale</b> pour des dés équilibrés.
faces-uncommon = Cette répartition est <b>inégale</b>, comme dans une partie sur 20 avec des dés équilibrés.
faces-rare = Cette répartition est <b>très inégale</b>, comme dans une partie sur 100 avec des dés équilibrés.
hard-scores = Avec les mêmes dés, l’ordinateur marque <b>{ $score }</b> au niveau Expert.

expected-score = Score final attendu
expected-score-about = Ce que donnerait un jeu parfait à partir de chaque tour.
expected-score-spoken = Le score final attendu après chaque tour. Les mêmes chiffres figurent plus bas, tour par tour.
chart-start = début
chart-turn = tour { $turn }

choices-of = Voir les choix et les tours de :
costliest = Les choix les plus coûteux
costliest-of = Les choix les plus coûteux : { $name }
no-mistakes = Aucun. Chaque choix était le meilleur.
turn-and-roll = Tour { $turn }, lancer { $roll }
played = Joué
best = Mieux
cost = coûte { $points }
every-turn = Tour par tour
every-turn-of = Tour par tour : { $name }
turn-summary = { $turn }. { $box }, { $points }
no-cost = sans faute
turn-outlook = Chance aux dés : { $luck }. Score final attendu : { $score }
back-to-result = Retour au résultat
