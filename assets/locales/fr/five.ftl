box-ones = As
box-twos = Deux
box-threes = Trois
box-fours = Quatre
box-fives = Cinq
box-sixes = Six
box-three-kind = Brelan
box-four-kind = Carré
box-full-house = Full
box-small-straight = Petite suite
box-large-straight = Grande suite
box-five-kind = Cinq pareils
box-chance = Chance
box-heading = Case
bonus = Bonus
bonus-terms = +{ $points } dès { $goal }
extra = Prime
total = Total

level-easy = Facile
level-medium = Moyen
level-hard = Difficile

five-practice = Entraînement à Dice Five
five-with-friend = Dice Five à deux
five-with-friends = Dice Five entre amis
five-against-computer = Dice Five contre l’ordinateur ({ $level })

turn = Tour
roll = Lancer
rolls-left = encore { $rolls }
die-number = Dé { $number } :
held = GARDÉ
undo = Annuler
hint = Conseil
tap-again = Confirmer
ask-zero = Cela fait <b>0 dans la case { $box }</b>. Touche-la encore pour confirmer.
rolled = Les dés donnent { $faces }. Il reste { PLURAL($rolls) ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
}.
keep-or-score = Touche les dés à garder et relance, ou touche une case pour marquer.
must-pick = Tu ne peux plus relancer. Touche une case pour marquer.
nothing-fits = Aucune case ne convient. Touche une case à 0 pour la barrer.
five-alike = <b>Cinq pareils !</b>
joker = <b>Cinq pareils, case déjà remplie : joker !</b>
joker-with-extra = <b>Cinq pareils : joker et prime de 100 !</b>
joker-own-box = Il doit aller dans la case { $box }.
joker-lower-box = Il vaut aussi un full ou une suite.
joker-zero = Aucune case vide ne va : il vaut 0.
how-to-begin = Touche Lancer. Tu as jusqu’à trois lancers, puis tu marques dans une case.
best-moves = Les meilleurs coups
hint-worse = coûte { $points }
hint-as-good = aussi bon
keep = Garder
roll-all = Tout relancer

coach = Coach
coach-is-on = (activé)
coach-is-off = (désactivé)

turn-scored = { WHO($name) ->
    [you] Tu as
    [me] J’ai
    [computer] L’ordinateur a
    [numbered] Le { $name } a
   *[other] { $name } a
} marqué <b>{ $points } dans la case { $box }</b>.
won-extra = Prime de 100 gagnée !
won-bonus = Bonus de 35 gagné !
last-turn = Revoir
turn-by-rolls = Le tour, lancer par lancer
kept = Dés gardés : { $faces }.
kept-none = Aucun dé gardé.

