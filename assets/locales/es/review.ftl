review = Análisis
luck-or-skill = ¿Suerte o habilidad?
review-score = { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } puntos
}
review-score-of = { $name }: { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } puntos
}
luck-very-kind = Los dados ayudaron mucho.
luck-kind = Los dados ayudaron.
luck-average = Los dados no fueron ni buenos ni malos.
luck-a-little-unkind = Los dados salieron un poco mal.
luck-unkind = Los dados salieron mal, y ninguna decisión podía arreglarlo.
play-perfect = Las decisiones fueron prácticamente perfectas.
play-excellent = Las decisiones fueron excelentes.
play-strong = Las decisiones fueron buenas y costaron pocos puntos.
play-solid = Algunas decisiones costaron bastantes puntos.
play-loose = Las decisiones costaron muchos puntos.
perfect-average = Promedio de un jugador perfecto
luck-of-dice = Suerte con los dados
given-away = Lo que costaron las decisiones
sum-score = Puntuación final
hard-played-to-win = En su último turno, la máquina eligió lo que le daba más opciones de ganar, aunque sumara menos puntos.
were-dice-fair = ¿Fueron justos los dados?
faces-expected = En { $dice } dados tirados, cada número debería salir unas { $each } veces.
faces-ordinary = Este reparto es <b>normal</b> con dados justos.
faces-uncommon = Este reparto es <b>desigual</b>. Con dados justos pasa en una de cada 20 partidas.
faces-rare = Este reparto es <b>muy desigual</b>. Con dados justos pasa en una de cada 100 partidas.
hard-scores = Con los mismos dados, la máquina hace <b>{ $score }</b> en su nivel más difícil.

expected-score = Hacia dónde iba la partida
expected-score-about = Tras cada turno, la puntuación final que haría de promedio un jugador perfecto si siguiera desde ahí.
expected-score-spoken = Un gráfico de la puntuación final que cabía esperar tras cada turno. Los turnos de abajo dan las mismas cifras.
chart-start = inicio
chart-turn = turno { $turn }

choices-of = De quién ver las decisiones
costliest = La decisión más cara costó { $points } puntos
no-mistakes = Sin errores. Cada decisión fue la mejor.
turn-and-roll = Turno { $turn }, tirada { $roll }
played = Se jugó
cost = costó { $points }
every-turn = Todos los turnos
every-turn-of = { WHO($name) ->
    [you] Tus turnos
    [me] Mis turnos
    [computer] Los turnos de la máquina
    [friend] Los turnos de tu amigo
    [numbered] Los turnos del { $name }
   *[other] Los turnos de { $name }
}
turn-summary = { $turn }. Se anotó { $scored }
no-cost = sin errores
turn-outlook = Suerte en este turno: { $luck } puntos. La partida iba camino de terminar en { $score }.
back-to-result = Volver al resultado
spent-on-winning = Lo que costó intentar ganar

to-review = Ver qué habría dado más puntos
lucky = La buena suerte sumó <b>{ $luck }</b> a la puntuación. Las decisiones costaron unos <b>{ $cost }</b>.
unlucky = La mala suerte restó <b>{ $luck }</b> a la puntuación. Las decisiones costaron unos <b>{ $cost }</b>.
lucky-and-perfect = La buena suerte sumó <b>{ $luck }</b> a la puntuación, y las decisiones fueron prácticamente perfectas.
unlucky-and-perfect = La mala suerte restó <b>{ $luck }</b> a la puntuación, pero las decisiones fueron prácticamente perfectas.
played-alike = Nadie jugó claramente mejor, así que fue cosa de suerte.
best-won = { WHO($name) ->
    [you] <b>Ganaste</b>, y además jugaste mejor.
    [me] <b>Gané</b>, y además jugué mejor.
    [computer] <b>La máquina</b> ganó, y además jugó mejor.
    [numbered] <b>El { $name }</b> ganó, y además jugó mejor.
   *[other] <b>{ $name }</b> ganó, y además jugó mejor.
}
best-lost = { WHO($winner) ->
    [you] Ganaste
    [me] Gané
    [computer] La máquina ganó
    [numbered] El { $winner } ganó
   *[other] { $winner } ganó
} gracias a la suerte, pero { WHO($name) ->
    [you] <b>tú</b> jugaste
    [me] <b>yo</b> jugué
    [computer] <b>la máquina</b> jugó
    [friend] <b>tu amigo</b> jugó
    [numbered] <b>el { $name }</b> jugó
   *[other] <b>{ $name }</b> jugó
} mejor.
best-tied = Hubo empate, pero { WHO($name) ->
    [you] <b>tú</b> jugaste
    [me] <b>yo</b> jugué
    [computer] <b>la máquina</b> jugó
    [friend] <b>tu amigo</b> jugó
    [numbered] <b>el { $name }</b> jugó
   *[other] <b>{ $name }</b> jugó
} mejor.

