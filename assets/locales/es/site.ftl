site-name = dicelink
page-title = { $title } · dicelink
home = Inicio
help = Ayuda
question-mark = ?
settings = Ajustes
statistics = Estadísticas
close = Cerrar
save = Guardar
back-to-game = Volver a la partida
go-back = Volver
language = Idioma
language-not-kept = Este navegador bloquea las cookies, así que no puede recordar el idioma. Permite las cookies o cambia el idioma en los ajustes del navegador.
your-name = Tu nombre
your-name-optional = Tu nombre (opcional)

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = Tirada diaria
daily-bloom = Bloom diario
five-duel = Duelo Dice Five
bloom-duel = Duelo Dice Bloom
dated-game = { $game }, { $date }

you = Tú
me = Yo
a-friend = Un amigo
the-computer = Máquina
player-number = Jugador { $number }
friend-number = Amigo { $number }
mention = { $name }
listed = { WHO($name) ->
    [you] tú
    [me] yo
    [friend] un amigo
    [numbered] el { $name }
   *[other] { $name }
}
numbered-name = { $name } ({ $number })
name-and-score = { $name }: { $score }

date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
wait = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}

big-score = <b>{ $score }</b> { PLURAL($score) ->
    [one] punto
   *[other] puntos
}
new-best = ¡Batiste tu récord!
play-again = Jugar otra vez
more-options = Más opciones
try-five = Probar Dice Five
try-bloom = Probar Dice Bloom

whatsapp = WhatsApp
line = LINE
e-mail = Correo
link-is-local = Tus amigos no podrán abrir este enlace, porque solo funciona en este equipo. Quien administra el sitio puede configurar <b>DICELINK_PUBLIC_URL</b>.
more-ways = Más formas de enviar
show-code = ¿Está a tu lado? Mostrar un código QR
code-about = Código QR del enlace, para escanearlo con la cámara de otro teléfono
sound-on = Activar el sonido
sound-off = Quitar el sonido
moment-of = ¡{ $event }!
