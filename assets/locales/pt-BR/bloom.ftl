rule-rows = Linhas retas
rule-groups = Grupos ligados
bloom-under = Dice Bloom, { $rule }

points = Pontos
moves = Jogadas
time = Tempo
dice-popped = Dados estourados
joker-die = curinga
cell-with = { $cell }, { $die }
cell-empty = { $cell }, vazia
piece-single = Peça: { $die }.
piece-across = Peça: { $first } e { $second }, na horizontal.
piece-down = Peça: { $first } e { $second }, na vertical.
rotate = Girar
must-rotate = <b>Toque em Girar para o par caber.</b>

where-to-tap = Toque na casa onde vai o dado com o anel.
how-rows-pop = Alinhe três dados iguais para fazer pontos.
how-groups-pop = Junte três dados iguais para fazer pontos.
joker-about = O dado dourado é um curinga: vale por qualquer número.
to-beat = { $name } fez { $score }. Você consegue fazer mais?
match-of = { $count } dados com { $face }
popped = { $matches } estouraram e deram <b>{ PLURAL($points) ->
    [one] { $points } ponto
   *[other] { $points } pontos
}</b>.
points-gained = +{ $points }

hint-shown = O contorno mostra onde o computador jogaria.
hint-scores = Jogar no contorno <b>marca { $points }</b> e libera casas.
hint-sets-up = Jogue no contorno, e <b>mais um { $face }</b> poderá pontuar.
hint-most-room = Jogar no contorno deixa <b>mais espaço</b> para os pares.
hint-spares-gaps = O contorno <b>não tapa nenhuma casa</b> onde mais um dado pontuaria.
hint-spoken = Dica: { $dice }.
die-on-cell = { $die } em { $cell }
take-hint = Jogar ali

medal-at = { $medal ->
    [bronze] Bronze
    [silver] Prata
   *[gold] Ouro
} com { $score }
medal-won = { $medal ->
    [bronze] Medalha de bronze
    [silver] Medalha de prata
   *[gold] Medalha de ouro
}
medal-just-won = { $medal ->
    [bronze] O bronze é seu!
    [silver] A prata é sua!
   *[gold] O ouro é seu!
}
no-medal = Sem medalha desta vez
short-of-medal = { PLURAL($points) ->
    [one] Faltou { $points } ponto
   *[other] Faltaram { $points } pontos
} para { $medal ->
    [bronze] o bronze
    [silver] a prata
   *[gold] o ouro
}.
best-so-far = Recorde { $score }
short-of-best = { PLURAL($points) ->
    [one] Faltou { $points } ponto
   *[other] Faltaram { $points } pontos
} para o seu recorde, de { $best }.
equals-best = Você igualou seu recorde.

# Par is "referência": "par" is the pair of dice.
par = <b>A referência é { $score }</b>: o que o computador faz em { $moves ->
    [1] { $moves } jogada
   *[other] { $moves } jogadas
} com as mesmas peças.
par-stuck = <b>A referência é { $score }</b>: o que o computador fez com as mesmas peças, até ficar sem espaço após { PLURAL($moves) ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
par-cut-off = <b>A referência é { $score }</b>: o que o computador faz com as mesmas peças. Ele só vai até { $limit } jogadas e esta partida teve { $moves }, então não dá para comparar as duas pontuações.
par-missed = Esta partida rendeu { PLURAL($points) ->
    [one] { $points } ponto
   *[other] { $points } pontos
} a menos.
par-equalled = Esta partida rendeu o mesmo.
par-beaten = Esta partida rendeu { PLURAL($points) ->
    [one] { $points } ponto
   *[other] { $points } pontos
} a mais.

end-round = Encerrar
end-round-question = Encerrar a partida agora, com { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}?
one-attempt = Você não vai poder jogá-la de novo.
end-round-yes = Sim, encerrar
round-ended = Partida encerrada
no-room = Acabou o espaço
no-place-for = Não havia espaço para esta peça:
moment-long-row = { $dice } de uma vez!
