game-of = Cette partie appartient à { $name }.
game-of-someone = Quelqu’un a déjà commencé cette partie.
play-my-own = Commencer ma propre partie
it-is-mine = C’est ma partie

scored = { WHO($name) ->
    [you] Tu as marqué
   *[other] { $name } a marqué
}
you-beat = Tu as battu { WHO($name) ->
    [friend] ton ami
   *[other] { $name }
} par { $score } à { $other_score }
beat-you = { WHO($name) ->
    [friend] Ton ami
   *[other] { $name }
} te bat par { $score } à { $other_score }
beat = { $name } a battu { WHO($other) ->
    [friend] un ami
   *[other] { $other }
} par { $score } à { $other_score }
you-tied = { WHO($name) ->
    [friend] Ton ami
   *[other] { $name }
} et toi êtes à égalité, avec { $score }
leads = { WHO($name) ->
    [you] Tu mènes
   *[other] { $name } mène
} avec { $score }
share-lead = { $count } joueurs mènent à égalité, avec { $score }
ordinal = { ORDINAL($place) ->
    [one] { $place }er
   *[other] { $place }e
}
your-place = Tu es <b>{ $place } sur { $count }</b>.
can-you-beat = Feras-tu mieux à { $game } ?
row-played-best = a le mieux joué
own-row = { $name } (toi)
left-out = { PLURAL($count) ->
    [one] { $count } score plus bas n’a pas tenu dans ce lien.
   *[other] { $count } scores plus bas n’ont pas tenu dans ce lien.
}

same-dice = Tu joues de ton côté, avec les mêmes dés. À chacun des 13 tours, tu as trois lancers pour marquer dans une case. Cela prend environ cinq minutes.
same-pieces = Tu joues de ton côté, avec les mêmes pièces. Pose-les sur un plateau. Aligne trois dés pareils : ils éclatent et rapportent des points.
play-same-dice = Jouer avec les mêmes dés
play-on = Continuer ma partie
was-that-you = C’était toi ?
finished-elsewhere = Ta partie a été terminée sur un autre téléphone ou navigateur, { WHO($name) ->
    [friend] avec un score de <b>{ $score }</b>.
   *[other] où { $name } a marqué <b>{ $score }</b>.
}
yes-that-was-me = Oui, c’était moi
no-play-mine = Non, commencer ma propre partie
one-is-me = J’ai déjà joué ailleurs
claim-about = Si tu as joué sur un autre téléphone ou navigateur, touche ton score.
sign-score = Ton nom, pour que tes amis sachent qui a joué
playing-under = Tu joues sous le nom { $name }. En changer ?
change-name = Changer mon nom
beat-my-score = Bats mon score
send-beat-my-score = Envoyer « { beat-my-score } » à un ami
send-challenge = Envoyer mon score à un ami
send-score-to = { WHO($name) ->
    [friend] Envoyer mon score à mon ami
   *[other] Envoyer mon score à { $name }
}
send-scores = Envoyer tous les scores
send-own-score = Envoyer seulement mon score
pass-it-on = Faire suivre à un ami
show-spoilers = Voir la partie (dévoile les dés)
see-own-game = Voir ma partie
game-by = { WHO($name) ->
    [you] Ta partie
    [friend] La partie de ton ami
   *[other] Partie jouée par { $name }
} : { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}
next-daily = { $game } : prochaine partie dans { $wait }.
todays-daily = Jouer aujourd’hui : { $game }
another-duel = Lancer un autre duel
claim-row = { $name } a marqué <b>{ $score }</b> dans cette partie.
claim-result = Si c’était toi, ce score s’affichera ici comme le tien, et tu ne rejoueras pas ces dés. Tu pourras annuler.
claim-game = Si c’était toi, tu continueras cette partie ici. Tu pourras annuler.
claim-replaces = Cela s’affichera à la place du score de { $score } que tu as fait ici.
no-not-me = Non, ce n’était pas moi
claimed = Cette partie est maintenant la tienne.
unclaim = Annuler : ce n’était pas moi
name-nudge = Un autre joueur n’a pas de nom non plus. Ajoute le tien pour que tes amis te reconnaissent.
