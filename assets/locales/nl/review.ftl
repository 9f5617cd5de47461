review = Analyse
luck-or-skill = Geluk of kunde?
review-score = { PLURAL($score) ->
    [one] { $score } punt
   *[other] { $score } punten
}
review-score-of = { $name }: { PLURAL($score) ->
    [one] { $score } punt
   *[other] { $score } punten
}
luck-very-kind = De stenen zaten enorm mee.
luck-kind = De stenen zaten mee.
luck-average = De stenen zaten niet mee en niet tegen.
luck-a-little-unkind = De stenen zaten een beetje tegen.
luck-unkind = De stenen zaten tegen, en daar viel niets aan te doen.
play-perfect = De keuzes waren zo goed als perfect.
play-excellent = De keuzes waren uitstekend.
play-strong = De keuzes waren goed, en er zijn maar een paar punten weggegeven.
play-solid = Met een paar keuzes is aardig wat weggegeven.
play-loose = Met de keuzes zijn veel punten weggegeven.
perfect-average = Gemiddelde bij perfect spel
luck-of-dice = Geluk met de stenen
given-away = Weggegeven door keuzes
sum-score = Eindscore
hard-played-to-win = In zijn laatste beurt koos de computer de grootste kans om te winnen, ook als dat minder punten opleverde.
were-dice-fair = Waren de dobbelstenen eerlijk?
faces-expected = Bij { $dice } gegooide stenen verwacht je elk getal ongeveer { $each } keer.
faces-ordinary = Deze verdeling is <b>normaal</b> voor eerlijke stenen.
faces-uncommon = Deze verdeling is <b>scheef</b>. Met eerlijke stenen gebeurt dat in 1 op de 20 spellen.
faces-rare = Deze verdeling is <b>erg scheef</b>. Met eerlijke stenen gebeurt dat in 1 op de 100 spellen.
hard-scores = Met dezelfde stenen scoort de computer op zijn hoogste niveau <b>{ $score }</b>.

expected-score = Waar het spel op afstevende
expected-score-about = Na elke beurt: de eindscore die een perfecte speler vanaf daar gemiddeld haalt.
expected-score-spoken = Een grafiek van de verwachte eindscore na elke beurt. Dezelfde cijfers staan hieronder bij de beurten.
chart-start = start
chart-turn = beurt { $turn }

choices-of = Van wie wil je de keuzes zien?
costliest = De duurste keuze gaf { $points } punten weg
no-mistakes = Geen fouten. Elke keuze was de beste.
turn-and-roll = Beurt { $turn }, worp { $roll }
played = Gespeeld
cost = gaf { $points } weg
every-turn = Alle beurten
every-turn-of = { WHO($name) ->
    [you] Jouw beurten
    [me] Mijn beurten
    [computer] De beurten van de computer
    [friend] De beurten van je medespeler
   *[other] De beurten van { $name }
}
turn-summary = { $turn }. Gescoord: { $scored }
no-cost = foutloos
turn-outlook = Geluk in deze beurt: { $luck } punten. Het spel stevende nu af op { $score }.
back-to-result = Terug naar de uitslag
spent-on-winning = Opgeofferd voor de winstkans

to-review = Bekijk waar meer in zat
lucky = Geluk maakte de score <b>{ $luck }</b> hoger. De keuzes gaven ongeveer <b>{ $cost }</b> weg.
unlucky = Pech maakte de score <b>{ $luck }</b> lager. De keuzes gaven ongeveer <b>{ $cost }</b> weg.
lucky-and-perfect = Geluk maakte de score <b>{ $luck }</b> hoger, en de keuzes waren zo goed als perfect.
unlucky-and-perfect = Pech maakte de score <b>{ $luck }</b> lager, maar de keuzes waren zo goed als perfect.
played-alike = Niemand speelde duidelijk het best, dus het kwam op geluk aan.
best-won = <b>{ WHO($name) ->
    [computer] De computer
   *[other] { $name }
}</b> won, en speelde ook het best.
best-lost = { WHO($winner) ->
    [computer] De computer
   *[other] { $winner }
} won met geluk, maar <b>{ WHO($name) ->
    [you] jij
    [me] ik
    [computer] de computer
    [friend] je medespeler
   *[other] { $name }
}</b> speelde het best.
best-tied = Het is gelijkspel, maar <b>{ WHO($name) ->
    [you] jij
    [me] ik
    [computer] de computer
    [friend] je medespeler
   *[other] { $name }
}</b> speelde het best.

