game-of = Esta partida é de { WHO($name) ->
    [friend] um amigo
   *[other] { $name }
}.
game-of-someone = Alguém já começou esta partida.
play-my-own = Começar a minha partida
it-is-mine = Esta partida é minha

scored = { WHO($name) ->
    [you] Você fez
   *[other] { $name } fez
}
you-beat = Você venceu { WHO($name) ->
    [friend] seu amigo
   *[other] { $name }
} por { $score } a { $other_score }
beat-you = { WHO($name) ->
    [friend] Seu amigo
   *[other] { $name }
} venceu você por { $score } a { $other_score }
beat = { $name } venceu { WHO($other) ->
    [friend] um amigo
   *[other] { $other }
} por { $score } a { $other_score }
you-tied = Você e { WHO($name) ->
    [friend] seu amigo
   *[other] { $name }
} empataram com { $score }
leads = { WHO($name) ->
    [you] Você lidera
   *[other] { $name } lidera
} com { $score }
share-lead = { $count } jogadores dividem a liderança com { $score }
ordinal = { $place }º
your-place = Você está em <b>{ $place } de { $count }</b>.
can-you-beat = Consegue fazer mais em { $game }?
row-played-best = jogou melhor
own-row = { $name } (você)
left-out = { PLURAL($count) ->
    [one] { $count } pontuação mais baixa não coube neste link.
   *[other] { $count } pontuações mais baixas não couberam neste link.
}

same-dice = Você joga por conta própria, com os mesmos dados. São 13 rodadas, e em cada uma você rola até três vezes e marca uma casa. Leva uns cinco minutos.
same-pieces = Você joga por conta própria, com as mesmas peças. Coloque-as num tabuleiro. Alinhe três dados com o mesmo número: eles estouram e dão pontos.
play-same-dice = Jogar com os mesmos dados
play-on = Continuar minha partida
was-that-you = Foi você?
finished-elsewhere = Sua partida foi terminada em outro celular ou navegador, { WHO($name) ->
    [friend] com a pontuação de <b>{ $score }</b>.
   *[other] onde { $name } fez <b>{ $score }</b>.
}
yes-that-was-me = Sim, fui eu
no-play-mine = Não, começar a minha partida
one-is-me = Já joguei em outro lugar
claim-about = Se você jogou em outro celular ou navegador, toque na sua pontuação.
sign-score = Seu nome, para saberem quem jogou
playing-under = Você joga como { $name }. Mudar o nome?
change-name = Mudar meu nome
beat-my-score = Supere meus pontos
send-beat-my-score = Enviar “{ beat-my-score }” a um amigo
send-challenge = Enviar meus pontos a um amigo
send-score-to = { WHO($name) ->
    [friend] Enviar meus pontos ao meu amigo
   *[other] Enviar meus pontos para { $name }
}
send-scores = Enviar os pontos de todos
send-own-score = Enviar só os meus pontos
pass-it-on = Enviar isto a um amigo
show-spoilers = Ver a partida (revela os dados)
see-own-game = Ver minha partida
game-by = { WHO($name) ->
    [you] Sua partida
    [friend] Partida do seu amigo
   *[other] Partida de { $name }
}: { $score ->
    [1] { $score } ponto
   *[other] { $score } pontos
}
# The two dailies differ in number, so nothing may agree with the game.
next-daily = Tem mais { $game } daqui a { $wait }.
todays-daily = Jogar { $game } de hoje
another-duel = Começar outro duelo
claim-row = { $name } fez <b>{ $score }</b> nesta partida.
claim-result = Se foi você, ela vai aparecer aqui como sua pontuação, e você não vai jogar estes dados de novo. Dá para desfazer.
claim-game = Se foi você, vai continuar essa partida aqui. Dá para desfazer.
claim-replaces = Ela vai aparecer no lugar da pontuação de { $score } que você fez aqui.
no-not-me = Não, não fui eu
claimed = Esta partida agora é sua.
unclaim = Desfazer: não fui eu
name-nudge = Outro jogador também está sem nome. Coloque o seu, para os amigos saberem quem é quem.
