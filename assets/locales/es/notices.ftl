game-dropped = En la página de inicio no caben más partidas, así que se quitaron las más antiguas. Sus enlaces siguen funcionando y las partidas siguen contando.
game-was-further = Esa página no estaba al día. Así va ahora tu partida.
played-elsewhere = Tu turno se jugó en otro teléfono o navegador: fuiste tú o alguien que tiene el enlace.
open-saved-game = Usar mi partida guardada
turn-differs = El turno { $turn } { WHO($name) ->
    [numbered] del { $name }
    [computer] de la máquina
    [friend] de tu amigo
   *[other] de { $name }
} se jugó dos veces, de formas distintas.
branch-endings = En este enlace: <b>{ $link }</b>. En tu partida guardada: <b>{ $saved }</b>.
points-in-box = { $points } en { $box }
turn-unfinished = sin terminar
prefer-link = Usar este enlace

problem-senseless = Eso no funcionó y no se cambió nada. Inténtalo de nuevo desde esta página.
problem-other-player = Le toca a otro jugador.
problem-name = Ese nombre es demasiado largo. Usa { $letters } letras como máximo, o menos si lleva emojis o ciertos alfabetos.
problem-zone = No se reconoce esa zona horaria. Elige una de la lista.
problem-too-many = En una partida caben { $most } jugadores como máximo. Quita a alguien o empieza dos partidas.
problem-no-such-player = Ese jugador no está en esta partida. Elige uno de los { $players } que hay.
problem-no-such-result = Esa puntuación no está en esta lista, así que no se cambió nada.
problem-day = Ese día ya no se puede jugar, o todavía no. Elige hoy o uno de los seis días anteriores.
problem-game-over = Esta partida ya terminó.
problem-not-rolled = Primero toca Tirar.
problem-no-rolls-left = No quedan tiradas. Toca una casilla para anotar.
problem-all-held = Tienes guardados los cinco dados. Toca uno para volver a tirarlo, o toca una casilla para anotar.
problem-filled = La casilla { $box } ya está llena. Toca una vacía.
problem-joker-upper = Este comodín se debe anotar en { $box }.
problem-joker-lower = Este comodín se debe anotar en una casilla vacía que no sea de las seis de números.
problem-nothing-to-undo = Ya es tarde para deshacer. Solo se puede hasta la siguiente tirada.
problem-round-over = Esta ronda ya terminó.
problem-no-fit = La pieza no cabe ahí. Toca donde tenga espacio.
problem-no-claim = No has dicho que ninguna puntuación sea tuya, así que no hay nada que deshacer.
problem-week = Eso no es una fecha como 2026-12-23, así que no se cambió nada.
problem-not-your-box = Solo quien anotó puede deshacerlo, y solo hasta la siguiente tirada.
problem-no-stand-in = Solo otro jugador de esta partida puede dejar que la máquina juegue un turno. Abre Jugadores y toca quién eres.

go-home = Ir a la página de inicio
refused-damaged = Este enlace no se abre
refused-damaged-why = Hay dos causas posibles. Puede que el enlace se cortara o cambiara por el camino: pídelo otra vez y ábrelo entero. O puede que este sitio no use la clave secreta con la que se creó: pregunta a quien lo administra. En ningún caso se ha perdido la partida. El enlace entero la abrirá en un sitio que tenga la clave correcta.
refused-newer = Este enlace es demasiado nuevo
refused-newer-why = Se creó con una versión más nueva de dicelink. Inténtalo de nuevo en unos minutos, o pide a quien administra este sitio que lo actualice.
refused-too-long = Este enlace es demasiado largo
refused-too-long-why = Se le pegó otro texto al final. Pide el enlace otra vez.
refused-not-begun = Ese día aún no ha empezado
refused-not-begun-why = Este enlace es para un día que aún no ha llegado. Vuelve a abrirlo ese día.
refused-too-early = La partida no ha terminado
refused-too-early-why = El análisis se abre cuando termina la partida.
refused-no-review = No hay análisis
refused-no-review-why = Solo tienen análisis Dice Five y los juegos diarios y duelos de Dice Bloom.
refused-not-found = Esa página no existe
refused-not-found-why = Revisa la dirección o empieza desde la página de inicio.
refused-method = Esta página no se puede abrir así
refused-method-why = Ve a la página de inicio y usa sus botones.
refused-cross-site = Eso llegó desde otro sitio
refused-cross-site-why = Solo se puede jugar con los botones de las páginas de este sitio, así que no se cambió nada. Si administras el sitio y ves esto al jugar con normalidad, pon en DICELINK_PUBLIC_URL la dirección que usan los jugadores.
refused-too-large = Era demasiado texto
refused-too-large-why = No se cambió nada. Vuelve atrás, acorta lo que escribiste e inténtalo de nuevo.
refused-incomplete = Lo que tocaste no llegó
refused-incomplete-why = La conexión iba muy lenta o se cortó. No se cambió nada, así que vuelve atrás e inténtalo de nuevo.
refused-internal = Algo falló en este sitio
refused-internal-why = Tu partida está a salvo en su enlace. Vuelve atrás e inténtalo de nuevo.
