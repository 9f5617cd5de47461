turn-taken-back = { $by } a joué par erreur le tour { $turn } { WHO($name) ->
    [numbered] pour le { $name }
   *[other] pour { $name }
}, puis l’a annulé.
box-taken-back = { $by } a annulé la case remplie au tour { $turn }.
branch-chosen = { $by } a choisi celle qui compte.
turn-came-back = Tu avais déjà lancé ces dés, donc le tour revient tel que tu l’as joué.
own-turn-stands = Quelqu’un a aussi joué ton tour, puis a annulé le sien. Le tien compte toujours, alors renvoie-le.
with-later-turns = { $scored }, puis { PLURAL($turns) ->
    [one] { $turns } autre tour
   *[other] { $turns } autres tours
}
which-branch = Quelle partie doit continuer, pour tout le monde ?
stood-in-count = L’ordinateur a joué { PLURAL($turns) ->
    [one] { $turns } tour
   *[other] { $turns } tours
} { WHO($name) ->
    [numbered] pour le { $name }
   *[other] pour { $name }
}.
not-compared = L’ordinateur a joué des tours pour quelqu’un, donc on ne dit pas qui a le mieux joué.
next-game = Prochaine partie qui t’attend
about-name = { $player } (« { $start }… ») :