your-turn = { WHO($name) ->
    [numbered] À toi de jouer.
   *[other] À toi de jouer, { $name }.
}
turn-of = C’est { WHO($name) ->
    [numbered] au { $name }
   *[other] à { $name }
} de jouer.
turn-of-anyone = C’est { WHO($name) ->
    [numbered] au { $name }
   *[other] à { $name }
} de jouer. Si c’est toi, touche Lancer.
roll-to-play-as = Si tu es { WHO($name) ->
    [numbered] le { $name }
   *[other] { $name }
}, touche Lancer.
pass-phone = Passe le téléphone { WHO($name) ->
    [numbered] au
   *[other] à
} <b>{ $name }</b>
next-player = { WHO($name) ->
    [numbered] Le { $name }
   *[other] { $name }
} joue ensuite.
turn-number = Tour { $turn } sur { $turns }.
whole-sheet = Voir les cases de tout le monde
latest-turns = Les derniers tours
over-to = { WHO($name) ->
    [numbered] C’est maintenant à ton ami de jouer
   *[other] C’est maintenant à { $name } de jouer
}
take-my-turn = Jouer mon tour
players = Joueurs
i-am-name = Je suis { $name }
which-player = Ce n’est pas ça ? Touche ton nom.
who-are-you = Qui es-tu dans cette partie ?
playing-as = Tu joues sous le nom { $name }.
playing-as-all = Tout le monde joue sur ce téléphone.
watching = Tu regardes sans jouer.
only-watch = Je regarde sans jouer
name-of = Un nouveau nom pour { WHO($name) ->
    [numbered] le { $name }
   *[other] { $name }
}
play-together = Jouer tous sur ce téléphone
play-apart = Jouer chacun sur son téléphone
send-turn-on = Envoyer le lien à quelqu’un d’autre
send-to = { WHO($name) ->
    [numbered] Envoyer à ton ami
   *[other] Envoyer à { $name }
}
send-reminder = { WHO($name) ->
    [numbered] Envoyer un rappel à ton ami
   *[other] Envoyer un rappel à { $name }
}
send-game = Envoyer cette partie
send-result = Envoyer le résultat
send = Envoyer
rematch = Jouer la revanche
is-rematch = C’est une revanche.
last-game = Partie précédente – <b>{ $scores }</b>.
series-lead = { WHO($name) ->
    [numbered] Le { $name }
   *[other] { $name }
} mène par { PLURAL($wins) ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} à { $losses }.
series-level = Vous avez gagné { PLURAL($wins) ->
    [one] { $wins } partie
   *[other] { $wins } parties
} chacun.
series-wins = Parties gagnées – { $wins }.

wins = { WHO($name) ->
    [you] Tu as gagné !
    [me] J’ai gagné !
    [computer] L’ordinateur a gagné
    [numbered] Le { $name } a gagné !
   *[other] { $name } a gagné !
}
a-tie = Égalité !
final-score = Score final
band-outstanding = Exceptionnel !
band-outstanding-why = Même un joueur parfait atteint rarement 300.
band-excellent = Excellent !
band-excellent-why = Un joueur parfait fait 255 en moyenne : tu n’as rien à lui envier.
band-good = Belle partie !
band-good-why = À partir de 200, c’est un bon score. Un joueur parfait fait 255 en moyenne.
band-modest = Partie terminée
band-modest-why = Un bon score commence à 200. Marque 63 dans les cases As à Six : le bonus de 35 t’aidera à y arriver.
bonus-won = Tu as gagné le bonus de { $points }
bonus-missed = Il t’a manqué { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
} pour le bonus
extra-won = { $points } de prime pour cinq pareils
play-practice = S’entraîner à Dice Five
invited-by = { WHO($name) ->
    [numbered] <b>Un ami</b>
   *[other] <b>{ $name }</b>
} t’invite à jouer à Dice Five.
newcomers-turn = { WHO($name) ->
    [numbered] Touche Lancer pour jouer un tour, puis envoie le lien.
   *[other] Si tu es { $name }, touche Lancer pour jouer un tour, puis envoie le lien.
}
take-back-turn = Annuler le tour que j’ai joué par erreur pour { $name }
undo-box = Mauvaise case ? Annuler
have-sent = Je l’ai envoyé
link-comes-back = Quand ce sera de nouveau à toi, on t’enverra un nouveau lien.
stand-in-offer = { WHO($name) ->
    [numbered] Le { $name }
   *[other] { $name }
} n’est pas là ? Faire jouer l’ordinateur
stand-in-question = { WHO($name) ->
    [numbered] L’ordinateur va jouer ce seul tour pour le { $name }. Tout le monde le verra, et on ne pourra pas annuler. Le { $name } pourra jouer le tour suivant comme d’habitude.
   *[other] L’ordinateur va jouer ce seul tour pour { $name }. Tout le monde le verra, et on ne pourra pas annuler. { $name } pourra jouer le tour suivant comme d’habitude.
}
stand-in-yes = Oui, faire jouer l’ordinateur
moment-joker = Joker !
moment-lead = { WHO($name) ->
    [you] Tu prends la tête !
   *[other] { $name } prend la tête !
}
