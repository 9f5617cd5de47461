site-name = dicelink
page-title = { $title } · dicelink
home = Startseite
help = Hilfe
question-mark = ?
settings = Einstellungen
statistics = Statistik
close = Schließen
save = Speichern
back-to-game = Zurück zum Spiel
go-back = Zurück
language = Sprache
language-not-kept = Dieser Browser blockiert Cookies und kann sich darum keine Sprache merken. Erlaube Cookies oder ändere die Sprache in den Einstellungen des Browsers.
your-name = Dein Name
your-name-optional = Dein Name (freiwillig)

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = Tageswurf
daily-bloom = Tages-Bloom
five-duel = Dice Five Duell
bloom-duel = Dice Bloom Duell
dated-game = { $game }, { $date }

you = Du
me = Ich
a-friend = Ein Freund
the-computer = Computer
player-number = Spieler { $number }
friend-number = Freund { $number }
mention = { $name }
# Nominative, so a list that can hold these words must not follow a preposition.
listed = { WHO($name) ->
    [you] du
    [me] ich
    [friend] ein Freund
   *[other] { $name }
}
numbered-name = { $name } ({ $number })
name-and-score = { $name }: { $score }

date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
# This ends in a full stop, so it must not end a sentence.
wait = { $hours ->
    [0] { $minutes } Min.
   *[other] { $hours } Std. { $minutes } Min.
}

big-score = <b>{ $score }</b> { PLURAL($score) ->
    [one] Punkt
   *[other] Punkte
}
new-best = Dein neuer Rekord!
play-again = Noch mal spielen
more-options = Weitere Optionen
try-five = Dice Five ausprobieren
try-bloom = Dice Bloom ausprobieren

whatsapp = WhatsApp
line = LINE
e-mail = E-Mail
link-is-local = Freunde können diesen Link nicht öffnen, denn er funktioniert nur auf diesem Computer. Wer die Website betreibt, kann <b>DICELINK_PUBLIC_URL</b> setzen.
more-ways = Anders senden
show-code = Im selben Raum? Code zum Scannen zeigen
code-about = Ein QR-Code des Links, zum Scannen mit der Kamera eines anderen Handys
sound-on = Ton einschalten
sound-off = Ton ausschalten
moment-of = { $event }!
