turn-taken-back = { $by } hat Zug { $turn } von { $name } versehentlich gespielt und ihn zurückgenommen.
box-taken-back = { $by } hat den Eintrag aus Zug { $turn } rückgängig gemacht.
branch-chosen = { $by } hat gewählt, welcher gilt.
turn-came-back = Diese Würfel hattest du schon geworfen, darum ist der Zug wieder so, wie du ihn gespielt hast.
own-turn-stands = Jemand hat deinen Zug auch gespielt und das zurückgenommen. Deiner gilt weiter, also schick ihn noch einmal.
with-later-turns = { $scored }, danach { PLURAL($turns) ->
    [one] { $turns } weiterer Zug
   *[other] { $turns } weitere Züge
}
which-branch = Welches Spiel soll für alle weitergehen?
stood-in-count = Der Computer hat { $turns } der Züge von { $name } gespielt.
not-compared = Der Computer hat für jemanden mitgespielt, darum wird nicht verglichen, wer am besten war.
next-game = Nächstes Spiel, das auf dich wartet
about-name = { $player } („{ $start }…“):
