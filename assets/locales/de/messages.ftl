sentence-gap = {" "}
scores-sentence = { $scores }.
preview-five = Dice Five: Wirf fünf Würfel und fülle 13 Felder. Zum Spielen antippen, ohne App und Konto.
preview-bloom = Dice Bloom: Leg gleiche Würfel auf einem Brett zusammen. Zum Spielen antippen, ohne App und Konto.
preview-open = Zum Öffnen antippen, ohne App und Konto.
preview-so-far = { PLURAL($points) ->
    [one] Bisher { $points } Punkt.
   *[other] Bisher { $points } Punkte.
}

sms-ampersand = und
sms-plus = plus
sms-percent = Prozent

news-scored = { $name } trägt { $points } für { $box } ein.
news-five-kind = { $name } holt { $points } Punkte mit einem Fünferpasch!
news-five-kind-elsewhere = { $name } würfelt fünf Gleiche und trägt { $points } für { $box } ein.
news-extra = { $name } würfelt wieder fünf Gleiche: { $points } für { $box } und { $extra } extra!
news-bonus = Das gibt { $points } Bonuspunkte!
news-lead = Das ist die Führung!
news-level = Gleichstand an der Spitze!

title-won = { WHO($name) ->
    [you] Du hast
    [me] Ich habe
    [computer] Der Computer hat
   *[other] { $name } hat
} gewonnen! { $scores }
title-tie = Unentschieden! { $scores }
title-points = { $points } Punkte bei Dice Five
title-turn = { $game }: Zug { $turn } von { $turns }
message-new = Ein neues Spiel Dice Five mit { $others }.
message-invite = { WHO($host) ->
    [numbered] Spiel mit mir Dice Five.
   *[other] { $host } lädt dich zu Dice Five ein.
}
message-rematch = Revanche bei Dice Five!
message-last-game = Letztes Spiel – { $scores }.
message-turn = Dice Five, Zug { $turn } von { $turns }.
message-you-start = { WHO($name) ->
    [numbered] Du fängst an:
   *[other] Du fängst an, { $name }:
}
message-your-turn = { WHO($name) ->
    [numbered] Du bist dran:
   *[other] Du bist dran, { $name }:
}
message-won = { $name } gewinnt Dice Five mit { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
} Vorsprung!
message-tie = Dice Five endet unentschieden, mit je { $points } Punkten!
message-see-result = Ergebnis ansehen oder noch mal spielen:

title-bloom = { $game }: { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
preview-popped = { $dice } Würfel in { PLURAL($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} geplatzt.

title-one-result = { WHO($name) ->
    [you] Du hast
   *[other] { $name } hat
} { $score } geholt: { $game }
title-leader = { WHO($name) ->
    [you] Du führst
   *[other] { $name } führt
} mit { $score } ({ $count } Spieler): { $game }
title-leaders = Gleichstand mit je { $score } ({ $names }): { $game }
preview-place = { WHO($name) ->
    [you] Du bist
   *[other] { $name } ist
} mit { $score } auf { $place } von { $count }.
preview-same-dice = Spiel mit denselben Würfeln, ohne App und Konto.
preview-same-pieces = Spiel mit denselben Steinen, ohne App und Konto.
message-my-score = { $game }: Ich habe { $score } geholt.
message-my-place = { $game }: Mit { $score } bin ich auf { $place } von { $count }.
message-their-score = { $game }: { $name } hat { $score } geholt.
message-results = { $game }: bisher { $count } Spieler.
message-leader = { $name } führt mit { $score }.
message-leaders = Vorn mit je { $score }: { $names }.
message-level-with = Mit mir auf Platz 1: { $names }.
message-runner-up = { $name } folgt mit { $score }.
message-beat-me = Schlag mich mit denselben Würfeln:
message-see-scores = Ergebnisse ansehen oder mitspielen:
message-play-it = Spiel mit denselben Würfeln:
message-strip =
    { $squares }
    Ich habe { $good } von { $turns } Zügen gut gespielt.

picture-five = Fünf Würfel auf einem grünen Tisch
picture-five-game = Die Würfel und Punkte dieses Spiels Dice Five
picture-bloom = Ein Brett mit bunten Würfeln
picture-scores = Die Ergebnisse der Spieler, das höchste zuerst
picture-personal = Würfel auf dem Weg von einem Handy zum anderen

title-review = Glück oder Können? { $scores }
title-review-alone = Glück oder Können? { $points } Punkte bei Dice Five
preview-review = Jeder Wurf und jede Entscheidung dieses Spiels, verglichen mit perfektem Spiel.
preview-group = Alle spielen jeden Tag mit denselben Würfeln. Tippe und spiel mit, ohne App und ohne Konto.
title-personal = Ein persönlicher Link von dicelink
preview-personal = Öffne ihn auf deinem anderen Handy oder im anderen Browser, um dort deine Spiele hinzuzufügen.
week-title = { $game }, { $first } bis { $last }
week-won-by = { WHO($name) ->
    [you] Du hast
    [me] Ich habe
   *[other] { $name } hat
} die Woche gewonnen!
week-led-by = { WHO($name) ->
    [you] Du führst
    [me] Ich führe
   *[other] { $name } führt
} in dieser Woche.
week-won-by-several = Geteilter Wochensieg: { $names }!
week-led-by-several = Diese Woche gemeinsam vorn: { $names }.
message-group = Würfle heute mit uns bei "{ $group }".
message-week-points = Punkte dieser Woche – { $points }.
stood-in-last = Der Computer hat den Zug von { $name } gespielt.
message-follow = { $name } ist dran. Hier kannst du zuschauen:
