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
must-rotate = <b>Gire o par para ele caber.</b>

where-to-tap = Toque onde vai o dado marcado.
how-rows-pop = Três iguais em linha estouram.
how-groups-pop = Três iguais ligados estouram.
aim-rows = Alinhe três iguais.
aim-groups = Junte três iguais, em qualquer forma.
to-beat = Para superar: { $name }, { $score }.
match-of = { $count } × { $face }
popped = <b>Estourou { $matches }: { $points }</b>.
points-gained = +{ $points }

hint-shown = O computador faria a jogada destacada.
hint-single = Dica: { $die } em { $cell }.
hint-pair = Dica: { $first } em { $first_cell } e { $second } em { $second_cell }.
take-hint = Jogar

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
short-of-medal = { $points ->
    [one] Faltou { $points } ponto
   *[other] Faltaram { $points } pontos
} para { $medal ->
    [bronze] o bronze
    [silver] a prata
   *[gold] o ouro
}.
best-so-far = Recorde { $score }
short-of-best = { $points ->
    [one] Faltou { $points } ponto
   *[other] Faltaram { $points } pontos
} para o seu recorde de { $best }.
equals-best = Você igualou seu recorde.

# Par is "referência": "par" is the pair of dice.
par = <b>A referência é { $score }</b>: o que o computador faz com as mesmas peças, também em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
par-stuck = <b>A referência é { $score }</b>: com as mesmas peças, o computador ficou sem espaço após { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
par-cut-off = <b>A referência é { $score }</b>: o que o computador faz com as mesmas peças. Ele só vai até { $limit } jogadas e esta partida teve { $moves }, então não dá para comparar.
par-missed = Esta partida ficou { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
} abaixo.
par-equalled = Esta partida empatou com ela.
par-beaten = Esta partida ficou { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
} acima.

end-round = Encerrar
end-round-question = Encerrar a partida e ficar com { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}?
one-attempt = Você só tem uma tentativa.
end-round-yes = Sim, encerrar
round-ended = Partida encerrada
no-room = Acabou o espaço
no-place-for = A última peça não coube:
play-free-round = Jogar uma partida livre