also-costly = Otra decisión costó { $points } puntos
better = Mejor
tried = Probaste
percent = { $number } %
under-one-percent = menos del 1 %
box-odds = { $box } ({ $odds })
leads-to = Tras guardar los dados que probaste, un jugador perfecto elige sobre todo estas casillas: { $boxes }.
why = ¿Por qué?
hint-is = Lo mejor:
coach-best = ¡Fue la mejor decisión!
coach-cost = Eso costó <b>{ $points }</b> puntos. Mejor:

# Odds may be "menos del 1 %", so no article stands before them.
target-points = { $points } o más en { $box }
target-extra = cinco iguales y sus 100 extra
why-likelier = Si vas a por <b>{ $target }</b>, la mejor decisión lo logra en { $better } de los casos, y la otra en { $worse }.
why-certain = La mejor decisión asegura <b>{ $target }</b>. La otra lo logra en { $odds } de los casos.
why-only-way = La mejor decisión logra <b>{ $target }</b> en { $odds } de los casos, y la otra nunca.
why-roll = Al tirar otra vez se logra <b>{ $target }</b> en { $odds } de los casos.
why-free-roll = Al tirar otra vez no se arriesga nada, y se logra <b>{ $target }</b> en { $odds } de los casos.
why-sure = Estos dados ya dan <b>{ $points } en { $box }</b>. Al tirar otra vez, eso solo se logra en { $odds } de los casos.
why-fewer-zeros = La mejor decisión acaba en <b>un 0</b> en { $better } de los casos, y la otra en { $worse }.
why-save = Conviene reservar <b>{ $box }</b> para otro turno.
why-uses-up = Conviene reservar <b>{ $box }</b>. La mejor decisión gasta esa casilla en { $better } de los casos, y la otra en { $worse }.
why-pays-more = Conviene reservar <b>{ $saved }</b>: un turno dedicado a esa casilla da unos { $more }, y uno dedicado a { $used }, solo { $less }.
why-extras = Cinco iguales valen 50 aquí, y después dan <b>100 extra</b> cada vez que vuelven a salir.
why-wins-bonus = Anotar en { $box } asegura <b>el bono</b> de 35.
why-loses-bonus = Con { $points } en { $box }, ya no se puede llegar <b>al bono</b> de 35.
why-behind-bonus = Para <b>el bono</b> de 35 hacen falta unos tres dados de cada número, y anotar { $points } en { $box } no basta.
why-keeps-up = Para <b>el bono</b> de 35 hacen falta unos tres dados de cada número, y anotar { $points } en { $box } cumple su parte.
why-bonus = Para <b>el bono</b> de 35 hacen falta unos tres dados de cada número, y la mejor decisión ayuda más a eso.
gain-now = En promedio, la mejor decisión da { $now } puntos más en este turno.
gain-later = En promedio, la mejor decisión da { $later } puntos más en los turnos siguientes.
gain-now-and-later = En promedio, la mejor decisión da { $now } puntos más en este turno y { $later } más después.
gain-now-for-less-later = En promedio, la mejor decisión da { $now } puntos más en este turno y solo { $later } menos después.
gain-later-for-less-now = En promedio, la mejor decisión da { $now } puntos menos en este turno, pero { $later } más después.

try-again = Probar otra vez
what-is-best = <b>¿Qué harías aquí?</b>
verdict-best = ¡Esa es la mejor decisión!
verdict-cost = Eso cuesta { $points } puntos
next-mistake = Probar con el siguiente error
no-more-mistakes = Esta partida no tiene más errores que repasar.
back-to-review = Volver al análisis
refused-no-decision-why = Esa partida no tiene esa jugada para intentarla de nuevo.

habit = <b>Un hábito que cambiar:</b> { $habit }. Pasó { $times } veces y costó { $points } puntos.
lasting-habit = <b>Un hábito que cambiar:</b> { $habit }. Fue tu tipo de error más caro en { $times } de tus últimas { $games } partidas, y en ellas costó unos { $points } puntos.
habit-rarer = <b>Va a menos.</b>
habit-not-rarer = <b>Aún no va a menos.</b>
habit-counts = Fue el más caro en { $latest } de las últimas { $span } partidas, y en { $before } de las { $span } anteriores.
habit-stops-early = anotar cuando convenía tirar otra vez
habit-rolls-on = tirar otra vez cuando los dados ya eran buenos
habit-spends-boxes = gastar casillas que convenía reservar
habit-neglects-bonus = descuidar el bono
habit-leaves-points = pasar por alto una casilla que daba más puntos
habit-chases-straights = buscar escalera cuando convenía buscar dados iguales
habit-misses-straights = guardar dados iguales cuando convenía buscar escalera
habit-keeps-too-many = guardar dados que convenía tirar otra vez
habit-keeps-too-few = tirar dados que convenía guardar
