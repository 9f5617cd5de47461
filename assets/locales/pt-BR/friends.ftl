turn-taken-back = { $by } jogou por engano a rodada { $turn } { WHO($name) ->
    [numbered] do { $name }
   *[other] de { $name }
} e a desfez.
box-taken-back = { $by } desfez a pontuação marcada na rodada { $turn }.
branch-chosen = { $by } escolheu qual vale.
turn-came-back = Você já tinha rolado estes dados, então a jogada voltou como você a fez.
own-turn-stands = Outra pessoa também jogou a sua vez e desfez a jogada. A sua continua valendo, então envie de novo.
with-later-turns = { $scored } e mais { PLURAL($turns) ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
}
which-branch = Qual partida deve continuar, para todos?
stood-in-count = O computador jogou { $turns } das rodadas { WHO($name) ->
    [numbered] do { $name }
   *[other] de { $name }
}.
not-compared = O computador jogou no lugar de alguém, então não dizemos quem jogou melhor.
next-game = Próxima partida esperando você
about-name = { $player } (“{ $start }…”):
