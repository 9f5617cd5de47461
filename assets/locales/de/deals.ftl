game-of = Das ist das Spiel von { $name }.
game-of-someone = Jemand hat dieses Spiel schon begonnen.
play-my-own = Eigenes Spiel starten
it-is-mine = Das ist mein Spiel

scored = { WHO($name) ->
    [you] Dein Ergebnis
    [friend] Das Ergebnis eines Freundes
   *[other] Das Ergebnis von { $name }
}
you-beat = Du gewinnst { $score }:{ $other_score } gegen { WHO($name) ->
    [friend] deinen Mitspieler
   *[other] { $name }
}
beat-you = { WHO($name) ->
    [friend] Dein Mitspieler
   *[other] { $name }
} gewinnt { $score }:{ $other_score } gegen dich
beat = { $name } gewinnt { $score }:{ $other_score } gegen { WHO($other) ->
    [friend] einen Freund
   *[other] { $other }
}
you-tied = Du und { WHO($name) ->
    [friend] dein Mitspieler
   *[other] { $name }
} habt beide { $score }
leads = { WHO($name) ->
    [you] Du führst
   *[other] { $name } führt
} mit { $score }
share-lead = { $count } Spieler führen mit je { $score }
ordinal = Platz { $place }
your-place = Du bist auf <b>{ $place } von { $count }</b>.
can-you-beat = Schaffst du bei { $game } mehr?
row-played-best = am besten gespielt
own-row = { $name } (du)
left-out = { PLURAL($count) ->
    [one] { $count } niedrigeres Ergebnis passte nicht in diesen Link.
   *[other] { $count } niedrigere Ergebnisse passten nicht in diesen Link.
}

same-dice = Du spielst für dich, mit denselben Würfeln. In jedem der 13 Züge würfelst du bis zu dreimal und trägst die Punkte in ein Feld ein. Das dauert etwa fünf Minuten.
same-pieces = Du spielst für dich, mit denselben Steinen. Leg sie auf ein Brett. Drei Würfel mit gleicher Zahl in einer Reihe platzen und bringen Punkte.
play-same-dice = Mit denselben Würfeln spielen
play-on = Weiterspielen
was-that-you = Warst du das?
finished-elsewhere = Dein Spiel wurde auf einem anderen Handy oder in einem anderen Browser beendet. { WHO($name) ->
    [friend] Das Ergebnis war <b>{ $score }</b>.
   *[other] Dort hat { $name } <b>{ $score }</b> geholt.
}
yes-that-was-me = Ja, das war ich
no-play-mine = Nein, eigenes Spiel starten
one-is-me = Ich habe schon woanders gespielt
claim-about = Wenn du auf einem anderen Handy oder in einem anderen Browser gespielt hast, tippe auf dein Ergebnis.
sign-score = Dein Name, damit Freunde dich erkennen
playing-under = Du spielst als { $name }. Namen ändern?
change-name = Meinen Namen ändern
beat-my-score = Schlag mein Ergebnis
send-beat-my-score = „{ beat-my-score }“ an Freunde senden
send-challenge = Mein Ergebnis an Freunde senden
send-score-to = { WHO($name) ->
    [friend] Mein Ergebnis zurücksenden
   *[other] Mein Ergebnis an { $name } senden
}
send-scores = Alle Ergebnisse senden
send-own-score = Nur mein Ergebnis senden
pass-it-on = An Freunde weitersenden
show-spoilers = Spiel zeigen (verrät die Würfel)
see-own-game = Mein Spiel ansehen
game-by = { WHO($name) ->
    [you] Dein Spiel
    [friend] Spiel deines Mitspielers
   *[other] Spiel von { $name }
}: { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
# "Der nächste" needs daily-roll and daily-bloom to be masculine.
next-daily = In { $wait } startet der nächste { $game }.
todays-daily = { $game } von heute spielen
another-duel = Neues Duell starten
claim-row = { $name } hat in diesem Spiel <b>{ $score }</b> geholt.
claim-result = Wenn du das warst, steht es hier als dein Ergebnis, und du spielst diese Würfel nicht noch einmal. Du kannst das rückgängig machen.
claim-game = Wenn du das warst, spielst du dieses Spiel hier weiter. Du kannst das rückgängig machen.
claim-replaces = Es steht dann anstelle deines Ergebnisses von { $score }, das du hier geholt hast.
no-not-me = Nein, das war ich nicht
claimed = Dieses Spiel ist jetzt deins.
unclaim = Rückgängig: Das war ich nicht
name-nudge = Noch jemand spielt ohne Namen. Gib deinen ein, damit Freunde euch unterscheiden können.
