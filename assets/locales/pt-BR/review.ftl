review = Análise
luck-or-skill = Sorte ou habilidade?
review-score = { PLURAL($score) ->
    [one] { $score } ponto
   *[other] { $score } pontos
}
review-score-of = { $name }: { PLURAL($score) ->
    [one] { $score } ponto
   *[other] { $score } pontos
}
luck-very-kind = Os dados ajudaram muito.
luck-kind = Os dados ajudaram.
luck-average = Os dados ficaram na média.
luck-a-little-unkind = Os dados atrapalharam um pouco.
luck-unkind = Os dados atrapalharam, e nenhuma escolha daria jeito nisso.
play-perfect = As escolhas foram praticamente perfeitas.
play-excellent = As escolhas foram excelentes.
play-strong = As escolhas foram boas e custaram poucos pontos.
play-solid = Algumas escolhas custaram caro.
play-loose = As escolhas custaram muitos pontos.
perfect-average = Média de um jogador perfeito
luck-of-dice = Sorte nos dados
given-away = O que as escolhas custaram
sum-score = Pontuação final
hard-played-to-win = Na última rodada, o computador escolheu o que dava mais chance de vencer, mesmo fazendo menos pontos.
were-dice-fair = Os dados foram honestos?
faces-expected = Em { $dice } dados rolados, cada número deveria sair umas { $each } vezes.
faces-ordinary = Essa contagem é <b>normal</b> para dados honestos.
faces-uncommon = Essa contagem é <b>desigual</b>. Com dados honestos, isso acontece em uma a cada 20 partidas.
faces-rare = Essa contagem é <b>muito desigual</b>. Com dados honestos, isso acontece em uma a cada 100 partidas.
hard-scores = Com os mesmos dados, o computador faz <b>{ $score }</b> no nível mais difícil.

expected-score = Para onde a partida ia
expected-score-about = Após cada rodada, a pontuação final que um jogador perfeito faria em média a partir dali.
expected-score-spoken = Um gráfico da pontuação final esperada após cada rodada. As rodadas abaixo dão os mesmos números.
chart-start = início
chart-turn = rodada { $turn }

choices-of = De quem ver as escolhas
costliest = A escolha mais cara custou { $points } pontos
no-mistakes = Nenhum erro. Todas as escolhas foram as melhores.
turn-and-roll = Rodada { $turn }, rolagem { $roll }
played = Jogou
cost = custou { $points }
every-turn = Todas as rodadas
every-turn-of = { WHO($name) ->
    [you] Suas rodadas
    [me] Minhas rodadas
    [computer] As rodadas do computador
    [friend] As rodadas do seu amigo
    [numbered] As rodadas do { $name }
   *[other] As rodadas de { $name }
}
turn-summary = { $turn }. Marcou { $scored }
no-cost = sem erros
turn-outlook = Sorte nesta rodada: { $luck } pontos. A partida caminhava para terminar em { $score }.
back-to-result = Voltar ao resultado
spent-on-winning = O que custou tentar vencer

to-review = Ver o que daria mais pontos
lucky = A sorte somou <b>{ $luck }</b> à pontuação. As escolhas custaram uns <b>{ $cost }</b>.
unlucky = O azar tirou <b>{ $luck }</b> da pontuação. As escolhas custaram uns <b>{ $cost }</b>.
lucky-and-perfect = A sorte somou <b>{ $luck }</b> à pontuação, e as escolhas foram praticamente perfeitas.
unlucky-and-perfect = O azar tirou <b>{ $luck }</b> da pontuação, mas as escolhas foram praticamente perfeitas.
played-alike = Ninguém jogou claramente melhor, então a sorte decidiu.
best-won = { WHO($name) ->
    [me] <b>Eu</b> venci, e também joguei melhor.
    [computer] <b>O computador</b> venceu, e também jogou melhor.
    [numbered] <b>O { $name }</b> venceu, e também jogou melhor.
   *[other] <b>{ $name }</b> venceu, e também jogou melhor.
}
best-lost = { WHO($winner) ->
    [me] Venci
    [computer] O computador venceu
    [numbered] O { $winner } venceu
   *[other] { $winner } venceu
} na sorte, mas { WHO($name) ->
    [you] <b>você</b> jogou
    [me] <b>eu</b> joguei
    [computer] <b>o computador</b> jogou
    [friend] <b>seu amigo</b> jogou
    [numbered] <b>o { $name }</b> jogou
   *[other] <b>{ $name }</b> jogou
} melhor.
best-tied = Deu empate, mas { WHO($name) ->
    [you] <b>você</b> jogou
    [me] <b>eu</b> joguei
    [computer] <b>o computador</b> jogou
    [friend] <b>seu amigo</b> jogou
    [numbered] <b>o { $name }</b> jogou
   *[other] <b>{ $name }</b> jogou
} melhor.