also-costly = Een andere keuze gaf { $points } punten weg
better = Beter
tried = Poging
percent = { $number }%
under-one-percent = minder dan 1%
box-odds = { $box } ({ $odds })
leads-to = Met de stenen die je hield, kiest een perfecte speler het vaakst deze vakken: { $boxes }.
why = Waarom?
hint-is = Het best:
coach-best = Dat was de beste keuze!
coach-cost = Dat gaf <b>{ $points }</b> punten weg. Beter:

target-points = { $points } of meer bij { $box }
target-extra = vijf gelijke met 100 extra
why-likelier = Ga je voor <b>{ $target }</b>, dan geeft de betere keuze { $better } kans, en de andere { $worse }.
why-certain = Met de betere keuze ben je zeker van <b>{ $target }</b>. De andere geeft daar { $odds } kans op.
why-only-way = De betere keuze geeft { $odds } kans op <b>{ $target }</b>, de andere geen enkele.
why-roll = Opnieuw gooien geeft { $odds } kans op <b>{ $target }</b>.
why-free-roll = Opnieuw gooien kan geen kwaad, en geeft { $odds } kans op <b>{ $target }</b>.
why-sure = Deze stenen scoren al <b>{ $points } bij { $box }</b>. Na opnieuw gooien is de kans daarop maar { $odds }.
why-fewer-zeros = De betere keuze geeft { $better } kans op <b>een 0</b>, de andere { $worse }.
why-save = Het loont om <b>{ $box }</b> voor een latere beurt te bewaren.
why-uses-up = Het vak <b>{ $box }</b> kun je beter bewaren. De betere keuze verbruikt het in { $better } van de gevallen, de andere in { $worse }.
why-pays-more = Bewaar liever <b>{ $saved }</b>: een beurt voor dat vak scoort ongeveer { $more }, een beurt voor { $used } maar { $less }.
why-extras = Vijf gelijke scoren hier 50, en daarna elke volgende keer <b>100 extra</b>.
why-wins-bonus = Scoor bij { $box } en <b>de bonus</b> van 35 is binnen.
why-loses-bonus = Na { $points } bij { $box } is <b>de bonus</b> van 35 niet meer te halen.
why-behind-bonus = Voor <b>de bonus</b> van 35 heb je ongeveer drie van elk getal nodig, en { $points } bij { $box } is te weinig.
why-keeps-up = Voor <b>de bonus</b> van 35 heb je ongeveer drie van elk getal nodig, en { $points } bij { $box } doet zijn deel.
why-bonus = Voor <b>de bonus</b> van 35 heb je ongeveer drie van elk getal nodig, en de betere keuze helpt daar meer bij.
gain-now = Gemiddeld scoort de betere keuze deze beurt { $now } meer.
gain-later = Gemiddeld scoort de betere keuze in latere beurten { $later } meer.
gain-now-and-later = Gemiddeld scoort de betere keuze deze beurt { $now } meer, en later { $later } meer.
gain-now-for-less-later = Gemiddeld scoort de betere keuze deze beurt { $now } meer, en later maar { $later } minder.
gain-later-for-less-now = Gemiddeld scoort de betere keuze deze beurt { $now } minder, maar later { $later } meer.

try-again = Probeer het opnieuw
what-is-best = <b>Wat zou jij hier doen?</b>
verdict-best = Dat is de beste keuze!
verdict-cost = Dat geeft { $points } punten weg
next-mistake = Naar de volgende fout
no-more-mistakes = In dit spel zitten verder geen fouten.
back-to-review = Terug naar de analyse
refused-no-decision-why = Dat spel heeft die zet niet.

habit = <b>Een gewoonte om af te leren:</b> { $habit }. Dat gebeurde { $times } keer en gaf { $points } punten weg.
lasting-habit = <b>Een gewoonte om af te leren:</b> { $habit }. Het was je duurste soort fout in { $times } van je laatste { $games } spellen, en gaf daarin ongeveer { $points } punten weg.
habit-rarer = <b>Het wordt minder.</b>
habit-not-rarer = <b>Het wordt nog niet minder.</b>
habit-counts = Het kostte het meest in { $latest } van de laatste { $span } spellen, en in { $before } van de { $span } daarvoor.
habit-stops-early = scoren terwijl opnieuw gooien beter is
habit-rolls-on = opnieuw gooien terwijl de stenen al goed genoeg zijn
habit-spends-boxes = vakken verbruiken die je beter voor later kunt bewaren
habit-neglects-bonus = de bonus verwaarlozen
habit-leaves-points = een vak overslaan dat meer oplevert
habit-chases-straights = op een straat jagen terwijl gelijke stenen beter zijn
habit-misses-straights = gelijke stenen vasthouden terwijl een straat beter is
habit-keeps-too-many = stenen vasthouden die je beter opnieuw kunt gooien
habit-keeps-too-few = stenen opnieuw gooien die je beter kunt vasthouden
