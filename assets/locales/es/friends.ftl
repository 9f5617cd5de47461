turn-taken-back = { $by } jugó por error el turno { $turn } { WHO($name) ->
    [numbered] del { $name }
   *[other] de { $name }
} y lo ha deshecho.
box-taken-back = { $by } deshizo la casilla anotada en el turno { $turn }.
branch-chosen = { $by } eligió cuál vale.
turn-came-back = Ya habías tirado estos dados, así que el turno vuelve tal como lo jugaste.
own-turn-stands = Otra persona también jugó tu turno y lo ha deshecho. El tuyo sigue valiendo, así que envíalo de nuevo.
with-later-turns = { $scored } y { PLURAL($turns) ->
    [one] { $turns } turno
   *[other] { $turns } turnos
} más
which-branch = ¿Qué partida debe seguir, para todos?
stood-in-count = La máquina ha jugado { $turns } de los turnos { WHO($name) ->
    [numbered] del { $name }
   *[other] de { $name }
}.
not-compared = La máquina jugó turnos por alguien, así que no se dice quién jugó mejor.
next-game = Siguiente partida que te espera
about-name = { $player } («{ $start }…»):
