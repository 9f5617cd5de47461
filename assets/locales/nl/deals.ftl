game-of = Dit is het spel van { $name }.
game-of-someone = Iemand is al aan dit spel begonnen.
play-my-own = Start mijn eigen spel
it-is-mine = Dit is mijn spel

scored = { WHO($name) ->
    [you] Je scoorde
   *[other] { $name } scoorde
}
you-beat = Je wint met { $score }–{ $other_score } van { WHO($name) ->
    [friend] je medespeler
   *[other] { $name }
}
beat-you = { WHO($name) ->
    [friend] Je medespeler
   *[other] { $name }
} wint met { $score }–{ $other_score } van jou
beat = { $name } wint met { $score }–{ $other_score } van { WHO($other) ->
    [friend] een vriend
   *[other] { $other }
}
you-tied = Jij en { WHO($name) ->
    [friend] je medespeler
   *[other] { $name }
} scoorden allebei { $score }
leads = { WHO($name) ->
    [you] Je staat
   *[other] { $name } staat
} aan kop met { $score }
share-lead = { $count } spelers staan samen aan kop met { $score }
ordinal = { $place }e
your-place = Je staat <b>{ $place } van de { $count }</b>.
can-you-beat = Haal jij meer met { $game }?
row-played-best = speelde het best
own-row = { $name } (jij)
left-out = { PLURAL($count) ->
    [one] { $count } lagere score paste niet in deze link.
   *[other] { $count } lagere scores pasten niet in deze link.
}

same-dice = Je speelt in je eentje, met dezelfde dobbelstenen. In elk van de 13 beurten gooi je tot drie keer en scoor je in één vak. Het duurt ongeveer vijf minuten.
same-pieces = Je speelt in je eentje, met dezelfde stukken. Leg ze op een bord. Drie dobbelstenen met hetzelfde getal op een rij ploppen weg en leveren punten op.
play-same-dice = Speel met dezelfde stenen
play-on = Verder met mijn spel
was-that-you = Was jij dat?
finished-elsewhere = Je spel is op een andere telefoon of in een andere browser uitgespeeld. { WHO($name) ->
    [friend] De score was <b>{ $score }</b>.
   *[other] { $name } scoorde daar <b>{ $score }</b>.
}
yes-that-was-me = Ja, dat was ik
no-play-mine = Nee, start mijn eigen spel
one-is-me = Ik heb al ergens anders gespeeld
claim-about = Heb je op een andere telefoon of in een andere browser gespeeld? Tik dan op je score.
sign-score = Je naam, zodat vrienden zien wie er scoorde
playing-under = Je speelt als { $name }. Naam wijzigen?
change-name = Wijzig mijn naam
beat-my-score = Versla mijn score
send-beat-my-score = Stuur ‘{ beat-my-score }’ naar een vriend
send-challenge = Stuur mijn score naar een vriend
send-score-to = { WHO($name) ->
    [friend] Stuur mijn score terug
   *[other] Stuur mijn score naar { $name }
}
send-scores = Stuur alle scores
send-own-score = Stuur alleen mijn score
pass-it-on = Stuur dit naar een vriend
show-spoilers = Toon het spel (verklapt de stenen)
see-own-game = Bekijk mijn spel
game-by = { WHO($name) ->
    [you] Jouw spel
    [friend] Spel van je medespeler
   *[other] Spel van { $name }
}: { PLURAL($score) ->
    [one] { $score } punt
   *[other] { $score } punten
}
next-daily = De volgende { $game } begint over { $wait }.
todays-daily = Speel de { $game } van vandaag
another-duel = Start nog een duel
claim-row = { $name } scoorde <b>{ $score }</b> in dit spel.
claim-result = Als jij dat was, staat dit hier als jouw score en speel je deze stenen niet nog eens. Je kunt dit terugnemen.
claim-game = Als jij dat was, ga je hier verder met dat spel. Je kunt dit terugnemen.
claim-replaces = Dit komt in de plaats van de { $score } die je hier scoorde.
no-not-me = Nee, dat was ik niet
claimed = Dit spel is nu van jou.
unclaim = Neem terug: dat was ik niet
name-nudge = Er is nog een speler zonder naam. Vul de jouwe in, zodat vrienden jullie uit elkaar kunnen houden.
