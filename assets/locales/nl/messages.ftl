sentence-gap = {" "}
scores-sentence = { $scores }.
preview-five = Dice Five: gooi vijf dobbelstenen en vul 13 vakken. Tik om te spelen, zonder app of account.
preview-bloom = Dice Bloom: leg gelijke dobbelstenen bij elkaar op een bord. Tik om te spelen, zonder app of account.
preview-open = Tik om te openen, zonder app of account.
preview-so-far = { PLURAL($points) ->
    [one] Tot nu toe { $points } punt.
   *[other] Tot nu toe { $points } punten.
}

sms-ampersand = en
sms-plus = plus
sms-percent = procent

news-scored = { $name } scoorde { $points } bij { $box }.
news-five-kind = { $name } gooide vijf gelijke: { $points } punten!
news-five-kind-elsewhere = { $name } gooide vijf gelijke en scoorde { $points } bij { $box }.
news-extra = { $name } gooide weer vijf gelijke: { $points } bij { $box } en { $extra } extra!
news-bonus = Goed voor de bonus van { $points }!
news-lead = Daarmee aan kop!
news-level = Daarmee samen aan kop!

title-won = { WHO($name) ->
    [you] Jij hebt
    [me] Ik heb
    [computer] De computer heeft
   *[other] { $name } heeft
} gewonnen! { $scores }
title-tie = Gelijkspel! { $scores }
title-points = { $points } punten in Dice Five
title-turn = { $game }: beurt { $turn } van { $turns }
message-new = Een nieuw spel Dice Five met { $others }.
message-invite = { WHO($host) ->
    [numbered] Kom Dice Five met me spelen.
   *[other] { $host } nodigt je uit voor Dice Five.
}
message-rematch = Een revanche in Dice Five!
message-last-game = Vorig spel – { $scores }.
message-turn = Dice Five, beurt { $turn } van { $turns }.
message-you-start = { WHO($name) ->
    [numbered] Jij begint:
   *[other] Jij begint, { $name }:
}
message-your-turn = { WHO($name) ->
    [numbered] Jij bent aan de beurt:
   *[other] Jouw beurt, { $name }:
}
message-won = { $name } wint Dice Five met { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
} voorsprong!
message-tie = Dice Five eindigt in gelijkspel, met elk { $points } punten!
message-see-result = Bekijk de uitslag of speel nog eens:

title-bloom = { $game }: { PLURAL($points) ->
    [one] { $points } punt
   *[other] { $points } punten
}
preview-popped = { PLURAL($dice) ->
    [one] { $dice } steen
   *[other] { $dice } stenen
} geplopt in { PLURAL($moves) ->
    [one] { $moves } zet.
   *[other] { $moves } zetten.
}

title-one-result = { WHO($name) ->
    [you] Je
   *[other] { $name }
} scoorde { $score }: { $game }
title-leader = { WHO($name) ->
    [you] Je staat
   *[other] { $name } staat
} aan kop met { $score } ({ $count } spelers): { $game }
title-leaders = Met { $score } staan { $names } samen aan kop: { $game }
preview-place = { WHO($name) ->
    [you] Je staat
   *[other] { $name } staat
} { $place } van de { $count } met { $score }.
preview-same-dice = Speel met dezelfde dobbelstenen, zonder app of account.
preview-same-pieces = Speel met dezelfde stukken, zonder app of account.
message-my-score = { $game }: ik scoorde { $score }.
message-my-place = { $game }: ik scoorde { $score } en sta { $place } van de { $count }.
message-their-score = { $game }: { WHO($name) ->
    [friend] een vriend
   *[other] { $name }
} scoorde { $score }.
message-results = { $game }: tot nu toe { $count } spelers.
message-leader = { $name } staat aan kop met { $score }.
message-leaders = Met { $score } staan { $names } samen aan kop.
message-level-with = Ik sta samen met { $names } aan kop.
message-runner-up = { $name } volgt met { $score }.
message-beat-me = Versla mij met dezelfde stenen:
message-see-scores = Bekijk de scores of speel mee:
message-play-it = Speel met dezelfde stenen:
message-strip =
    { $squares }
    Ik speelde { $good } van de { $turns } beurten goed.

picture-five = Vijf dobbelstenen op een groene tafel
picture-five-game = De dobbelstenen en scores van dit spel Dice Five
picture-bloom = Een bord met gekleurde dobbelstenen
picture-scores = De scores van de spelers, de hoogste eerst
picture-personal = Dobbelstenen onderweg van de ene telefoon naar de andere

title-review = Geluk of kunde? { $scores }
title-review-alone = Geluk of kunde? { $points } punten in Dice Five
preview-review = Elke worp en keuze van dit spel, vergeleken met wat een perfecte speler zou doen.
preview-group = Iedereen speelt elke dag met dezelfde stenen. Tik om te spelen, zonder app of account.
title-personal = Een persoonlijke link van dicelink
preview-personal = Open hem op je andere telefoon of in je andere browser om je spellen daar toe te voegen.
week-title = { $game }, { $first } tot en met { $last }
week-won-by = { WHO($name) ->
    [you] Jij hebt
    [me] Ik heb
   *[other] { $name } heeft
} de week gewonnen!
week-led-by = { WHO($name) ->
    [you] Je staat
    [me] Ik sta
   *[other] { $name } staat
} deze week aan kop.
week-won-by-several = Deze week hebben { $names } samen gewonnen!
week-led-by-several = Deze week staan { $names } samen aan kop.
message-group = Dobbel vandaag met ons mee in '{ $group }'.
message-week-points = Punten deze week – { $points }.
stood-in-last = De computer speelde de beurt van { $name }.
message-follow = { $name } is aan de beurt. Volg het spel:
