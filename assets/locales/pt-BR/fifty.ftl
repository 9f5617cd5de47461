rounds-of-fifty = Partidas de 50 peças
state-fifty = { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}, { $left ->
    [1] resta { $left } peça
   *[other] restam { $left } peças
}
same-fifty = Você joga por conta própria, com as mesmas 50 peças. Coloque-as num tabuleiro. Alinhe três dados com o mesmo número: eles estouram e dão pontos. Leva uns cinco minutos.
par-of-fifty = <b>A referência é { $par }</b>: o que o computador faz com estas peças.
message-strip-fifty =
    { $plants }
    { $medal }. O computador fez { $par }.

pieces-left = Peças restantes
next-piece = Próxima
last-piece = Última peça
par-label = Referência
next-single = Próxima: { $die }.
next-pair = Próxima: { $first } e { $second }.
left-spoken = { $left ->
    [1] Resta { $left } peça.
   *[other] Restam { $left } peças.
}
daily-of = Este é o jogo de <b>{ $date }</b>.
aim-fifty = Linhas longas valem mais. A referência é a pontuação do computador.
lesson = Alinhe três dados iguais para fazer pontos. <b>Linhas longas valem mais.</b>
lesson-spoken = Duas linhas de três cincos valem { $short } juntas. Uma linha de cinco cincos vale { $long }.

all-placed = Todas as 50 peças colocadas
stuck-after = Acabou o espaço após { PLURAL($moves) ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
ended-after = Encerrada antes do fim, após { $moves ->
    [1] { $moves } jogada
   *[other] { $moves } jogadas
}
fifty-pieces = 50 peças
short-of-all = O bronze é para quem coloca as 50 peças, e { PLURAL($left) ->
    [one] faltou { $left }
   *[other] faltaram { $left }
}.
compare-with-computer = Ver como o computador jogou

behind-computer = { PLURAL($points) ->
    [one] { $points } ponto
   *[other] { $points } pontos
} atrás do computador
ahead-of-computer = { PLURAL($points) ->
    [one] { $points } ponto
   *[other] { $points } pontos
} à frente do computador
level-with-computer = A mesma pontuação do computador
scored-after-stop = O computador continuou jogando e fez mais { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}.
points-by-move = Pontos, jogada a jogada
points-by-move-spoken = Um gráfico das duas pontuações ao longo das 50 jogadas. Os tabuleiros abaixo dão os pontos após cada jogada.
before-first-move = Antes da primeira jogada
move-of = Jogada { $move } de { $moves }
round-stopped = parou
earlier-move = Jogada anterior
later-move = Próxima jogada
show-move = Ver
boards-about = Os dados com contorno acabaram de ser colocados. Os pequenos com borda dourada vão estourar.

costliest-move = A jogada mais cara custou uns { $points } pontos
also-costly-move = Outra jogada custou uns { $points } pontos
costs-are-estimates = O custo de uma jogada é uma estimativa do computador para o resto da rodada.
no-costly-moves = Bem jogado. O computador não acha nenhuma jogada claramente melhor.
move-is-good = Boa jogada! O computador faria mais ou menos o mesmo.
move-gives-away = Isso custa uns { $points } pontos

because-next-fits = A melhor jogada deixa <b>espaço para a próxima peça</b>. Depois da outra ela não cabe, e a rodada acaba.
because-scores = A melhor jogada <b>marca { $better }</b> na hora, e a outra, { $worse }.
because-next-scores = Depois da melhor jogada, <b>a próxima peça pode marcar { $better }</b>. Depois da outra, { $worse ->
    [0] nada
   *[other] no máximo { $worse }
}.
because-waits = A outra jogada estoura { $dice } agora. A melhor <b>espera uma fileira mais longa</b>: com as casas tracejadas são { $length }, que valem { $points }.
because-builds = A melhor jogada <b>alinha { $dice }</b>. Enchendo as casas tracejadas, sai uma fileira de { $length }, que vale { $points }.
because-spares = A outra jogada <b>tapa uma fileira de { $dice }</b>. A melhor deixa as casas tracejadas livres para uma fileira de { $length }, que vale { $points }.
because-centres = A melhor jogada <b>põe o { $face } na linha ou coluna do meio</b>, onde fileiras longas se cruzam. Enchendo as casas tracejadas, sai uma fileira de { $length }, que vale { $points }.
because-room = A melhor jogada <b>deixa mais espaço</b>. Lugares onde cabe um par: { $better } depois dela, e { $worse } depois da outra.
because-middle = A melhor jogada <b>deixa mais livres a linha e a coluna do meio</b>, onde fileiras longas se cruzam e valem mais. Dados que ficam ali: { $better }, e com a outra, { $worse }.
because-stranded = A melhor jogada deixa <b>menos dados presos</b>, sem espaço para uma fileira de três: { $better }, e a outra, { $worse }.
because-of-many-things = Nenhum motivo se destaca. O computador espera mais pontos do tabuleiro que a melhor jogada deixa.
