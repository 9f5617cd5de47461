site-name = dicelink
page-title = { $title } · dicelink
home = Startpagina
help = Uitleg
question-mark = ?
settings = Instellingen
statistics = Statistieken
close = Sluiten
save = Opslaan
back-to-game = Terug naar het spel
go-back = Ga terug
language = Taal
language-not-kept = Deze browser blokkeert cookies en kan dus geen taal onthouden. Sta cookies toe, of wijzig de taal in de instellingen van de browser.
your-name = Je naam
your-name-optional = Je naam (niet verplicht)

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = Dagworp
daily-bloom = Dag-Bloom
five-duel = Dice Five-duel
bloom-duel = Dice Bloom-duel
dated-game = { $game }, { $date }

you = Jij
me = Ik
a-friend = Een vriend
the-computer = Computer
player-number = Speler { $number }
friend-number = Vriend { $number }
mention = { $name }
# Subject forms, so a list that can hold "jij" or "ik" must not follow a preposition.
listed = { WHO($name) ->
    [you] jij
    [me] ik
    [friend] een vriend
   *[other] { $name }
}
numbered-name = { $name } ({ $number })
name-and-score = { $name }: { $score }

date = { $day } { $month ->
    [1] januari
    [2] februari
    [3] maart
    [4] april
    [5] mei
    [6] juni
    [7] juli
    [8] augustus
    [9] september
    [10] oktober
    [11] november
   *[12] december
}
weekday = { $day ->
    [1] ma
    [2] di
    [3] wo
    [4] do
    [5] vr
    [6] za
   *[7] zo
}
wait = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } uur { $minutes } min
}

big-score = <b>{ $score }</b> { PLURAL($score) ->
    [one] punt
   *[other] punten
}
new-best = Je nieuwe record!
play-again = Speel nog een keer
more-options = Meer opties
try-five = Probeer Dice Five
try-bloom = Probeer Dice Bloom

whatsapp = WhatsApp
line = LINE
e-mail = E-mail
link-is-local = Vrienden kunnen deze link niet openen, want hij werkt alleen op deze computer. De beheerder van de site kan <b>DICELINK_PUBLIC_URL</b> instellen.
more-ways = Anders versturen
show-code = In dezelfde kamer? Toon een code om te scannen
code-about = Een QR-code van de link, om te scannen met de camera van een andere telefoon
sound-on = Geluid aanzetten
sound-off = Geluid uitzetten
moment-of = { $event }!
