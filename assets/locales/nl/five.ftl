box-ones = Enen
box-twos = Tweeën
box-threes = Drieën
box-fours = Vieren
box-fives = Vijven
box-sixes = Zessen
box-three-kind = Drie gelijke
box-four-kind = Vier gelijke
box-full-house = Full house
box-small-straight = Kleine straat
box-large-straight = Grote straat
box-five-kind = Vijf gelijke
box-chance = Kans
box-heading = Vak
bonus = Bonus
bonus-terms = +{ $points } bij { $goal }
extra = Extra
total = Totaal

level-easy = Makkelijk
level-medium = Normaal
level-hard = Moeilijk

five-practice = Dice Five oefenen
five-with-friend = Dice Five met een vriend
five-with-friends = Dice Five met vrienden
five-against-computer = Dice Five tegen de computer ({ $level })

turn = Beurt
roll = Gooien
rolls-left = nog { $rolls }×
die-number = Dobbelsteen { $number }:
held = VAST
undo = Neem terug
hint = Hint
tap-again = Tik nog eens
ask-zero = Dat wordt een <b>0 bij { $box }</b>. Tik er nog eens op als je het zeker weet.
rolled = Gegooid: { $faces }. { $rolls ->
    [0] Geen worpen meer.
    [1] Nog één worp.
   *[other] Nog { $rolls } worpen.
}
keep-or-score = Tik op stenen om ze vast te houden en gooi weer, of tik op een vak en scoor.
must-pick = Geen worpen meer. Tik op een vak om te scoren.
nothing-fits = Geen vak past. Tik op een vak met 0 om het weg te strepen.
five-alike = <b>Vijf gelijke!</b>
joker = <b>Vijf gelijke, vak al vol: een joker!</b>
joker-with-extra = <b>Weer vijf gelijke: joker en 100 extra!</b>
joker-own-box = Die moet bij { $box }.
joker-lower-box = Die telt ook als full house of straat.
joker-zero = Geen leeg vak past, dus het wordt een 0.
how-to-begin = Tik op ‘Gooien’. Je mag tot drie keer gooien en scoort dan in één vak.
best-moves = De beste keuzes
hint-worse = geeft { $points } weg
hint-as-good = even goed
keep = Vasthouden
roll-all = Gooi alle vijf

coach = Coach
coach-is-on = (aan)
coach-is-off = (uit)

turn-scored = { WHO($name) ->
    [you] Je
    [computer] De computer
   *[other] { $name }
} scoorde <b>{ $points } bij { $box }</b>.
won-extra = Goed voor 100 extra punten!
won-bonus = Goed voor de bonus van 35!
last-turn = Herhaling
turn-by-rolls = De beurt, worp voor worp
kept = Vastgehouden: { $faces }.
kept-none = Niets vastgehouden.

your-turn = { WHO($name) ->
    [numbered] Jij bent aan de beurt.
   *[other] Jouw beurt, { $name }.
}
turn-of = { $name } is aan de beurt.
turn-of-anyone = { $name } is aan de beurt. Ben jij dat? Tik dan op ‘Gooien’.
roll-to-play-as = Tik op ‘Gooien’ om als { $name } te spelen.
pass-phone = Geef de telefoon aan <b>{ $name }</b>
next-player = Daarna mag { $name }.
turn-number = Beurt { $turn } van { $turns }.
whole-sheet = Toon de vakken van iedereen
latest-turns = De laatste beurten
over-to = { WHO($name) ->
    [numbered] Nu is je medespeler aan de beurt
   *[other] Nu is { $name } aan de beurt
}
take-my-turn = Speel mijn beurt
players = Spelers
i-am-name = Ik ben { $name }
which-player = Klopt dat niet? Tik aan wie je bent.
who-are-you = Welke speler ben jij?
playing-as = Je speelt als { $name }.
playing-as-all = Iedereen speelt op deze telefoon.
watching = Je kijkt alleen mee.
only-watch = Ik kijk alleen mee
name-of = Een nieuwe naam voor { $name }
play-together = Speel samen op deze telefoon
play-apart = Ieder op een eigen telefoon
send-turn-on = Stuur de link naar iemand anders
send-to = { WHO($name) ->
    [numbered] Stuur naar je medespeler
   *[other] Stuur naar { $name }
}
send-reminder = { WHO($name) ->
    [numbered] Geef je medespeler een seintje
   *[other] Geef { $name } een seintje
}
send-game = Stuur dit spel
send-result = Stuur de uitslag
send = Versturen
rematch = Speel een revanche
is-rematch = Dit is een revanche.
last-game = Vorig spel – <b>{ $scores }</b>.
series-lead = { $name } staat met { $wins }–{ $losses } voor in gewonnen spellen.
series-level = Jullie hebben elk { PLURAL($wins) ->
    [one] { $wins } spel
   *[other] { $wins } spellen
} gewonnen.
series-wins = Gewonnen spellen – { $wins }.

wins = { WHO($name) ->
    [you] Jij wint!
    [me] Ik win!
    [computer] De computer wint
   *[other] { $name } wint!
}
a-tie = Gelijkspel!
final-score = Eindscore
band-outstanding = Fenomenaal!
band-outstanding-why = Zelfs wie perfect speelt, haalt zelden 300.
band-excellent = Uitstekend!
band-excellent-why = Wie perfect speelt, haalt gemiddeld 255. Daar doe jij niet voor onder.
band-good = Goed gespeeld!
band-good-why = Alles boven de 200 is goed. Wie perfect speelt, haalt gemiddeld 255.
band-modest = Het spel is afgelopen
band-modest-why = Een goede score begint bij 200. De bonus helpt daarbij: scoor 63 in de zes getallenvakken en je krijgt er 35 bij.
bonus-won = Je hebt de bonus van { $points } verdiend
bonus-missed = Je kwam { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} tekort voor de bonus
extra-won = { $points } extra voor vijf gelijke
play-practice = Oefen Dice Five
invited-by = { WHO($name) ->
    [numbered] <b>Een vriend</b>
   *[other] <b>{ $name }</b>
} nodigt je uit voor Dice Five.
newcomers-turn = { WHO($name) ->
    [numbered] Tik op ‘Gooien’, speel één beurt en stuur dan de link door.
   *[other] Tik op ‘Gooien’, speel één beurt als { $name } en stuur dan de link door.
}
take-back-turn = Neem de beurt terug die ik per ongeluk als { $name } speelde
undo-box = Verkeerd vak? Neem terug
have-sent = Ik heb het gestuurd
link-comes-back = Als jij weer aan de beurt bent, krijg je een nieuwe link.
stand-in-offer = Is { $name } er niet? Laat de computer spelen
stand-in-question = De computer speelt deze ene beurt voor { $name }. Iedereen ziet dat, en je kunt het niet terugnemen. De volgende beurt kan { $name } gewoon zelf spelen.
stand-in-yes = Ja, laat de computer spelen
moment-joker = Joker!
moment-lead = { WHO($name) ->
    [you] Je gaat aan de leiding!
   *[other] { $name } gaat aan de leiding!
}
