settings-saved = Je instellingen zijn opgeslagen.
settings-not-kept = Deze browser blokkeert cookies en kan dus geen instellingen opslaan. Alle spellen werken gewoon.
setting-rule = Wat scoort bij vrij spelen in Dice Bloom
setting-time = Toon een klok in Dice Bloom
setting-sound = Geluid (JavaScript nodig)
setting-theme = Kleuren
theme-system = Automatisch
theme-light = Licht
theme-dark = Donker
setting-name = Je naam, zoals vrienden die zien
setting-zone = Tijdzone (daar wisselen de dagspellen om middernacht)
zone-automatic = Automatisch ({ $zone })
zones-at = Waar het nu { $time } is
language-of-browser = Automatisch
setting-rule-about = Dagspellen en duels speel je altijd met ‘Rechte rijen’.
move-or-erase = Mijn statistieken veiligstellen of wissen

switch-question = Een nieuwe ronde starten?
switch-about = Je speelt deze ronde met ‘{ $current }’, en dat kan halverwege niet veranderen. Je kunt een nieuwe ronde starten met ‘{ $wanted }’. De oude blijft op de startpagina staan.
switch-about-deal = Dagspellen en duels speel je altijd met ‘Rechte rijen’, zodat iedereen hetzelfde spel speelt. Je kunt nu wel vrij spelen met ‘{ $wanted }’.
switch-yes = Ja, start een nieuwe ronde
switch-no = Nee, verder met mijn ronde

skill = Je niveau in Dice Five
skill-unknown = Speel een dagspel, een duel of een spel tegen een vriend of de computer uit om je niveau te zien.
skill-about = Een score is vooral geluk. Je niveau blijkt uit de punten die je met je keuzes weggeeft, vergeleken met een perfecte speler: hoe minder, hoe beter. Oefenspellen tellen niet mee, want daar krijg je hints.
skill-master = Meester
skill-expert = Expert
skill-strong = Sterke speler
skill-steady = Degelijke speler
skill-learning = Nog aan het leren
skill-average = { PLURAL($games) ->
    [one] In je laatste spel gaf je <b>{ $points }</b> punten weg.
   *[other] In je laatste { $games } spellen gaf je <b>{ $points }</b> punten per spel weg.
}
trend-better = Je wordt beter: daarvoor was het { $points }.
trend-steady = Dat is ongeveer evenveel als daarvoor.
trend-worse = Daarvoor was het { $points }. In de analyse na elk spel zie je waar de punten zijn gebleven.
skill-spoken = Weggegeven punten per spel, van oud naar nieuw: { $points }
own-luck = Jouw geluk
computers-luck = Het geluk van de computer
luck-per-game = { PLURAL($games) ->
    [one] <b>{ $points }</b> punten in één spel.
   *[other] <b>{ $points }</b> punten per spel, over { $games } spellen.
}
luck-ordinary = Dat is normaal voor eerlijke stenen.
luck-uncommon = Met eerlijke stenen overkomt dat ongeveer 1 op de 20 spelers.
luck-rare = Met eerlijke stenen overkomt dat ongeveer 1 op de 100 spelers.

games = Spellen
best-score = Record
average = Gemiddeld
recent-scores = Laatste scores
recent-scores-spoken = Laatste scores, van oud naar nieuw: { $scores }
thousands = { $thousands }k
days-in-a-row = Dagen op rij
longest-streak = Meeste dagen op rij
against = Tegen
won = Winst
lost = Verlies
tied = Gelijk
friends = Vrienden

erase = Wis mijn statistieken
erase-about = Hiermee wis je je statistieken, dagen op rij, rivalen, naam en instellingen, en verwijder je je groepen uit deze browser. Dat is voorgoed. Je opgeslagen spellen blijven staan.
erase-yes = Ja, wis ze
erased = Je statistieken en instellingen zijn gewist.

personal-link = Je persoonlijke link
personal-link-about = Je spellen worden alleen in deze browser geteld. Stuur deze link naar jezelf: het is je reservekopie, en hij voegt ze toe aan je andere telefoons en browsers, tot vier in totaal.
send-to-myself = Stuur naar mezelf
message-personal = Mijn persoonlijke link van dicelink. Openen op mijn andere telefoon of in mijn andere browser om mijn spellen daar toe te voegen:
milestone = <b>{ $days } dagen op rij!</b> Je persoonlijke link bewaart ze als je deze telefoon kwijtraakt.
personal-question = Deze spellen aan deze browser toevoegen?
personal-owner = Dit is de persoonlijke link van { $name }.
personal-other-owner = Dit is de persoonlijke link van <b>{ $name }</b>, en hier speel je als { $own }. Voeg hem alleen toe als jij dat allebei bent.
adds-games = { PLURAL($more) ->
    [one] { $more } spel erbij
   *[other] { $more } spellen erbij
}, { $all } in totaal
adds-rivals = { PLURAL($count) ->
    [one] { $count } rivaal erbij
   *[other] { $count } rivalen erbij
}
adds-groups = { PLURAL($count) ->
    [one] Je naam in { $count } groep
   *[other] Je naam in { $count } groepen
}
adds-nothing = Deze browser heeft alle spellen uit de link al.
personal-takes-nothing = Hier wordt niets vervangen, en geen enkel spel telt dubbel.
personal-yes = Ja, voeg ze toe
personal-no = Nee, naar de startpagina
personal-added = Toegevoegd. Wil je deze spellen ook in je andere browser, open daar dan de persoonlijke link van deze browser.
personal-not-kept = Deze browser blokkeert cookies en kan dus geen statistieken opslaan. Ze zitten nog in de link.
