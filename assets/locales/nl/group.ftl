groups = Groepen
group-unnamed = Jouw groep
group-unnamed-about = Van deze mensen heb je scores in dagspellen gezien. Geef de groep een naam, verwijder wie er niet bij hoort en stuur de link.

start-group = Start een groep
start-group-in-short = Speel de dagspellen met familie of vrienden, met elke week een kampioen
group-about = Iedereen speelt elke dag met dezelfde stenen en stuurt één link naar jullie chat. Elke week heeft een kampioen.
group-name-field = De naam van de groep, zoals Familie
group-starts-with = De groep begint met jou en deze spelers, met hun scores: { $names }.
start-group-yes = Start de groep
make-group = Maak een groep van deze spelers
make-group-about = Jullie krijgen één weekstand, en elke zondag een kampioen.
groups-not-held = { PLURAL($count) ->
    [one] Je zit in nog { $count } groep. Open de nieuwste link ervan in je chat, dan is hij terug.
   *[other] Je zit in nog { $count } groepen. Open de nieuwste links ervan in je chats, dan zijn ze terug.
}

group-invites = { $name } nodigt je uit voor ‘{ $group }’
group-join = Doe mee met ‘{ $group }’
group-removed = Je zit niet meer in ‘{ $group }’
group-in-short = Iedereen speelt elke dag met dezelfde stenen, ongeveer vijf minuten. Elke week heeft een kampioen.
which-is-you = Wie van deze spelers ben jij?
new-member-name = Nieuw hier? Vul je naam in
join-group = Doe mee
namesake-question = Ben jij { $name }?
namesake-about = Iemand in ‘{ $group }’ heeft die naam al. Twee mensen hebben twee verschillende namen nodig.
namesake-yes = Ja, dat ben ik
namesake-no = Nee, kies een andere naam

group-today = Vandaag, { $date }
group-alone = Er is nog niemand anders. Stuur de link naar je chat.
nobody-has-played = Vandaag heeft nog niemand gespeeld.
everyone-has-played = Iedereen heeft vandaag gespeeld.
yet-to-play = Nog niet gespeeld: { $names }.
played-today = Vandaag gespeeld: { $names }.
count-played-today = { $count } van de { $members } hebben vandaag gespeeld.
play-as = Laat { $name } spelen

send-to-group = Stuur naar ‘{ $group }’
invite-to-group = Nodig mensen uit voor ‘{ $group }’
sent-to-group = Verstuurd.
not-sent-to-group = Nog niet verstuurd.
group-place-today = Vandaag sta je <b>{ $place } van de { $count }</b>.
see-group = Bekijk de scores in ‘{ $group }’.
score-not-in-group = Deze score telt niet mee in de groep.
group-changed = Klaar. Stuur de link, zodat iedereen deze wijziging krijgt.

champions = Kampioenen
weeks-won = Gewonnen weken
group-best = Beste score ooit: <b>{ $score }</b> ({ $name }, { $date }).

group-next = Volgende
add-guest = Voeg iemand toe die op deze telefoon speelt
guest-about = Een gast, zoals een kind, speelt elk dagspel op deze telefoon. De gast heeft een eigen plek in de groep en telt niet mee in jouw statistieken.
guest-name = Naam van de gast
add-guest-yes = Voeg toe
guest-question = Speelt { $name } op deze telefoon?
guest-yes = Ja, op deze telefoon
wrong-name = Ik heb de verkeerde naam gekozen
wrong-name-about = De scores die je op deze telefoon hebt gehaald, gaan naar de naam die je nu kiest.
rename-member = Wijzig de naam van een speler
rename-group = Wijzig de naam van de groep
new-name = Nieuwe naam
strike-score = Schrap een score
which-score = Score
strike-question = Deze score schrappen?
strike-about = De score telt dan voor niemand in de groep meer mee. Dat is voorgoed.
strike-yes = Ja, schrap de score
remove-question = { $name } uit de groep verwijderen?
remove-member-about = Ook de scores van die speler van deze en vorige week verdwijnen, op elke telefoon die je volgende link opent. De speler kan later weer meedoen.
leave-group = Verwijder deze groep van mijn telefoon
leave-question = ‘{ $group }’ van deze telefoon verwijderen?
leave-about = De anderen zien je naam en scores nog. Wil je terug, open dan de link van de groep en tik op je naam.
leave-yes = Ja, verwijder de groep

problem-member-name = Die naam is te lang voor een groep. Gebruik hooguit { $letters } letters, en minder met accenten, emoji of sommige alfabetten.
problem-no-name = Vul eerst een naam in.
problem-no-group-name = Geef de groep eerst een naam.
problem-not-in-group = Tik eerst op je eigen naam, of doe mee met een nieuwe.
problem-group-full = Deze groep is vol: er is plek voor { $most } spelers. Tik op je naam als die er staat, of vraag iemand een speler te verwijderen.
problem-name-taken = Iemand in deze groep heeft of had die naam al. Kies een andere.
problem-no-such-member = Die speler zit niet in deze groep, dus er is niets gewijzigd.
