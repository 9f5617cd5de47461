review = Analyse
luck-or-skill = Glück oder Können?
review-score = { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
review-score-of = { $name }: { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
luck-very-kind = Die Würfel meinten es sehr gut.
luck-kind = Die Würfel meinten es gut.
luck-average = Die Würfel fielen durchschnittlich.
luck-a-little-unkind = Die Würfel wollten nicht so recht.
luck-unkind = Die Würfel wollten einfach nicht, daran war nichts zu ändern.
play-perfect = Die Entscheidungen waren so gut wie perfekt.
play-excellent = Die Entscheidungen waren ausgezeichnet.
play-strong = Die Entscheidungen waren gut, nur wenige Punkte wurden verschenkt.
play-solid = Bei ein paar Entscheidungen wurde einiges verschenkt.
play-loose = Bei den Entscheidungen wurden viele Punkte verschenkt.
perfect-average = Perfektes Spiel im Schnitt
luck-of-dice = Würfelglück
given-away = Verschenkte Punkte
sum-score = Endstand
hard-played-to-win = Im letzten Zug wählte der Computer die beste Chance auf den Sieg, auch wenn das weniger Punkte brachte.
were-dice-fair = Waren die Würfel fair?
faces-expected = Bei { $dice } geworfenen Würfeln sollte jede Zahl etwa { $each }-mal fallen.
faces-ordinary = Diese Verteilung ist für faire Würfel <b>ganz normal</b>.
faces-uncommon = Diese Verteilung ist <b>ungleichmäßig</b>. Bei fairen Würfeln passiert das in einem von 20 Spielen.
faces-rare = Diese Verteilung ist <b>sehr ungleichmäßig</b>. Bei fairen Würfeln passiert das in einem von 100 Spielen.
hard-scores = Mit denselben Würfeln holt der Computer auf der höchsten Stufe <b>{ $score }</b>.

expected-score = Worauf das Spiel hinauslief
expected-score-about = Nach jedem Zug: der Endstand, den perfektes Spiel von dort aus im Schnitt erreicht.
expected-score-spoken = Ein Diagramm des Endstands, der nach jedem Zug zu erwarten war. Dieselben Zahlen stehen unten bei den Zügen.
chart-start = Start
chart-turn = Zug { $turn }

choices-of = Wessen Entscheidungen zeigen?
costliest = Die teuerste Entscheidung verschenkte { $points } Punkte
no-mistakes = Keine Fehler. Jede Entscheidung war die beste.
turn-and-roll = Zug { $turn }, Wurf { $roll }
played = Gespielt
cost = { $points } verschenkt
every-turn = Alle Züge
every-turn-of = { WHO($name) ->
    [you] Deine Züge
    [me] Meine Züge
    [computer] Die Züge des Computers
    [friend] Die Züge deines Mitspielers
   *[other] Die Züge von { $name }
}
turn-summary = { $turn }. Eingetragen: { $scored }
no-cost = fehlerfrei
turn-outlook = Glück in diesem Zug: { $luck } Punkte. Das Spiel lief jetzt auf { $score } hinaus.
back-to-result = Zurück zum Ergebnis
spent-on-winning = Für die Siegchance geopfert

to-review = Zeigen, wo mehr drin war
lucky = Glück hat das Ergebnis um <b>{ $luck }</b> erhöht. Die Entscheidungen haben etwa <b>{ $cost }</b> verschenkt.
unlucky = Pech hat das Ergebnis um <b>{ $luck }</b> gedrückt. Die Entscheidungen haben etwa <b>{ $cost }</b> verschenkt.
lucky-and-perfect = Glück hat das Ergebnis um <b>{ $luck }</b> erhöht, und die Entscheidungen waren so gut wie perfekt.
unlucky-and-perfect = Pech hat das Ergebnis um <b>{ $luck }</b> gedrückt, aber die Entscheidungen waren so gut wie perfekt.
played-alike = Niemand hat klar am besten gespielt, es kam also aufs Glück an.
best-won = { WHO($name) ->
    [you] <b>Du</b> hast
    [me] <b>Ich</b> habe
    [computer] <b>Der Computer</b> hat
   *[other] <b>{ $name }</b> hat
} gewonnen und auch am besten gespielt.
best-lost = { WHO($winner) ->
    [you] Du hast
    [me] Ich habe
    [computer] Der Computer hat
   *[other] { $winner } hat
} mit Glück gewonnen, aber { WHO($name) ->
    [you] <b>du</b> hast
    [me] <b>ich</b> habe
    [computer] <b>der Computer</b> hat
    [friend] <b>dein Mitspieler</b> hat
   *[other] <b>{ $name }</b> hat
} am besten gespielt.
best-tied = Unentschieden, aber { WHO($name) ->
    [you] <b>du</b> hast
    [me] <b>ich</b> habe
    [computer] <b>der Computer</b> hat
    [friend] <b>dein Mitspieler</b> hat
   *[other] <b>{ $name }</b> hat
} am besten gespielt.

also-costly = Eine weitere Entscheidung verschenkte { $points } Punkte
better = Besser
tried = Versucht
percent = { $number } %
under-one-percent = unter 1 %
box-odds = { $box } ({ $odds })
leads-to = Mit den Würfeln, die du behalten hast, wählt ein perfekter Spieler am häufigsten diese Felder: { $boxes }.
why = Warum?
hint-is = Am besten:
coach-best = Das war die beste Entscheidung!
coach-cost = Das hat <b>{ $points }</b> Punkte verschenkt. Besser:

target-points = { $points } oder mehr für { $box }
target-extra = fünf Gleiche mit 100 extra
why-likelier = Spielst du auf <b>{ $target }</b>, klappt das mit der besseren Entscheidung in { $better } der Fälle, mit der anderen in { $worse }.
why-certain = Die bessere Entscheidung sichert <b>{ $target }</b>. Mit der anderen klappt das in { $odds } der Fälle.
why-only-way = Die bessere Entscheidung bringt in { $odds } der Fälle <b>{ $target }</b>, die andere nie.
why-roll = Weiterwürfeln bringt in { $odds } der Fälle <b>{ $target }</b>.
why-free-roll = Weiterwürfeln kostet nichts und bringt in { $odds } der Fälle <b>{ $target }</b>.
why-sure = Diese Würfel bringen schon <b>{ $points } für { $box }</b>. Mit Weiterwürfeln klappt das nur in { $odds } der Fälle.
why-fewer-zeros = Die bessere Entscheidung endet in { $better } der Fälle mit <b>einer 0</b>, die andere in { $worse }.
why-save = Es lohnt sich, das Feld <b>{ $box }</b> für später aufzuheben.
why-uses-up = Das Feld <b>{ $box }</b> hebt man besser auf. Die bessere Entscheidung verbraucht es in { $better } der Fälle, die andere in { $worse }.
why-pays-more = Das Feld <b>{ $saved }</b> hebt man besser auf: Ein Zug dafür bringt etwa { $more }, einer für { $used } nur { $less }.
why-extras = Fünf Gleiche bringen hier 50 und danach jedes weitere Mal <b>100 extra</b>.
why-wins-bonus = Ein Eintrag im Feld { $box } sichert <b>den Bonus</b> von 35.
why-loses-bonus = Nach { $points } für { $box } ist <b>der Bonus</b> von 35 nicht mehr zu schaffen.
why-behind-bonus = Für <b>den Bonus</b> von 35 braucht man jede Zahl etwa dreimal. { $points } für { $box } ist zu wenig.
why-keeps-up = Für <b>den Bonus</b> von 35 braucht man jede Zahl etwa dreimal. { $points } für { $box } trägt seinen Teil bei.
why-bonus = Für <b>den Bonus</b> von 35 braucht man jede Zahl etwa dreimal. Die bessere Entscheidung hilft dabei mehr.
gain-now = Im Schnitt bringt die bessere Entscheidung in diesem Zug { $now } Punkte mehr.
gain-later = Im Schnitt bringt die bessere Entscheidung in späteren Zügen { $later } Punkte mehr.
gain-now-and-later = Im Schnitt bringt die bessere Entscheidung in diesem Zug { $now } Punkte mehr und später { $later } mehr.
gain-now-for-less-later = Im Schnitt bringt die bessere Entscheidung in diesem Zug { $now } Punkte mehr und später nur { $later } weniger.
gain-later-for-less-now = Im Schnitt bringt die bessere Entscheidung in diesem Zug { $now } Punkte weniger, aber später { $later } mehr.

try-again = Noch mal versuchen
what-is-best = <b>Was würdest du hier tun?</b>
verdict-best = Das ist die beste Entscheidung!
verdict-cost = Das verschenkt { $points } Punkte
next-mistake = Zum nächsten Fehler
no-more-mistakes = In diesem Spiel gibt es keine weiteren Fehler.
back-to-review = Zurück zur Analyse
refused-no-decision-why = In diesem Spiel gibt es diesen Zug nicht.

habit = <b>Das kannst du dir abgewöhnen:</b> { $habit }. Es kam { $times }-mal vor und hat { $points } Punkte verschenkt.
lasting-habit = <b>Das kannst du dir abgewöhnen:</b> { $habit }. In { $times } deiner letzten { $games } Spiele war das deine teuerste Art von Fehler und verschenkte dort etwa { $points } Punkte.
habit-rarer = <b>Es wird seltener.</b>
habit-not-rarer = <b>Es wird noch nicht seltener.</b>
habit-counts = Am teuersten war es in { $latest } der letzten { $span } Spiele und in { $before } der { $span } davor.
habit-stops-early = eintragen, obwohl ein weiterer Wurf besser wäre
habit-rolls-on = weiterwürfeln, obwohl die Würfel gut genug sind
habit-spends-boxes = Felder verbrauchen, die man besser für später aufhebt
habit-neglects-bonus = den Bonus vernachlässigen
habit-leaves-points = ein Feld übergehen, das mehr bringt
habit-chases-straights = auf eine Straße hoffen, obwohl gleiche Würfel besser wären
habit-misses-straights = gleiche Würfel behalten, obwohl eine Straße besser wäre
habit-keeps-too-many = Würfel behalten, die man besser neu wirft
habit-keeps-too-few = Würfel neu werfen, die man besser behält
