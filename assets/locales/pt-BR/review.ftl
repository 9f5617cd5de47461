review = Análise
luck-or-skill = Sorte ou habilidade?
best-luck = Mais sorte: <b>{ $name }</b>.
luck-even = A sorte foi igual para todos.
best-play = Melhor jogo: <b>{ $name }</b>.
play-even = Todos jogaram igualmente bem.
review-score = { $score ->
    [one] { $score } ponto
   *[other] { $score } pontos
}
review-score-of = { $name }: { $score ->
    [one] { $score } ponto
   *[other] { $score } pontos
}
luck-very-kind = Os dados ajudaram muito.
luck-kind = Os dados ajudaram.
luck-average = Os dados ficaram na média.
luck-a-little-unkind = Os dados atrapalharam um pouco.
luck-unkind = Os dados atrapalharam, e nenhuma escolha daria jeito.
play-perfect = O jogo foi praticamente perfeito.
play-excellent = O jogo foi excelente.
play-strong = O jogo foi muito bom, e poucos pontos ficaram pelo caminho.
play-solid = O jogo foi consistente, e quase tudo o que dá para melhorar está em poucas escolhas.
play-loose = Há pontos fáceis de recuperar na próxima.
perfect-average = Média do jogo perfeito
luck-of-dice = Sorte nos dados
given-away = Pontos desperdiçados
sum-score = Pontuação final
hard-played-to-win = Na última rodada, o Craque jogou para vencer, não para pontuar. Isso pode custar pontos, e entra nesta conta.
were-dice-fair = Os dados foram honestos?
faces-expected = Em { $dice } dados rolados, cada número deveria sair umas { $each } vezes.
faces-ordinary = Essa distribuição é <b>normal</b> para dados honestos.
faces-uncommon = Essa distribuição é <b>desigual</b>. Com dados honestos, acontece em uma a cada 20 partidas.
faces-rare = Essa distribuição é <b>muito desigual</b>. Com dados honestos, acontece em uma a cada 100 partidas.
hard-scores = Com os mesmos dados, o Craque faz <b>{ $score }</b>.

expected-score = Total esperado
expected-score-about = Com quanto o jogo perfeito terminaria a partir de cada rodada.
expected-score-spoken = O total esperado após cada rodada. Os mesmos números estão nas rodadas, abaixo.
chart-start = início
chart-turn = rodada { $turn }

choices-of = Escolhas e rodadas de:
costliest = Escolhas mais caras
costliest-of = Escolhas mais caras: { $name }
no-mistakes = Nenhuma. Todas foram as melhores.
turn-and-roll = Rodada { $turn }, rolagem { $roll }
played = Escolha
best = Melhor
cost = custou { $points }
every-turn = Rodada a rodada
every-turn-of = Rodada a rodada: { $name }
turn-summary = { $turn }. { $box }: { $points }
no-cost = perfeita
turn-outlook = Sorte { $luck }. Total esperado: { $score }
back-to-result = Voltar ao resultado
