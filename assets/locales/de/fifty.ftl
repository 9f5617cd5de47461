rounds-of-fifty = Runden mit 50 Steinen
state-fifty = { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, noch { PLURAL($left) ->
    [one] { $left } Stein
   *[other] { $left } Steine
}
same-fifty = Du spielst für dich, mit denselben 50 Steinen. Leg sie auf ein Brett. Drei Würfel mit gleicher Zahl in einer Reihe platzen und bringen Punkte. Das dauert etwa fünf Minuten.
par-of-fifty = <b>Der Richtwert ist { $par }</b>: So viel holt der Computer mit diesen Steinen.
message-strip-fifty =
    { $plants }
    { $medal }. Der Computer holte { $par }.

pieces-left = Steine übrig
next-piece = Danach
last-piece = Letzter Stein
par-label = Richtwert
next-single = Danach: { $die }.
next-pair = Danach: { $first } und { $second }.
left-spoken = Noch { PLURAL($left) ->
    [one] { $left } Stein
   *[other] { $left } Steine
}.
daily-of = Das ist das Spiel vom <b>{ $date }</b>.
aim-fifty = Lange Reihen zählen mehr. Richtwert: So viel holt der Computer.
lesson = Drei gleiche Zahlen in einer Reihe bringen Punkte. <b>Längere Reihen bringen mehr.</b>
lesson-spoken = Zwei Reihen aus je drei Fünfern bringen zusammen { $short }. Eine Reihe aus fünf Fünfern bringt { $long }.

all-placed = Alle 50 Steine gelegt
stuck-after = Kein Platz mehr nach { PLURAL($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
ended-after = Vorzeitig beendet nach { PLURAL($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
fifty-pieces = 50 Steine
short-of-all = Bronze gibt es, wenn alle 50 Steine gelegt sind. Es { PLURAL($left) ->
    [one] fehlte noch { $left } Stein
   *[other] fehlten noch { $left } Steine
}.
compare-with-computer = Zeigen, wie der Computer spielte

behind-computer = { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} hinter dem Computer
ahead-of-computer = { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} vor dem Computer
level-with-computer = Genauso viele Punkte wie der Computer
scored-after-stop = Der Computer spielte weiter und holte noch { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
points-by-move = Punkte, Zug für Zug
points-by-move-spoken = Ein Diagramm beider Punktestände über die 50 Züge. Die Bretter darunter nennen den Stand nach jedem Zug.
before-first-move = Vor dem ersten Zug
move-of = Zug { $move } von { $moves }
round-stopped = beendet
earlier-move = Voriger Zug
later-move = Nächster Zug
show-move = Zeigen
boards-about = Umrandete Würfel wurden gerade gelegt. Kleine Würfel mit Goldrand platzen gleich.

costliest-move = Der teuerste Zug verschenkte etwa { $points } Punkte
also-costly-move = Ein anderer Zug verschenkte etwa { $points } Punkte
costs-are-estimates = Was ein Zug verschenkte, schätzt der Computer für den Rest der Runde.
no-costly-moves = Gut gespielt. Der Computer findet keinen klar besseren Zug.
move-is-good = Guter Zug! Der Computer käme auf etwa gleich viel.
move-gives-away = Das verschenkt etwa { $points } Punkte

because-next-fits = Der bessere Zug lässt <b>Platz für den nächsten Stein</b>. Nach dem anderen passt er nirgends, und die Runde ist vorbei.
because-scores = Der bessere Zug <b>bringt sofort { $better }</b>, der andere { $worse }.
because-next-scores = Nach dem besseren Zug <b>kann der nächste Stein { $better } bringen</b>, nach dem anderen { $worse ->
    [0] nichts
   *[other] höchstens { $worse }
}.
because-waits = Der andere Zug lässt jetzt { $dice } platzen. Der bessere <b>wartet auf eine längere Reihe</b>: Mit den gestrichelten Feldern sind es { $length }, für { $points } Punkte.
because-builds = Der bessere Zug <b>bringt { $dice } in eine Reihe</b>. Mit den gestrichelten Feldern werden es { $length }, für { $points } Punkte.
because-spares = Der andere Zug <b>blockiert eine Reihe, in der { $dice } liegen</b>. Der bessere lässt die gestrichelten Felder frei: So können es { $length } werden, für { $points } Punkte.
because-centres = Der bessere Zug <b>legt die { $face } in die mittlere Reihe oder Spalte</b>, wo sich lange Reihen kreuzen. Mit den gestrichelten Feldern werden es { $length }, für { $points } Punkte.
because-room = Der bessere Zug <b>lässt mehr Platz</b>. Stellen, an die ein Paar passt: { $better } nach ihm, { $worse } nach dem anderen.
because-middle = Der bessere Zug <b>hält die mittlere Reihe und Spalte freier</b>, wo sich lange Reihen kreuzen und am meisten bringen. Würfel dort: { $better }, nach dem anderen { $worse }.
because-stranded = Der bessere Zug lässt <b>weniger Würfel eingekeilt</b>, ohne Platz für eine Dreierreihe: { $better }, der andere { $worse }.
because-of-many-things = Kein einzelner Grund sticht heraus. Der Computer erwartet mehr Punkte von dem Brett, das der bessere Zug hinterlässt.
