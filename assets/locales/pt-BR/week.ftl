this-week = Esta semana
week-player = Jogador
week-points = Pontos
week-day-won = venceu
remove-player = Remover um jogador
remove-name = Remover { WHO($name) ->
    [friend] o jogador sem nome
   *[other] { $name }
}
week-place = Você está em <b>{ $place } de { $count }</b>.
week-days-left = { $days ->
    [0] A semana termina hoje.
    [1] A semana termina amanhã.
   *[other] A semana termina no domingo, daqui a { $days } dias.
}
week-rule = A cada dia, você ganha um ponto por jogar e mais um por jogador que superar.
week-no-winner = Essa semana não tem campeão.
week-forgotten = Um grupo guarda os campeões das últimas 13 semanas, e essa semana é mais antiga.
week-changed = Uma pontuação atrasada ou uma correção mudou o resultado.
last-week-won-by = { $name } venceu a semana passada!
last-week-won-by-several = A semana passada terminou empatada: { $names }!
week-left-out = { PLURAL($count) ->
    [one] { $count } jogador com menos pontos não coube neste link.
   *[other] { $count } jogadores com menos pontos não couberam neste link.
}
game-and-news = { $game }: { $news }

play-missed-day = Jogar um dia que você pulou
missed-day-about = Um dia que você pulou não conta para os seus dias seguidos.
late-day-about = Os dias marcados com “{ day-too-late }” são da semana passada e não contam mais em um grupo.
day-not-played = Jogar
day-begun = Continuar
day-too-late = Tarde
