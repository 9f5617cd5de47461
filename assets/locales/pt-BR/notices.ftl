game-dropped = Não cabem mais partidas na página inicial, então as mais antigas saíram de lá. Os links continuam funcionando, e elas continuam contando.
game-was-further = Aquela página estava desatualizada. Sua partida está assim agora.
played-elsewhere = Sua vez foi jogada em outro celular ou navegador, por você ou por alguém que tem o link.
open-saved-game = Usar minha partida salva
turn-differs = A rodada { $turn } { WHO($name) ->
    [numbered] do { $name }
    [computer] do computador
    [friend] do seu amigo
   *[other] de { $name }
} foi jogada duas vezes, de jeitos diferentes.
branch-endings = Neste link: <b>{ $link }</b>. Na sua partida salva: <b>{ $saved }</b>.
points-in-box = { $points } em { $box }
turn-unfinished = não terminada
prefer-link = Usar este link

problem-senseless = Não deu certo, e nada mudou. Tente de novo nesta página.
problem-other-player = É a vez de outro jogador.
problem-name = Esse nome é longo demais. Use no máximo { $letters } letras, ou menos se tiver emojis ou certos alfabetos.
problem-zone = Esse fuso horário não foi reconhecido. Escolha um da lista.
problem-too-many = Cabem no máximo { $most } jogadores numa partida. Remova alguém ou comece duas partidas.
problem-no-such-player = Esse jogador não está nesta partida. Escolha um dos { $players } que estão.
problem-no-such-result = Essa pontuação não está nesta lista, então nada mudou.
problem-day = Esse dia não pode mais ser jogado, ou ainda não chegou. Escolha hoje ou um dos seis dias anteriores.
problem-game-over = Esta partida já terminou.
problem-not-rolled = Primeiro toque em Rolar.
problem-no-rolls-left = Acabaram as rolagens. Toque numa casa para marcar.
problem-all-held = Você está guardando os cinco dados. Toque em um para rolá-lo de novo, ou toque numa casa para marcar.
problem-filled = A casa { $box } já está preenchida. Toque numa casa vazia.
problem-joker-upper = Este curinga tem que ser marcado em { $box }.
problem-joker-lower = Este curinga tem que ser marcado numa casa vazia que não seja uma das seis de números.
problem-nothing-to-undo = Não dá mais para desfazer. Isso só funciona até a próxima rolagem.
problem-round-over = Esta partida já terminou.
problem-no-fit = A peça não cabe aí. Toque onde há espaço para ela.
problem-no-claim = Você não disse que nenhuma pontuação é sua, então não há nada para desfazer.
problem-week = Isso não é uma data como 2026-12-23, então nada mudou.
problem-not-your-box = Só quem marcou pode desfazer, e só até a próxima rolagem.
problem-no-stand-in = Só outro jogador desta partida pode deixar o computador jogar a vez de alguém. Abra Jogadores e toque em quem você é.

go-home = Ir para a página inicial
refused-damaged = Este link não abre
refused-damaged-why = Há duas causas possíveis. O link pode ter sido cortado ou alterado no caminho: peça de novo e abra o link inteiro. Ou este site não está usando a chave secreta que criou o link: fale com quem o administra. De qualquer forma, a partida não se perdeu. O link inteiro vai abri-la num site com a chave certa.
refused-newer = Este link é novo demais
refused-newer-why = Ele foi criado por uma versão mais nova do dicelink. Tente de novo em alguns minutos, ou peça a quem administra este site para atualizá-lo.
refused-too-long = Este link é longo demais
refused-too-long-why = Outro texto ficou grudado no fim dele. Peça o link de novo.
refused-not-begun = Esse dia ainda não começou
refused-not-begun-why = Este link é de um dia que ainda vai chegar. Abra de novo nesse dia.
refused-too-early = A partida não terminou
refused-too-early-why = A análise abre quando a partida termina.
refused-no-review = Não há análise
refused-no-review-why = Só têm análise o Dice Five e os jogos do dia e duelos do Dice Bloom.
refused-not-found = Essa página não existe
refused-not-found-why = Confira o endereço ou comece pela página inicial.
refused-method = Esta página não abre desse jeito
refused-method-why = Vá para a página inicial e use os botões de lá.
refused-cross-site = Isso veio de outro site
refused-cross-site-why = Só dá para jogar com os botões das páginas deste site, então nada mudou. Se você administra o site e vê isto ao jogar normalmente, defina DICELINK_PUBLIC_URL com o endereço que os jogadores usam.
refused-too-large = Era texto demais
refused-too-large-why = Nada mudou. Volte, encurte o que você digitou e tente de novo.
refused-incomplete = Seu toque não chegou ao site
refused-incomplete-why = A conexão estava muito lenta ou caiu. Nada mudou, então volte e tente de novo.
refused-internal = Algo deu errado por aqui
refused-internal-why = Sua partida está segura no link dela. Volte e tente de novo.
