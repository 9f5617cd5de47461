box-ones = Uns
box-twos = Dois
box-threes = Três
box-fours = Quatros
box-fives = Cincos
box-sixes = Seis
box-three-kind = Trinca
box-four-kind = Quadra
box-full-house = Full house
box-small-straight = Sequência menor
box-large-straight = Sequência maior
box-five-kind = Quina
box-chance = Chance
box-heading = Casa
bonus = Bônus
bonus-terms = +{ $points } com { $goal }
extra = Extra
total = Total

level-easy = Fácil
level-medium = Médio
level-hard = Difícil

five-practice = Treino de Dice Five
five-with-friend = Dice Five com um amigo
five-with-friends = Dice Five com amigos
five-against-computer = Dice Five contra o computador ({ $level })

turn = Rodada
roll = Rolar
rolls-left = { $rolls ->
    [1] resta { $rolls }
   *[other] restam { $rolls }
}
die-number = Dado { $number }:
held = FIXO
undo = Desfazer
hint = Dica
tap-again = Toque de novo
ask-zero = Você vai marcar <b>0 em { $box }</b>. Toque de novo para confirmar.
rolled = Saiu { $faces }. { $rolls ->
    [0] Acabaram as rolagens.
    [1] Resta { $rolls } rolagem.
   *[other] Restam { $rolls } rolagens.
}
keep-or-score = Toque nos dados para guardar e role de novo, ou toque numa casa para marcar.
must-pick = Acabaram as rolagens. Toque numa casa para marcar.
nothing-fits = Nenhuma casa serve. Toque numa que mostra 0 para riscá-la.
five-alike = <b>Quina! Cinco iguais!</b>
joker = <b>Cinco iguais, com a Quina usada: curinga.</b>
joker-with-extra = <b>Outra quina: curinga e 100 pontos extras!</b>
joker-own-box = Você tem que marcar em { $box }.
joker-lower-box = Vale também como full house ou sequência.
joker-zero = Não serve em nenhuma casa vazia: vale 0.
how-to-begin = Toque em Rolar. Você pode rolar até três vezes e depois marca uma casa.
best-moves = As melhores jogadas
hint-worse = custa { $points }
hint-as-good = igualmente boa
keep = Guardar
roll-all = Rolar os cinco

coach = Técnico
coach-is-on = (ligado)
coach-is-off = (desligado)

turn-scored = { WHO($name) ->
    [you] Você marcou
    [me] Marquei
    [computer] O computador marcou
    [numbered] O { $name } marcou
   *[other] { $name } marcou
} <b>{ $points } em { $box }</b>.
won-extra = Isso vale 100 pontos extras!
won-bonus = Isso garante o bônus de 35!
last-turn = Rever
turn-by-rolls = A rodada, rolagem por rolagem
kept = Guardou { $faces }.
kept-none = Não guardou nenhum.

your-turn = { WHO($name) ->
    [numbered] É a sua vez.
   *[other] Sua vez, { $name }.
}
turn-of = É a vez { WHO($name) ->
    [numbered] do { $name }
   *[other] de { $name }
}.
turn-of-anyone = É a vez { WHO($name) ->
    [numbered] do { $name }
   *[other] de { $name }
}. Se for você, toque em Rolar.
roll-to-play-as = Toque em Rolar para jogar como { $name }.
pass-phone = Passe o celular { WHO($name) ->
    [numbered] para o
   *[other] para
} <b>{ $name }</b>
next-player = Depois joga { WHO($name) ->
    [numbered] o { $name }
   *[other] { $name }
}.
turn-number = Rodada { $turn } de { $turns }.
whole-sheet = Ver as casas de todos
latest-turns = As últimas jogadas
over-to = { WHO($name) ->
    [numbered] Agora é a vez do seu amigo
   *[other] Agora é a vez de { $name }
}
take-my-turn = Jogar minha vez
players = Jogadores
i-am-name = Sou { $name }
which-player = Não é isso? Toque em quem você é.
who-are-you = Quem é você nesta partida?
playing-as = Você está jogando como { $name }.
playing-as-all = Todos estão jogando neste celular.
watching = Você está só assistindo.
only-watch = Estou só assistindo
name-of = Novo nome para { WHO($name) ->
    [numbered] o { $name }
   *[other] { $name }
}
play-together = Jogar todos neste celular
play-apart = Jogar cada um no seu celular
send-turn-on = Enviar o link para outra pessoa
send-to = { WHO($name) ->
    [numbered] Enviar para seu amigo
   *[other] Enviar para { $name }
}
send-reminder = { WHO($name) ->
    [numbered] Lembrar seu amigo
   *[other] Lembrar { $name }
}
send-game = Enviar esta partida
send-result = Enviar o resultado
send = Enviar
rematch = Jogar a revanche
is-rematch = Esta é a revanche.
last-game = Partida anterior – <b>{ $scores }</b>.
series-lead = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} lidera em vitórias: { $wins } a { $losses }.
series-level = Cada um venceu { $wins ->
    [1] { $wins } partida
   *[other] { $wins } partidas
}.
series-wins = Vitórias – { $wins }.

wins = { WHO($name) ->
    [you] Você venceu!
    [me] Venci!
    [computer] O computador venceu
    [numbered] O { $name } venceu!
   *[other] { $name } venceu!
}
a-tie = Deu empate!
final-score = Pontuação final
band-outstanding = Sensacional!
band-outstanding-why = Até um jogador perfeito raramente chega a 300.
band-excellent = Excelente!
band-excellent-why = Um jogador perfeito faz 255 em média, então você está no mesmo nível.
band-good = Boa partida!
band-good-why = Passar de 200 é muito bom. Um jogador perfeito faz 255 em média.
band-modest = Fim da partida
band-modest-why = Uma boa pontuação começa em 200. Some 63 nas seis casas de números, e um bônus de 35 ajuda você a chegar lá.
bonus-won = Você ganhou o bônus de { $points }
bonus-missed = { PLURAL($points) ->
    [one] Faltou { $points } ponto
   *[other] Faltaram { $points } pontos
} para o bônus
extra-won = { $points } extras por quina
play-practice = Treinar Dice Five
invited-by = { WHO($name) ->
    [numbered] <b>Um amigo</b>
   *[other] <b>{ $name }</b>
} convidou você para jogar Dice Five.
newcomers-turn = { WHO($name) ->
    [numbered] Toque em Rolar para jogar sua vez e depois envie o link.
   *[other] Toque em Rolar para jogar sua vez como { $name } e depois envie o link.
}
take-back-turn = Desfazer a vez que joguei por engano como { $name }
undo-box = Casa errada? Desfazer
have-sent = Já enviei
link-comes-back = Quando for sua vez de novo, você vai receber um link novo.
stand-in-offer = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} sumiu? Deixar o computador jogar
stand-in-question = O computador vai jogar só esta vez { WHO($name) ->
    [numbered] pelo { $name }
   *[other] por { $name }
}. Todos vão ver que foi ele, e não dá para desfazer. { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} pode jogar a próxima normalmente.
stand-in-yes = Sim, deixar o computador jogar
moment-joker = Curinga!
moment-lead = { WHO($name) ->
    [you] Você assume a liderança!
   *[other] { $name } assume a liderança!
}
