review = Análisis
luck-or-skill = ¿Suerte o habilidad?
best-luck = Más suerte: <b>{ $name }</b>.
luck-even = La suerte se repartió por igual.
best-play = Mejor juego: <b>{ $name }</b>.
play-even = Todos jugaron igual de bien.
review-score = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
review-score-of = { $name }: { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
luck-very-kind = Los dados fueron muy generosos.
luck-kind = Los dados fueron generosos.
luck-average = Los dados no fueron ni buenos ni malos.
luck-a-little-unkind = Los dados no ayudaron mucho.
luck-unkind = Los dados no ayudaron, y ninguna decisión podía arreglarlo.
play-perfect = El juego fue prácticamente perfecto.
play-excellent = El juego fue excelente.
play-strong = El juego fue muy bueno, aunque se escaparon algunos puntos.
play-solid = El juego fue sólido, y casi todo el margen de mejora está en unas pocas decisiones.
play-loose = Hay puntos fáciles de recuperar la próxima vez.
perfect-average = Promedio del juego perfecto
luck-of-dice = Suerte con los dados
given-away = Puntos regalados
sum-score = Puntuación final
hard-played-to-win = En su último turno, el nivel Crack jugó a ganar, no a sumar. Eso puede costar puntos, y aquí se cuenta.
were-dice-fair = ¿Fueron justos los dados?
faces-expected = En { $dice } dados tirados, cada número debería salir unas { $each } veces.
faces-ordinary = Este reparto es <b>normal</b> con dados justos.
faces-uncommon = Este reparto es <b>desigual</b>. Con dados justos pasa en una de cada 20 partidas.
faces-rare = Este reparto es <b>muy desigual</b>. Con dados justos pasa en una de cada 100 partidas.
hard-scores = Con los mismos dados, el nivel Crack logra <b>{ $score }</b>.

expected-score = Total esperado
expected-score-about = Con cuánto terminaría el juego perfecto a partir de cada turno.
expected-score-spoken = El total esperado después de cada turno. Las mismas cifras están abajo, en los turnos.
chart-start = inicio
chart-turn = turno { $turn }

choices-of = Decisiones y turnos de:
costliest = Las decisiones más caras
costliest-of = Las decisiones más caras: { $name }
no-mistakes = Ninguna. Todas fueron las mejores.
turn-and-roll = Turno { $turn }, tirada { $roll }
played = Jugada
best = Mejor
cost = costó { $points }
every-turn = Turno a turno
every-turn-of = Turno a turno: { $name }
turn-summary = { $turn }. { $box }, { $points }
no-cost = perfecto
turn-outlook = Suerte { $luck }. Total esperado: { $score }
back-to-result = Volver al resultado
