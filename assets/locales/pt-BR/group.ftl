groups = Grupos
group-unnamed = Seu grupo
group-unnamed-about = Estas são as pessoas cujas pontuações você viu nos jogos do dia. Dê um nome ao grupo, remova quem não faz parte e envie o link.

start-group = Criar um grupo
start-group-in-short = Os jogos do dia com a família ou os amigos, com um campeão toda semana
group-about = Todo dia, todos jogam os mesmos dados e enviam um link para a conversa de vocês. Toda semana tem um campeão.
group-name-field = Nome do grupo, por exemplo Família
group-starts-with = Ele começa com você e estes jogadores, com as pontuações deles: { $names }.
start-group-yes = Criar o grupo
make-group = Criar um grupo com estes jogadores
make-group-about = Vocês terão uma classificação da semana e um campeão todo domingo.
groups-not-held = { PLURAL($count) ->
    [one] Você está em mais { $count } grupo. Abra o último link dele na sua conversa, e ele volta.
   *[other] Você está em mais { $count } grupos. Abra os últimos links deles nas suas conversas, e eles voltam.
}

group-invites = { $name } convida você para “{ $group }”
group-join = Entre em “{ $group }”
group-removed = Você não está mais em “{ $group }”
group-in-short = Todo dia, todos jogam os mesmos dados, por uns cinco minutos. Toda semana tem um campeão.
which-is-you = Qual destes nomes é o seu?
new-member-name = Primeira vez aqui? Digite seu nome
join-group = Entrar
namesake-question = Você é { $name }?
namesake-about = Alguém em “{ $group }” já tem esse nome. Duas pessoas precisam de dois nomes diferentes.
namesake-yes = Sim, sou eu
namesake-no = Não, escolher outro nome

group-today = Hoje, { $date }
group-alone = Ainda não tem mais ninguém aqui. Envie o link para a sua conversa.
nobody-has-played = Ninguém jogou hoje ainda.
everyone-has-played = Todos já jogaram hoje.
yet-to-play = Falta jogar: { $names }.
played-today = Quem já jogou hoje: { $names }.
count-played-today = { $count } de { $members } já jogaram hoje.
play-as = Deixar { $name } jogar

send-to-group = Enviar para “{ $group }”
invite-to-group = Convidar pessoas para “{ $group }”
sent-to-group = Enviado.
not-sent-to-group = Ainda não enviado.
group-place-today = Hoje você está em <b>{ $place } de { $count }</b>.
see-group = Veja os pontos de “{ $group }”.
score-not-in-group = Esta pontuação não conta no grupo.
group-changed = Pronto. Envie o link para todos receberem esta mudança.

champions = Campeões
weeks-won = Semanas vencidas
group-best = Recorde do grupo: <b>{ $score }</b> ({ $name }, { $date }).

group-next = Avançar
add-guest = Adicionar alguém que joga neste celular
guest-about = Um convidado, como uma criança, joga cada jogo do dia neste celular. Ele tem seu próprio lugar no grupo, e as partidas dele não contam nas suas estatísticas.
guest-name = Nome do convidado
add-guest-yes = Adicionar
guest-question = { $name } vai jogar neste celular?
guest-yes = Sim, neste celular
wrong-name = Escolhi o nome errado
wrong-name-about = As pontuações que você fez neste celular vão passar para o nome que você escolher agora.
rename-member = Mudar o nome de um jogador
rename-group = Mudar o nome do grupo
new-name = Novo nome
strike-score = Anular uma pontuação
which-score = Pontuação
strike-question = Anular esta pontuação?
strike-about = Ela não vai mais contar para ninguém do grupo, e não dá para recuperar.
strike-yes = Sim, anular
remove-question = Remover { $name } do grupo?
remove-member-about = As pontuações dessa pessoa nesta semana e na passada também saem, em todo celular que abrir seu próximo link. Ela pode entrar de novo.
leave-group = Remover este grupo do meu celular
leave-question = Remover “{ $group }” deste celular?
leave-about = Os outros continuam vendo seu nome e suas pontuações. Para voltar, abra o link do grupo e toque no seu nome.
leave-yes = Sim, remover

problem-member-name = Esse nome é longo demais para um grupo. Use no máximo { $letters } letras, ou menos se tiver acentos, emojis ou certos alfabetos.
problem-no-name = Primeiro digite um nome.
problem-no-group-name = Primeiro dê um nome ao grupo.
problem-not-in-group = Primeiro toque no seu nome, ou entre com um novo.
problem-group-full = Este grupo está cheio: cabem { $most } jogadores. Toque no seu nome, se ele aparecer, ou peça para alguém remover um jogador.
problem-name-taken = Alguém deste grupo já tem ou teve esse nome. Escolha outro.
problem-no-such-member = Esse jogador não está neste grupo, então nada mudou.
