### CLDR counts 0 as singular in Portuguese, but Brazilians say "0 pontos". So in every file a number
### that can be 0 chooses its form by the exact key [1], and not by PLURAL().

site-name = dicelink
page-title = { $title } · dicelink
home = Início
help = Ajuda
question-mark = ?
settings = Ajustes
statistics = Estatísticas
close = Fechar
save = Salvar
back-to-game = Voltar à partida
go-back = Voltar
language = Idioma
language-not-kept = Este navegador bloqueia cookies, então não consegue lembrar o idioma. Permita os cookies ou mude o idioma nos ajustes do próprio navegador.
your-name = Seu nome
your-name-optional = Seu nome (opcional)

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = Dados do dia
daily-bloom = Bloom do dia
five-duel = Duelo Dice Five
bloom-duel = Duelo Dice Bloom
dated-game = { $game }, { $date }

you = Você
me = Eu
a-friend = Um amigo
the-computer = Computador
player-number = Jogador { $number }
friend-number = Amigo { $number }
mention = { $name }
listed = { WHO($name) ->
    [you] você
    [me] eu
    [friend] um amigo
    [numbered] o { $name }
   *[other] { $name }
}
numbered-name = { $name } ({ $number })
name-and-score = { $name }: { $score }

date = { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
weekday = { $day ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
wait = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}

big-score = <b>{ $score }</b> { $score ->
    [1] ponto
   *[other] pontos
}
new-best = Você bateu seu recorde!
play-again = Jogar de novo
more-options = Mais opções
try-five = Conhecer o Dice Five
try-bloom = Conhecer o Dice Bloom

whatsapp = WhatsApp
line = LINE
e-mail = E-mail
link-is-local = Seus amigos não vão conseguir abrir este link, porque ele só funciona neste computador. Quem administra o site pode definir <b>DICELINK_PUBLIC_URL</b>.
more-ways = Mais formas de enviar
show-code = Estão juntos? Mostrar um código QR
code-about = Código QR do link, para ler com a câmera de outro celular
sound-on = Ligar o som
sound-off = Desligar o som
moment-of = { $event }!
