settings-saved = Se guardaron tus ajustes.
settings-not-kept = Este navegador bloquea las cookies, así que no puede guardar los ajustes. Los juegos funcionan igual.
setting-rule = Qué da puntos en el juego libre de Dice Bloom
setting-time = Mostrar un reloj en Dice Bloom
setting-sound = Sonido (requiere JavaScript)
setting-theme = Colores
theme-system = Automáticos
theme-light = Claros
theme-dark = Oscuros
setting-name = Tu nombre, como lo ven tus amigos
setting-zone = Zona horaria (los juegos diarios cambian a la medianoche de esa zona)
zone-automatic = Automática ({ $zone })
zones-at = Donde el reloj marca { $time }
language-of-browser = Automático
setting-rule-about = Los juegos diarios y los duelos siempre usan Líneas rectas.
move-or-erase = Guardar una copia o borrar mis estadísticas

switch-question = ¿Empezar otra ronda?
switch-about = Tu ronda usa { $current }, y la regla no se puede cambiar a mitad de ronda. Puedes empezar otra con { $wanted }. La anterior se quedará en la página de inicio.
switch-about-deal = Los juegos diarios y los duelos siempre usan Líneas rectas, para que todos jueguen lo mismo. Puedes empezar ahora un juego libre con { $wanted }.
switch-yes = Sí, empezar otra ronda
switch-no = No, seguir con mi ronda

skill = Tu habilidad en Dice Five
skill-unknown = Para ver tu nivel, termina un juego diario, un duelo o una partida contra un amigo o contra la máquina.
skill-about = La puntuación es sobre todo suerte. La habilidad se mide por los puntos que te cuestan tus decisiones frente a un jugador perfecto: cuantos menos, mejor. Las partidas de práctica no cuentan, porque tienen pistas.
skill-master = Nivel maestro
skill-expert = Nivel experto
skill-strong = Nivel avanzado
skill-steady = Nivel intermedio
skill-learning = Aprendiendo
skill-average = { PLURAL($games) ->
    [one] En tu última partida, tus decisiones costaron <b>{ $points }</b> puntos.
   *[other] En tus últimas { $games } partidas, tus decisiones costaron <b>{ $points }</b> puntos por partida.
}
trend-better = Vas mejorando: antes eran { $points }.
trend-steady = Es más o menos como antes.
trend-worse = Antes eran { $points }. El análisis de cada partida muestra dónde se fueron los puntos.
skill-spoken = Puntos que costaron tus decisiones en cada partida, desde la más antigua: { $points }
own-luck = Tu suerte
computers-luck = La suerte de la máquina
luck-per-game = { PLURAL($games) ->
    [one] <b>{ $points }</b> puntos en una partida.
   *[other] <b>{ $points }</b> puntos de promedio en { $games } partidas.
}
luck-ordinary = Es lo normal con dados justos.
luck-uncommon = Con dados justos, le pasa más o menos a uno de cada 20 jugadores.
luck-rare = Con dados justos, le pasa más o menos a uno de cada 100 jugadores.

games = Partidas
best-score = Récord
average = Promedio
recent-scores = Últimas puntuaciones
recent-scores-spoken = Últimas puntuaciones, desde la más antigua: { $scores }
thousands = { $thousands }k
days-in-a-row = Días seguidos
longest-streak = Récord de días seguidos
against = Contra
won = Gan.
lost = Perd.
tied = Emp.
friends = Amigos

erase = Borrar mis estadísticas
erase-about = Se borrarán tus estadísticas, tus días seguidos, tus rivales, tu nombre y tus ajustes, y se quitarán tus grupos de este navegador. No se puede deshacer. Tus partidas guardadas se conservan.
erase-yes = Sí, borrarlas
erased = Se borraron tus estadísticas y ajustes.

personal-link = Tu enlace personal
personal-link-about = Tus partidas solo se cuentan en este navegador. Envíate este enlace: es tu copia de seguridad, y las añade a tus otros teléfonos y navegadores, hasta cuatro en total.
send-to-myself = Enviármelo a mí
message-personal = Mi enlace personal de dicelink. Al abrirlo en mi otro teléfono o navegador, se añaden mis partidas:
milestone = <b>¡{ $days } días seguidos!</b> Tu enlace personal los conserva si pierdes este teléfono.
personal-question = ¿Añadir estas partidas a este navegador?
personal-owner = Este es el enlace personal de { $name }.
personal-other-owner = Este es el enlace personal de <b>{ $name }</b>, y aquí juegas como { $own }. Añádelo solo si los dos nombres son tuyos.
adds-games = { PLURAL($more) ->
    [one] { $more } partida más
   *[other] { $more } partidas más
}, { $all } en total
adds-rivals = { PLURAL($count) ->
    [one] { $count } rival más
   *[other] { $count } rivales más
}
adds-groups = { PLURAL($count) ->
    [one] Tu nombre en { $count } grupo
   *[other] Tu nombre en { $count } grupos
}
adds-nothing = Este navegador ya tiene todas las partidas del enlace.
personal-takes-nothing = Aquí no se reemplaza nada, y ninguna partida cuenta dos veces.
personal-yes = Sí, añadirlas
personal-no = No, ir al inicio
personal-added = Añadidas. Para que tu otro navegador también tenga estas partidas, abre allí el enlace personal de este navegador.
personal-not-kept = Este navegador bloquea las cookies, así que no puede guardar las estadísticas. Siguen en el enlace.
