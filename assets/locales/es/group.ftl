groups = Grupos
group-unnamed = Tu grupo
group-unnamed-about = Estas son las personas cuyas puntuaciones diarias has visto. Ponle un nombre al grupo, quita a quien no deba estar y envía el enlace.

start-group = Crear un grupo
start-group-in-short = Los juegos diarios en familia o con amigos, con un campeón cada semana
group-about = Cada día todos juegan con los mismos dados y envían un enlace al chat. Cada semana hay un campeón.
group-name-field = Nombre del grupo, por ejemplo Familia
group-starts-with = Empieza contigo y con estos jugadores, con sus puntuaciones: { $names }.
start-group-yes = Crear el grupo
make-group = Crear un grupo con estos jugadores
make-group-about = Tendrás una clasificación de la semana y un campeón cada domingo.
groups-not-held = { PLURAL($count) ->
    [one] Estás en { $count } grupo más. Abre su último enlace en tu chat y volverá a aparecer.
   *[other] Estás en { $count } grupos más. Abre sus últimos enlaces en tus chats y volverán a aparecer.
}

group-invites = { $name } te invita a «{ $group }»
group-join = Únete a «{ $group }»
group-removed = Ya no estás en «{ $group }»
group-in-short = Cada día todos juegan con los mismos dados, unos cinco minutos. Cada semana hay un campeón.
which-is-you = ¿Cuál de estos nombres es el tuyo?
new-member-name = ¿Es tu primera vez? Escribe tu nombre
join-group = Unirme
namesake-question = ¿Eres { $name }?
namesake-about = Alguien en «{ $group }» ya tiene ese nombre. Dos personas necesitan dos nombres distintos.
namesake-yes = Sí, soy yo
namesake-no = No, elegir otro nombre

group-today = Hoy, { $date }
group-alone = Aún no hay nadie más. Envía el enlace a tu chat.
nobody-has-played = Hoy aún no ha jugado nadie.
everyone-has-played = Hoy ya jugaron todos.
yet-to-play = Aún sin jugar: { $names }.
played-today = Con partida jugada hoy: { $names }.
count-played-today = Hoy ya jugaron { $count } de { $members }.
play-as = Que juegue { $name }

send-to-group = Enviar a «{ $group }»
invite-to-group = Invitar a alguien a «{ $group }»
sent-to-group = Enviado.
not-sent-to-group = Aún sin enviar.
group-place-today = Hoy estás en el <b>{ $place } de { $count }</b>.
see-group = Mira los puntos de «{ $group }».
score-not-in-group = Esta puntuación no cuenta en el grupo.
group-changed = Listo. Envía el enlace para que todos reciban este cambio.

champions = Campeones
weeks-won = Semanas ganadas
group-best = Récord del grupo: <b>{ $score }</b> ({ $name }, { $date }).

group-next = Siguiente
add-guest = Añadir a alguien que juega en este teléfono
guest-about = Un invitado, por ejemplo un niño, juega cada juego diario en este teléfono. Tiene su propio lugar en el grupo, y sus partidas no cuentan en tus estadísticas.
guest-name = Su nombre
add-guest-yes = Añadir
guest-question = ¿{ $name } va a jugar en este teléfono?
guest-yes = Sí, en este teléfono
wrong-name = Elegí el nombre equivocado
wrong-name-about = Las puntuaciones que hiciste en este teléfono pasarán al nombre que elijas ahora.
rename-member = Cambiar el nombre de un jugador
rename-group = Cambiar el nombre del grupo
new-name = Nombre nuevo
strike-score = Anular una puntuación
which-score = Puntuación
strike-question = ¿Anular esta puntuación?
strike-about = Ya no contará para nadie del grupo, y no se podrá recuperar.
strike-yes = Sí, anularla
remove-question = ¿Quitar a { $name } del grupo?
remove-member-about = También se quitan sus puntuaciones de esta semana y de la pasada, en cada teléfono que abra tu próximo enlace. Podrá volver a unirse.
leave-group = Quitar este grupo de mi teléfono
leave-question = ¿Quitar «{ $group }» de este teléfono?
leave-about = Los demás seguirán viendo tu nombre y tus puntuaciones. Para volver, abre el enlace del grupo y toca tu nombre.
leave-yes = Sí, quitarlo

problem-member-name = Ese nombre es demasiado largo para un grupo. Usa { $letters } letras como máximo, o menos si lleva acentos, emojis o ciertos alfabetos.
problem-no-name = Primero escribe un nombre.
problem-no-group-name = Primero ponle un nombre al grupo.
problem-not-in-group = Primero toca tu nombre, o únete con uno nuevo.
problem-group-full = Este grupo está lleno: caben { $most } jugadores. Toca tu nombre si aparece, o pide a alguien que quite a un jugador.
problem-name-taken = Alguien de este grupo ya tiene ese nombre, o lo tuvo. Elige otro.
problem-no-such-member = Ese jugador no está en este grupo, así que no se cambió nada.
