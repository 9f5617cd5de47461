box-ones = Unos
box-twos = Doses
box-threes = Treses
box-fours = Cuatros
box-fives = Cincos
box-sixes = Seises
box-three-kind = Trío
box-four-kind = Póker
box-full-house = Full
box-small-straight = Escalera corta
box-large-straight = Escalera larga
box-five-kind = Cinco iguales
box-chance = Azar
box-heading = Casilla
bonus = Bono
bonus-terms = +{ $points } con { $goal }
extra = Extra
total = Total

level-easy = Fácil
level-medium = Normal
level-hard = Difícil

five-practice = Práctica de Dice Five
five-with-friend = Dice Five con un amigo
five-with-friends = Dice Five con amigos
five-against-computer = Dice Five contra la máquina ({ $level })

turn = Turno
roll = Tirar
rolls-left = { PLURAL($rolls) ->
    [one] queda { $rolls }
   *[other] quedan { $rolls }
}
die-number = Dado { $number }:
held = FIJO
undo = Deshacer
hint = Pista
tap-again = Toca otra vez
ask-zero = Vas a anotar <b>0 en { $box }</b>. Toca otra vez para confirmar.
rolled = Salió { $faces }. { PLURAL($rolls) ->
    [one] Queda { $rolls } tirada.
   *[other] Quedan { $rolls } tiradas.
}
keep-or-score = Toca dados para guardarlos y tira otra vez, o toca una casilla para anotar.
must-pick = No quedan tiradas. Toca una casilla para anotar.
nothing-fits = Ninguna casilla sirve. Toca una que muestre 0 para tacharla.
five-alike = <b>¡Cinco iguales!</b>
joker = <b>Cinco iguales y su casilla llena: comodín.</b>
joker-with-extra = <b>¡Otros cinco iguales: comodín y 100 extra!</b>
joker-own-box = Debes anotarlo en { $box }.
joker-lower-box = También vale como full o escalera.
joker-zero = No encaja en ninguna casilla: vale 0.
how-to-begin = Toca Tirar. Tienes hasta tres tiradas y luego anotas en una casilla.
best-moves = Las mejores jugadas
hint-worse = cuesta { $points }
hint-as-good = igual de buena
keep = Guardar
roll-all = Tirar los cinco

coach = Profe
coach-is-on = (activado)
coach-is-off = (desactivado)

turn-scored = { WHO($name) ->
    [you] Anotaste
    [me] Anoté
    [computer] La máquina anotó
    [numbered] El { $name } anotó
   *[other] { $name } anotó
} <b>{ $points } en { $box }</b>.
won-extra = ¡Eso da 100 puntos extra!
won-bonus = ¡Eso da el bono de 35!
last-turn = Repetición
turn-by-rolls = El turno, tirada a tirada
kept = Dados guardados: { $faces }.
kept-none = Ningún dado guardado.

your-turn = { WHO($name) ->
    [numbered] Te toca.
   *[other] Te toca, { $name }.
}
turn-of = Le toca { WHO($name) ->
    [numbered] al { $name }
   *[other] a { $name }
}.
turn-of-anyone = Le toca { WHO($name) ->
    [numbered] al { $name }
   *[other] a { $name }
}. Si eres tú, toca Tirar.
roll-to-play-as = Toca Tirar para jugar como { $name }.
pass-phone = Pásale el teléfono { WHO($name) ->
    [numbered] al
   *[other] a
} <b>{ $name }</b>
next-player = Después juega { WHO($name) ->
    [numbered] el { $name }
   *[other] { $name }
}.
turn-number = Turno { $turn } de { $turns }.
whole-sheet = Ver las casillas de todos
latest-turns = Los últimos turnos
over-to = { WHO($name) ->
    [numbered] Ahora le toca a tu amigo
   *[other] Ahora le toca a { $name }
}
take-my-turn = Jugar mi turno
players = Jugadores
i-am-name = Soy { $name }
which-player = ¿No es así? Toca quién eres.
who-are-you = ¿Qué jugador eres?
playing-as = Juegas como { $name }.
playing-as-all = Todos juegan en este teléfono.
watching = Solo estás mirando.
only-watch = Solo estoy mirando
name-of = Nuevo nombre para { WHO($name) ->
    [numbered] el { $name }
   *[other] { $name }
}
play-together = Jugar todos en este teléfono
play-apart = Jugar cada uno en su teléfono
send-turn-on = Enviar el enlace a otra persona
send-to = { WHO($name) ->
    [numbered] Enviar a tu amigo
   *[other] Enviar a { $name }
}
send-reminder = { WHO($name) ->
    [numbered] Avisar a tu amigo
   *[other] Avisar a { $name }
}
send-game = Enviar esta partida
send-result = Enviar el resultado
send = Enviar
rematch = Jugar la revancha
is-rematch = Esta es la revancha.
last-game = Partida anterior – <b>{ $scores }</b>.
series-lead = { WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} lleva ventaja en partidas ganadas: { $wins } a { $losses }.
series-level = Cada uno ha ganado { PLURAL($wins) ->
    [one] { $wins } partida
   *[other] { $wins } partidas
}.
series-wins = Partidas ganadas – { $wins }.

wins = { WHO($name) ->
    [you] ¡Ganaste!
    [me] ¡Gané!
    [computer] Ganó la máquina
    [friend] ¡Ganó tu amigo!
    [numbered] ¡Ganó el { $name }!
   *[other] ¡Ganó { $name }!
}
a-tie = ¡Empate!
final-score = Puntuación final
band-outstanding = ¡Espectacular!
band-outstanding-why = Hasta un jugador perfecto llega pocas veces a 300.
band-excellent = ¡Excelente!
band-excellent-why = Un jugador perfecto hace 255 de promedio, así que estás a su altura.
band-good = ¡Buena partida!
band-good-why = Pasar de 200 está muy bien. Un jugador perfecto hace 255 de promedio.
band-modest = Partida terminada
band-modest-why = Una buena puntuación empieza en 200. Suma 63 en las seis casillas de números y un bono de 35 te ayudará a llegar.
bonus-won = Ganaste el bono de { $points }
bonus-missed = { PLURAL($points) ->
    [one] Te faltó { $points } punto
   *[other] Te faltaron { $points } puntos
} para el bono
extra-won = { $points } extra por cinco iguales
play-practice = Practicar Dice Five
invited-by = { WHO($name) ->
    [numbered] <b>Un amigo</b>
   *[other] <b>{ $name }</b>
} te invita a jugar a Dice Five.
newcomers-turn = { WHO($name) ->
    [numbered] Toca Tirar para jugar un turno y luego envía el enlace.
   *[other] Toca Tirar para jugar un turno como { $name } y luego envía el enlace.
}
take-back-turn = Deshacer el turno que jugué por error como { $name }
undo-box = ¿Casilla equivocada? Deshacer
have-sent = Ya lo envié
link-comes-back = Cuando te vuelva a tocar, te enviarán un enlace nuevo.
stand-in-offer = ¿{ WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} no está? Que juegue la máquina
stand-in-question = La máquina jugará solo este turno por { WHO($name) ->
    [numbered] el { $name }
   *[other] { $name }
}. Todos lo verán y no se puede deshacer. { WHO($name) ->
    [numbered] El { $name }
   *[other] { $name }
} podrá jugar el siguiente como siempre.
stand-in-yes = Sí, que lo juegue la máquina
moment-joker = ¡Comodín!
moment-lead = { WHO($name) ->
    [you] ¡Te pones en cabeza!
   *[other] ¡{ $name } se pone en cabeza!
}
