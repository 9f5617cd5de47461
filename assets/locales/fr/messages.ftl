sentence-gap = {" "}
scores-sentence = { $scores }.
preview-five = Dice Five : lance cinq dés et remplis 13 cases. Touche pour jouer, sans appli ni compte.
preview-bloom = Dice Bloom : pose des dés sur un plateau et aligne-les. Touche pour jouer, sans appli ni compte.
preview-open = Touche pour ouvrir, sans appli ni compte.
preview-so-far = { PLURAL($points) ->
    [one] { $points } point pour l’instant.
   *[other] { $points } points pour l’instant.
}

sms-ampersand = et
sms-plus = plus
sms-percent = pour cent

news-scored = { $name } a marqué { $points } (case { $box }).
news-five-kind = { $name } a fait cinq pareils : { $points } points !
news-five-kind-elsewhere = { $name } a fait cinq pareils et marqué { $points } (case { $box }).
news-extra = { $name } a refait cinq pareils : { $points } (case { $box }) et { $extra } de prime !
news-bonus = Et gagne le bonus de { $points } !
news-lead = Et passe en tête !
news-level = Et revient à égalité !

title-won = { WHO($name) ->
    [you] Tu as
    [me] J’ai
    [computer] L’ordinateur a
   *[other] { $name } a
} gagné ! { $scores }
title-tie = Égalité ! { $scores }
title-points = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} à Dice Five
title-turn = { $game } : tour { $turn } sur { $turns }
message-new = Voici une partie de Dice Five avec { $others }.
message-invite = { WHO($host) ->
    [numbered] Viens jouer à Dice Five avec moi.
   *[other] { $host } t’invite à jouer à Dice Five.
}
message-rematch = Voici la revanche à Dice Five !
message-last-game = Partie précédente – { $scores }.
message-turn = Dice Five, tour { $turn } sur { $turns }.
message-you-start = { WHO($name) ->
    [numbered] Tu commences :
   *[other] Tu commences, { $name } :
}
message-your-turn = { WHO($name) ->
    [numbered] C’est à toi :
   *[other] C’est à toi, { $name } :
}
message-won = { $name } gagne à Dice Five avec { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} d’avance !
message-tie = Égalité à Dice Five, { $points } points chacun !
message-see-result = Regarde le résultat, ou rejoue :

title-bloom = { $game } : { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}
preview-popped = { PLURAL($dice) ->
    [one] { $dice } dé éclaté
   *[other] { $dice } dés éclatés
} en { PLURAL($moves) ->
    [one] { $moves } coup.
   *[other] { $moves } coups.
}

title-one-result = { WHO($name) ->
    [you] Tu as
    [me] J’ai
   *[other] { $name } a
} marqué { $score } : { $game }
title-leader = { WHO($name) ->
    [you] Tu mènes
    [me] Je mène
   *[other] { $name } mène
} avec { $score } ({ $count } joueurs) : { $game }
title-leaders = Égalité à { $score } entre { $names } : { $game }
preview-place = { WHO($name) ->
    [you] Tu es
    [me] Je suis
   *[other] { $name } est
} { $place } sur { $count } avec { $score }.
preview-same-dice = Joue avec les mêmes dés, sans appli ni compte.
preview-same-pieces = Joue avec les mêmes pièces, sans appli ni compte.
message-my-score = { $game } : j’ai marqué { $score }.
message-my-place = { $game } : j’ai marqué { $score }, je suis { $place } sur { $count }.
message-their-score = { $game } : { WHO($name) ->
    [friend] un ami
   *[other] { $name }
} a marqué { $score }.
message-results = { $game } : déjà { $count } joueurs.
message-leader = { $name } mène avec { $score }.
message-leaders = Égalité à { $score } entre { $names }.
message-level-with = Je mène à égalité avec { $names }.
message-runner-up = { $name } suit avec { $score }.
message-beat-me = Bats mon score avec les mêmes dés :
message-see-scores = Regarde les scores, ou joue :
message-play-it = Joue avec les mêmes dés :
message-strip =
    { $squares }
    J’ai bien joué { PLURAL($good) ->
        [one] { $good } tour
       *[other] { $good } tours
    } sur { $turns }.

picture-five = Cinq dés sur un tapis vert
picture-five-game = Les dés et les scores de cette partie de Dice Five
picture-bloom = Un plateau de dés colorés
picture-scores = Les scores des joueurs, du plus haut au plus bas
picture-personal = Des dés qui passent d’un téléphone à un autre

title-review = Chance ou talent ? { $scores }
title-review-alone = Chance ou talent ? { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} à Dice Five
preview-review = Chaque lancer et chaque choix de cette partie, comparés à ce que ferait un joueur parfait.
preview-group = Chaque jour, tout le monde joue les mêmes dés. Touche pour jouer, sans appli ni compte.
title-personal = Un lien personnel dicelink
preview-personal = Ouvre-le sur ton autre téléphone ou navigateur pour y ajouter tes parties.
week-title = { $game }, du { $first } au { $last }
week-won-by = { WHO($name) ->
    [you] Tu as
    [me] J’ai
   *[other] { $name } a
} gagné la semaine !
week-led-by = { WHO($name) ->
    [you] Tu mènes
    [me] Je mène
   *[other] { $name } mène
} cette semaine.
week-won-by-several = La semaine finit sur une égalité entre { $names } !
week-led-by-several = Cette semaine, égalité en tête entre { $names }.
message-group = Joue les dés d’aujourd’hui avec nous dans "{ $group }".
message-week-points = Points de la semaine – { $points }.
stood-in-last = L’ordinateur a joué ce tour pour { $name }.
message-follow = C’est { WHO($name) ->
    [numbered] au { $name }
   *[other] à { $name }
} de jouer. Suis la partie :
