sentence-gap = {" "}
scores-sentence = { $scores }.
preview-five = Dice Five: role cinco dados e preencha 13 casas. Toque para jogar, sem app nem cadastro.
preview-bloom = Dice Bloom: coloque dados num tabuleiro e junte os iguais. Toque para jogar, sem app nem cadastro.
preview-open = Toque para abrir, sem app nem cadastro.
preview-so-far = { $points ->
    [1] { $points } ponto até agora.
   *[other] { $points } pontos até agora.
}

sms-ampersand = e
sms-plus = mais
sms-percent = por cento

news-scored = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} marcou { $points } em { $box }.
news-five-kind = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} tirou uma quina e marcou { $points }!
news-five-kind-elsewhere = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} tirou uma quina e marcou { $points } em { $box }.
news-extra = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} tirou outra quina: { $points } em { $box } e { $extra } extras!
news-bonus = Isso garante o bônus de { $points }!
news-lead = Passou na frente!
news-level = Empatou na liderança!

title-won = { WHO($name) ->
    [me] Venci!
    [computer] O computador venceu!
    [numbered] O { $name } venceu!
   *[other] { $name } venceu!
} { $scores }
title-tie = Deu empate! { $scores }
title-points = { $points } pontos no Dice Five
title-turn = { $game }: rodada { $turn } de { $turns }
message-new = Nova partida de Dice Five com { $others }.
message-invite = { WHO($host) ->
    [numbered] Vem jogar Dice Five comigo.
   *[other] { $host } convida você para jogar Dice Five.
}
message-rematch = Aí vai a revanche no Dice Five!
message-last-game = Partida anterior – { $scores }.
message-turn = Dice Five, rodada { $turn } de { $turns }.
message-you-start = { WHO($name) ->
    [numbered] Você começa:
   *[other] Você começa, { $name }:
}
message-your-turn = { WHO($name) ->
    [numbered] É a sua vez:
   *[other] Sua vez, { $name }:
}
message-won = { WHO($name) ->
    [numbered] O { $name }
   *[other] { $name }
} venceu o Dice Five por { PLURAL($points) ->
    [one] { $points } ponto!
   *[other] { $points } pontos!
}
message-tie = Deu empate no Dice Five, com { $points } pontos para cada um!
message-see-result = Veja o resultado ou jogue de novo:

title-bloom = { $game }: { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}
preview-popped = { $dice ->
    [1] { $dice } dado estourado
   *[other] { $dice } dados estourados
} em { $moves ->
    [1] { $moves } jogada.
   *[other] { $moves } jogadas.
}

title-one-result = { WHO($name) ->
    [me] Fiz
   *[other] { $name } fez
} { $score }: { $game }
title-leader = { WHO($name) ->
    [me] Estou liderando
   *[other] { $name } lidera
} com { $score } ({ $count } jogadores): { $game }
title-leaders = Empate em { $score } entre { $names }: { $game }
preview-place = { WHO($name) ->
    [me] Estou
   *[other] { $name } está
} em { $place } de { $count }, com { $score }.
preview-same-dice = Jogue com os mesmos dados, sem app nem cadastro.
preview-same-pieces = Jogue com as mesmas peças, sem app nem cadastro.
message-my-score = { $game }: fiz { $score }.
message-my-place = { $game }: fiz { $score } e estou em { $place } de { $count }.
message-their-score = { $game }: { WHO($name) ->
    [friend] um amigo
   *[other] { $name }
} fez { $score }.
message-results = { $game }: { $count } jogadores até agora.
message-leader = { $name } lidera com { $score }.
message-leaders = Deu empate em { $score } entre { $names }.
message-level-with = Divido a liderança com { $names }.
message-runner-up = { $name } vem depois, com { $score }.
message-beat-me = Jogue com os mesmos dados e tente me vencer:
message-see-scores = Veja as pontuações ou jogue:
message-play-it = Jogue com os mesmos dados:
message-strip =
    { $squares }
    Joguei bem { $good } de { $turns } rodadas.

picture-five = Cinco dados numa mesa verde
picture-five-game = Os dados e as pontuações desta partida de Dice Five
picture-bloom = Um tabuleiro com dados coloridos
picture-scores = As pontuações dos jogadores, da maior para a menor
picture-personal = Dados passando de um celular para outro

title-review = Sorte ou habilidade? { $scores }
title-review-alone = Sorte ou habilidade? { $points } pontos no Dice Five
preview-review = Cada rolagem e cada escolha desta partida, comparadas com o que um jogador perfeito faria.
preview-group = Todo dia, todos jogam os mesmos dados. Toque para jogar, sem app nem conta.
title-personal = Um link pessoal do dicelink
preview-personal = Abra no seu outro celular ou navegador para adicionar suas partidas lá.
week-title = { $game }, de { $first } a { $last }
week-won-by = { WHO($name) ->
    [me] Venci
   *[other] { $name } venceu
} a semana!
week-led-by = { WHO($name) ->
    [me] Estou liderando
   *[other] { $name } lidera
} a semana.
# The names may include "eu", which cannot follow "entre".
week-won-by-several = A semana terminou empatada: { $names }!
week-led-by-several = Empate na liderança da semana: { $names }.
message-group = Jogue os dados de hoje com a gente em "{ $group }".
message-week-points = Pontos desta semana – { $points }.
stood-in-last = O computador jogou a vez { WHO($name) ->
    [numbered] do { $name }
   *[other] de { $name }
}.
message-follow = É a vez { WHO($name) ->
    [numbered] do { $name }
   *[other] de { $name }
}. Acompanhe a partida:
