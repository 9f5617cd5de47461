turn-taken-back = { $by } speelde per ongeluk beurt { $turn } van { $name } en heeft die teruggenomen.
box-taken-back = { $by } heeft de score van beurt { $turn } teruggenomen.
branch-chosen = { $by } heeft gekozen welke telt.
turn-came-back = Je had deze stenen al gegooid, dus de beurt is terug zoals je hem speelde.
own-turn-stands = Iemand anders speelde jouw beurt ook en heeft dat teruggenomen. Die van jou telt nog, dus stuur hem opnieuw.
with-later-turns = { $scored }, daarna nog { PLURAL($turns) ->
    [one] { $turns } beurt
   *[other] { $turns } beurten
}
which-branch = Welk spel gaat voor iedereen verder?
stood-in-count = De computer heeft { $turns } van de beurten van { $name } gespeeld.
not-compared = De computer viel voor iemand in, dus niemand wordt de beste speler genoemd.
next-game = Volgend spel dat op je wacht
about-name = { $player } (‘{ $start }…’):
