settings-saved = Seus ajustes foram salvos.
settings-not-kept = Este navegador bloqueia cookies, então não consegue salvar os ajustes. Os jogos funcionam do mesmo jeito.
setting-rule = O que dá pontos no jogo livre do Dice Bloom
setting-time = Mostrar um relógio no Dice Bloom
setting-sound = Som (precisa de JavaScript)
setting-theme = Cores
theme-system = Automáticas
theme-light = Claras
theme-dark = Escuras
setting-name = Seu nome, como os amigos veem
setting-zone = Fuso horário (os jogos do dia mudam à meia-noite desse fuso)
zone-automatic = Automático ({ $zone })
zones-at = Onde o relógio marca { $time }
language-of-browser = Automático
setting-rule-about = Os jogos do dia e os duelos sempre usam Linhas retas.
move-or-erase = Salvar uma cópia ou apagar minhas estatísticas

switch-question = Começar outra partida?
switch-about = Sua partida usa { $current }, e a regra não muda no meio da partida. Você pode começar outra com { $wanted }. A antiga fica na página inicial.
switch-about-deal = Os jogos do dia e os duelos sempre usam Linhas retas, para o jogo ser igual para todos. Você pode começar agora um jogo livre com { $wanted }.
switch-yes = Sim, começar outra partida
switch-no = Não, continuar minha partida

skill = Sua habilidade no Dice Five
skill-unknown = Para ver seu nível, termine um jogo do dia, um duelo ou uma partida contra um amigo ou contra o computador.
skill-about = A pontuação é principalmente sorte. A habilidade se mede pelos pontos que suas escolhas custam, em comparação com um jogador perfeito: quanto menos, melhor. Os treinos não contam, porque têm dicas.
skill-master = Mestre
skill-expert = Craque
skill-strong = Joga muito bem
skill-steady = Joga bem
skill-learning = Pegando o jeito
skill-average = { PLURAL($games) ->
    [one] Na última partida, suas escolhas custaram <b>{ $points }</b> pontos.
   *[other] Nas últimas { $games } partidas, suas escolhas custaram <b>{ $points }</b> pontos por partida.
}
trend-better = Você está melhorando: antes eram { $points }.
trend-steady = É mais ou menos como antes.
trend-worse = Antes eram { $points }. A análise de cada partida mostra onde os pontos foram parar.
skill-spoken = Pontos que suas escolhas custaram em cada partida, a partir da mais antiga: { $points }
own-luck = Sua sorte
computers-luck = A sorte do computador
luck-per-game = { PLURAL($games) ->
    [one] <b>{ $points }</b> pontos em uma partida.
   *[other] <b>{ $points }</b> pontos de média em { $games } partidas.
}
luck-ordinary = Isso é normal com dados honestos.
luck-uncommon = Com dados honestos, isso acontece com cerca de um a cada 20 jogadores.
luck-rare = Com dados honestos, isso acontece com cerca de um a cada 100 jogadores.

games = Partidas
best-score = Recorde
average = Média
recent-scores = Últimas pontuações
recent-scores-spoken = Últimas pontuações, a partir da mais antiga: { $scores }
thousands = { $thousands }k
days-in-a-row = Dias seguidos
longest-streak = Recorde de dias seguidos
against = Contra
won = Vit.
lost = Der.
tied = Emp.
friends = Amigos

erase = Apagar minhas estatísticas
erase-about = Isso apaga suas estatísticas, seus dias seguidos, seus rivais, seu nome e seus ajustes, e remove seus grupos deste navegador. Não dá para desfazer. Suas partidas salvas ficam.
erase-yes = Sim, apagar
erased = Suas estatísticas e seus ajustes foram apagados.

personal-link = Seu link pessoal
personal-link-about = Suas partidas só são contadas neste navegador. Envie este link para você: ele é sua cópia de segurança e adiciona as partidas aos seus outros celulares e navegadores, até quatro no total.
send-to-myself = Enviar para mim
message-personal = Meu link pessoal do dicelink. Abrir no meu outro celular ou navegador para adicionar minhas partidas nele:
milestone = <b>{ $days } dias seguidos!</b> Com seu link pessoal, eles ficam a salvo se você perder este celular.
personal-question = Adicionar estas partidas a este navegador?
personal-owner = Este é o link pessoal de { $name }.
personal-other-owner = Este é o link pessoal de <b>{ $name }</b>, e aqui você joga como { $own }. Só adicione se os dois nomes forem seus.
adds-games = { PLURAL($more) ->
    [one] Mais { $more } partida
   *[other] Mais { $more } partidas
}, { $all } no total
adds-rivals = { PLURAL($count) ->
    [one] Mais { $count } rival
   *[other] Mais { $count } rivais
}
adds-groups = { PLURAL($count) ->
    [one] Seu nome em { $count } grupo
   *[other] Seu nome em { $count } grupos
}
adds-nothing = Este navegador já tem todas as partidas do link.
personal-takes-nothing = Nada aqui é substituído, e nenhuma partida conta duas vezes.
personal-yes = Sim, adicionar
personal-no = Não, ir para o início
personal-added = Adicionadas. Para seu outro navegador também ter estas partidas, abra lá o link pessoal deste navegador.
personal-not-kept = Este navegador bloqueia cookies, então não consegue salvar as estatísticas. Elas continuam no link.
