rounds-of-fifty = Rondes van 50 stukken
state-fifty = { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
}, nog { PLURAL($left) ->
    [one] { $left } stuk
   *[other] { $left } stukken
}
same-fifty = Je speelt in je eentje, met dezelfde 50 stukken. Leg ze op een bord. Drie dobbelstenen met hetzelfde getal op een rij ploppen weg en leveren punten op. Het duurt ongeveer vijf minuten.
par-of-fifty = <b>De richtscore is { $par }</b>: dat scoort de computer met deze stukken.
message-strip-fifty =
    { $plants }
    { $medal }. De computer scoorde { $par }.

pieces-left = Stukken over
next-piece = Hierna
last-piece = Laatste stuk
par-label = Richtscore
next-single = Hierna: { $die }.
next-pair = Hierna: { $first } en { $second }.
left-spoken = Nog { PLURAL($left) ->
    [one] { $left } stuk
   *[other] { $left } stukken
}.
daily-of = Dit is het spel van <b>{ $date }</b>.
aim-fifty = Lange rijen scoren meer. De richtscore is die van de computer.
lesson = Leg drie gelijke getallen op een rij om te scoren. <b>Langere rijen scoren meer.</b>
lesson-spoken = Twee rijen van drie vijven scoren samen { $short }. Eén rij van vijf vijven scoort { $long }.

all-placed = Alle 50 stukken gelegd
stuck-after = Geen plek meer na { PLURAL($moves) ->
    [one] { $moves } zet
   *[other] { $moves } zetten
}
ended-after = Eerder gestopt, na { PLURAL($moves) ->
    [one] { $moves } zet
   *[other] { $moves } zetten
}
fifty-pieces = 50 stukken
short-of-all = Brons krijg je als je alle 50 stukken legt, en er { PLURAL($left) ->
    [one] was er nog { $left }
   *[other] waren er nog { $left }
} over.
compare-with-computer = Bekijk hoe de computer speelde

behind-computer = { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} minder dan de computer
ahead-of-computer = { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} meer dan de computer
level-with-computer = Dezelfde score als de computer
scored-after-stop = De computer speelde door en scoorde nog { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
}.
points-by-move = Punten, zet voor zet
points-by-move-spoken = Een grafiek van beide scores over de 50 zetten. De borden hieronder geven de scores na elke zet.
before-first-move = Voor de eerste zet
move-of = Zet { $move } van { $moves }
round-stopped = gestopt
earlier-move = Vorige zet
later-move = Volgende zet
show-move = Toon
boards-about = Omlijnde stenen zijn net gelegd. Kleine stenen met een gouden rand gaan ploppen.

costliest-move = De duurste zet gaf ongeveer { $points } punten weg
also-costly-move = Een andere zet gaf ongeveer { $points } punten weg
costs-are-estimates = Wat een zet weggaf, is een schatting van de computer voor de rest van de ronde.
no-costly-moves = Goed gespeeld. De computer vindt geen duidelijk betere zet.
move-is-good = Goede zet! De computer zou ongeveer evenveel halen.
move-gives-away = Dat geeft ongeveer { $points } punten weg

because-next-fits = De betere zet laat <b>ruimte voor het volgende stuk</b>. Na de andere past het nergens en is de ronde voorbij.
because-scores = De betere zet <b>scoort meteen { $better }</b>, de andere { $worse }.
because-next-scores = Na de betere zet <b>kan het volgende stuk { $better } scoren</b>, na de andere { $worse ->
    [0] niets
   *[other] hoogstens { $worse }
}.
because-waits = De andere zet laat nu { $dice } ploppen. De betere <b>wacht op een langere rij</b>: met de gestippelde vakjes zijn het er { $length }, goed voor { $points }.
because-builds = De betere zet <b>legt { $dice } op één lijn</b>. Met de gestippelde vakjes wordt het een rij van { $length }, goed voor { $points }.
because-spares = De andere zet <b>blokkeert een rij met { $dice }</b>. De betere houdt de gestippelde vakjes vrij voor een rij van { $length }, goed voor { $points }.
because-centres = De betere zet <b>legt de { $face } in de middelste rij of kolom</b>, waar lange rijen kruisen. Met de gestippelde vakjes wordt het een rij van { $length }, goed voor { $points }.
because-room = De betere zet <b>laat meer ruimte</b>. Plekken waar een paar past: { $better } na deze zet, { $worse } na de andere.
because-middle = De betere zet <b>houdt de middelste rij en kolom vrijer</b>, waar lange rijen kruisen en het meest scoren. Stenen daar: { $better }, na de andere zet { $worse }.
because-stranded = De betere zet laat <b>minder stenen ingesloten</b>, zonder plek voor een rij van drie: { $better }, de andere { $worse }.
because-of-many-things = Er springt geen reden uit. De computer verwacht meer punten van het bord dat de betere zet achterlaat.