also-costly = Outra escolha custou { $points } pontos
better = Melhor
tried = Tentou
percent = { $number }%
under-one-percent = menos de 1%
box-odds = { $box } ({ $odds })
leads-to = Com os dados que você guardou, um jogador perfeito escolhe mais vezes estas casas: { $boxes }.
why = Por quê?
hint-is = O melhor:
coach-best = Foi a melhor escolha!
coach-cost = Isso custou <b>{ $points }</b> pontos. Melhor:

target-points = { $points } ou mais em { $box }
target-extra = outra quina e seus 100 extras
why-likelier = Se você tentar <b>{ $target }</b>, a melhor escolha consegue em { $better } das vezes, e a outra, em { $worse }.
why-certain = A melhor escolha garante <b>{ $target }</b>. A outra consegue isso em { $odds } das vezes.
why-only-way = A melhor escolha consegue <b>{ $target }</b> em { $odds } das vezes, e a outra, nunca.
why-roll = Rolar de novo dá <b>{ $target }</b> em { $odds } das vezes.
why-free-roll = Rolar de novo não arrisca nada e dá <b>{ $target }</b> em { $odds } das vezes.
why-sure = Estes dados já valem <b>{ $points } em { $box }</b>. Rolar de novo só dá isso em { $odds } das vezes.
why-fewer-zeros = A melhor escolha termina em <b>zero</b> em { $better } das vezes, e a outra, em { $worse }.
why-save = Vale a pena reservar a casa <b>{ $box }</b> para outra rodada.
why-uses-up = Vale a pena reservar a casa <b>{ $box }</b>. A melhor escolha a gasta em { $better } das vezes, e a outra, em { $worse }.
why-pays-more = A casa a reservar é <b>{ $saved }</b>: uma rodada dedicada a ela rende uns { $more }, e uma dedicada à casa { $used }, só { $less }.
why-extras = A quina vale 50 aqui, e depois rende <b>100 extras</b> cada vez que sai de novo.
why-wins-bonus = Marcar em { $box } garante <b>o bônus</b> de 35.
why-loses-bonus = Com { $points } em { $box }, não dá mais para alcançar <b>o bônus</b> de 35.
why-behind-bonus = <b>O bônus</b> de 35 pede uns três dados de cada número, e marcar { $points } em { $box } não basta.
why-keeps-up = <b>O bônus</b> de 35 pede uns três dados de cada número, e marcar { $points } em { $box } faz a sua parte.
why-bonus = <b>O bônus</b> de 35 pede uns três dados de cada número, e a melhor escolha ajuda mais nisso.
gain-now = Em média, a melhor escolha rende { $now } a mais nesta rodada.
gain-later = Em média, a melhor escolha rende { $later } a mais nas próximas rodadas.
gain-now-and-later = Em média, a melhor escolha rende { $now } a mais nesta rodada e { $later } a mais depois.
gain-now-for-less-later = Em média, a melhor escolha rende { $now } a mais nesta rodada e só { $later } a menos depois.
gain-later-for-less-now = Em média, a melhor escolha rende { $now } a menos nesta rodada, mas { $later } a mais depois.

try-again = Tentar de novo
what-is-best = <b>O que você faria aqui?</b>
verdict-best = Essa é a melhor escolha!
verdict-cost = Isso custa { $points } pontos
next-mistake = Tentar corrigir o próximo erro
no-more-mistakes = Esta partida não tem mais erros para corrigir.
back-to-review = Voltar à análise
refused-no-decision-why = Essa partida não tem essa jogada para tentar de novo.

habit = <b>Um hábito para mudar:</b> { $habit }. Aconteceu { $times } vezes e custou { $points } pontos.
lasting-habit = <b>Um hábito para mudar:</b> { $habit }. Foi seu tipo de erro mais caro em { $times } das suas últimas { $games } partidas, e custou nelas uns { $points } pontos.
habit-rarer = <b>Está ficando mais raro.</b>
habit-not-rarer = <b>Ainda não está ficando mais raro.</b>
habit-counts = Foi o mais caro em { $latest } das últimas { $span } partidas, e em { $before } das { $span } anteriores.
habit-stops-early = marcar quando era melhor rolar de novo
habit-rolls-on = rolar de novo quando os dados já estavam bons
habit-spends-boxes = gastar casas que valia a pena reservar
habit-neglects-bonus = descuidar do bônus
habit-leaves-points = deixar passar uma casa que dava mais pontos
habit-chases-straights = buscar uma sequência quando era melhor buscar dados iguais
habit-misses-straights = guardar dados iguais quando era melhor buscar uma sequência
habit-keeps-too-many = guardar dados que era melhor rolar de novo
habit-keeps-too-few = rolar dados que valia a pena guardar
