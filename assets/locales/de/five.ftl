# Box names are never declined. They follow "für" or "Feld", where they look the same.
box-ones = Einser
box-twos = Zweier
box-threes = Dreier
box-fours = Vierer
box-fives = Fünfer
box-sixes = Sechser
box-three-kind = Dreierpasch
box-four-kind = Viererpasch
box-full-house = Full House
box-small-straight = Kleine Straße
box-large-straight = Große Straße
box-five-kind = Fünferpasch
box-chance = Chance
box-heading = Feld
bonus = Bonus
bonus-terms = +{ $points } ab { $goal }
extra = Extra
total = Gesamt

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer

five-practice = Dice Five üben
five-with-friend = Dice Five zu zweit
five-with-friends = Dice Five mit Freunden
five-against-computer = Dice Five gegen den Computer ({ $level })

turn = Zug
roll = Würfeln
rolls-left = noch { $rolls }×
die-number = Würfel { $number }:
held = BLEIBT
undo = Rückgängig
hint = Tipp
tap-again = Noch mal tippen
ask-zero = Das gibt <b>0 für { $box }</b>. Wenn du sicher bist, tippe noch mal darauf.
rolled = Gewürfelt: { $faces }. { $rolls ->
    [0] Kein Wurf mehr.
    [1] Noch ein Wurf.
   *[other] Noch { $rolls } Würfe.
}
keep-or-score = Tippe Würfel an, um sie zu behalten, und würfle neu. Oder tippe auf ein Feld.
must-pick = Kein Wurf mehr. Tippe auf ein Feld, um die Punkte einzutragen.
nothing-fits = Kein Feld passt. Tippe auf eines mit 0, um es zu streichen.
five-alike = <b>Fünferpasch!</b>
joker = <b>Fünf Gleiche, Feld belegt: ein Joker!</b>
joker-with-extra = <b>Wieder fünf Gleiche: Joker, 100 extra!</b>
joker-own-box = Er muss ins Feld { $box }.
joker-lower-box = Er gilt auch als Full House oder Straße.
joker-zero = Kein freies Feld passt, er zählt also 0.
how-to-begin = Tippe auf „Würfeln“. Nach bis zu drei Würfen trägst du in ein Feld ein.
best-moves = Die besten Möglichkeiten
hint-worse = verschenkt { $points }
hint-as-good = genauso gut
keep = Behalten
roll-all = Alle fünf neu würfeln

coach = Coach
coach-is-on = (an)
coach-is-off = (aus)

turn-scored = { WHO($name) ->
    [you] Du hast
    [me] Ich habe
    [computer] Der Computer hat
   *[other] { $name } hat
} <b>{ $points } für { $box }</b> eingetragen.
won-extra = Das gibt 100 Punkte extra!
won-bonus = Das gibt 35 Bonuspunkte!
last-turn = Rückblick
turn-by-rolls = Der Zug, Wurf für Wurf
kept = Behalten: { $faces }.
kept-none = Nichts behalten.

your-turn = { WHO($name) ->
    [numbered] Du bist dran.
   *[other] Du bist dran, { $name }.
}
turn-of = { $name } ist dran.
turn-of-anyone = { $name } ist dran. Bist du das? Dann tippe auf „Würfeln“.
roll-to-play-as = Tippe auf „Würfeln“, um als { $name } zu spielen.
pass-phone = Gib das Handy an <b>{ $name }</b>
next-player = Danach ist { $name } dran.
turn-number = Zug { $turn } von { $turns }.
whole-sheet = Felder aller Spieler zeigen
latest-turns = Die letzten Züge
over-to = { WHO($name) ->
    [numbered] Jetzt ist dein Mitspieler dran
   *[other] Jetzt ist { $name } dran
}
take-my-turn = Meinen Zug spielen
players = Spieler
i-am-name = Ich bin { $name }
which-player = Stimmt das nicht? Tippe an, wer du bist.
who-are-you = Wer bist du in diesem Spiel?
playing-as = Du spielst als { $name }.
playing-as-all = Alle spielen an diesem Handy.
watching = Du schaust nur zu.
only-watch = Ich schaue nur zu
name-of = Neuer Name für { $name }
play-together = Alle an diesem Handy spielen
play-apart = Jeder am eigenen Handy
send-turn-on = Link an jemand anderen senden
send-to = { WHO($name) ->
    [numbered] An Mitspieler senden
   *[other] An { $name } senden
}
send-reminder = { WHO($name) ->
    [numbered] Mitspieler erinnern
   *[other] { $name } erinnern
}
send-game = Spiel senden
send-result = Ergebnis senden
send = Senden
rematch = Revanche spielen
is-rematch = Das ist eine Revanche.
last-game = Letztes Spiel – <b>{ $scores }</b>.
series-lead = { $name } führt nach Siegen { $wins }:{ $losses }.
series-level = Ihr habt je { PLURAL($wins) ->
    [one] { $wins } Spiel
   *[other] { $wins } Spiele
} gewonnen.
series-wins = Siege – { $wins }.

wins = { WHO($name) ->
    [you] Du gewinnst!
    [me] Ich gewinne!
    [computer] Der Computer gewinnt
   *[other] { $name } gewinnt!
}
a-tie = Unentschieden!
final-score = Endstand
band-outstanding = Überragend!
band-outstanding-why = Selbst wer perfekt spielt, kommt selten auf 300.
band-excellent = Ausgezeichnet!
band-excellent-why = Wer perfekt spielt, holt im Schnitt 255. Da hältst du mit.
band-good = Gutes Spiel!
band-good-why = Alles über 200 ist gut. Wer perfekt spielt, holt im Schnitt 255.
band-modest = Spiel beendet
band-modest-why = Ab 200 ist ein Ergebnis gut. Dabei hilft der Bonus: Für 63 Punkte in den sechs Zahlenfeldern gibt es 35 dazu.
bonus-won = Du hast { $points } Bonuspunkte geholt
bonus-missed = Zum Bonus { PLURAL($points) ->
    [one] fehlte dir { $points } Punkt
   *[other] fehlten dir { $points } Punkte
}
extra-won = { $points } extra für fünf Gleiche
play-practice = Dice Five üben
invited-by = { WHO($name) ->
    [numbered] <b>Ein Freund</b>
   *[other] <b>{ $name }</b>
} lädt dich zu Dice Five ein.
newcomers-turn = { WHO($name) ->
    [numbered] Tippe auf „Würfeln“, spiel einen Zug und sende dann den Link weiter.
   *[other] Tippe auf „Würfeln“, spiel einen Zug als { $name } und sende dann den Link weiter.
}
take-back-turn = Meinen versehentlichen Zug als { $name } rückgängig machen
undo-box = Falsches Feld? Rückgängig
have-sent = Ich habe es gesendet
link-comes-back = Wenn du wieder dran bist, bekommst du einen neuen Link.
stand-in-offer = Ist { $name } nicht da? Computer spielen lassen
stand-in-question = Der Computer spielt diesen einen Zug für { $name }. Alle sehen das, und es lässt sich nicht rückgängig machen. Den nächsten Zug kann { $name } wieder selbst spielen.
stand-in-yes = Ja, der Computer soll spielen
moment-joker = Joker!
moment-lead = { WHO($name) ->
    [you] Du gehst in Führung!
   *[other] { $name } geht in Führung!
}
