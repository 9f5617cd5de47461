settings-saved = Deine Einstellungen sind gespeichert.
settings-not-kept = Dieser Browser blockiert Cookies und kann darum keine Einstellungen speichern. Alle Spiele funktionieren trotzdem.
setting-rule = Was bei Dice Bloom im freien Spiel Punkte bringt
setting-time = Uhr bei Dice Bloom zeigen
setting-sound = Ton (braucht JavaScript)
setting-theme = Farben
theme-system = Automatisch
theme-light = Hell
theme-dark = Dunkel
setting-name = Dein Name, wie Freunde ihn sehen
setting-zone = Zeitzone (dort wechseln die Tagesspiele um Mitternacht)
zone-automatic = Automatisch ({ $zone })
zones-at = Wo es jetzt { $time } Uhr ist
language-of-browser = Automatisch
setting-rule-about = In Tagesspielen und Duellen gilt immer „Gerade Reihen“.
move-or-erase = Meine Statistik sichern oder löschen

switch-question = Neue Runde starten?
switch-about = In deiner Runde gilt „{ $current }“, und das lässt sich mittendrin nicht ändern. Du kannst eine neue Runde mit der Regel „{ $wanted }“ starten. Die alte bleibt auf der Startseite.
switch-about-deal = In Tagesspielen und Duellen gilt immer „Gerade Reihen“, damit alle dasselbe spielen. Du kannst jetzt ein freies Spiel mit der Regel „{ $wanted }“ starten.
switch-yes = Ja, neue Runde starten
switch-no = Nein, meine Runde weiterspielen

skill = Dein Können bei Dice Five
skill-unknown = Spiel ein Tagesspiel, ein Duell oder ein Spiel gegen Freunde oder den Computer zu Ende. Dann siehst du, wie gut du bist.
skill-about = Ein Ergebnis ist vor allem Glückssache. Dein Können zeigt sich daran, wie viele Punkte deine Entscheidungen gegenüber perfektem Spiel verschenken: je weniger, desto besser. Übungsspiele zählen nicht, weil es dort Tipps gibt.
skill-master = Meisterklasse
skill-expert = Profi
skill-strong = Stark
skill-steady = Solide
skill-learning = Noch am Lernen
skill-average = { PLURAL($games) ->
    [one] Im letzten Spiel hast du <b>{ $points }</b> Punkte verschenkt.
   *[other] In den letzten { $games } Spielen hast du <b>{ $points }</b> Punkte pro Spiel verschenkt.
}
trend-better = Du wirst besser: Davor waren es { $points }.
trend-steady = Das ist etwa so viel wie davor.
trend-worse = Davor waren es { $points }. Die Analyse nach jedem Spiel zeigt, wo die Punkte geblieben sind.
skill-spoken = Verschenkte Punkte pro Spiel, das älteste zuerst: { $points }
own-luck = Dein Glück
computers-luck = Das Glück des Computers
luck-per-game = { PLURAL($games) ->
    [one] <b>{ $points }</b> Punkte in einem Spiel.
   *[other] <b>{ $points }</b> Punkte pro Spiel, bei { $games } Spielen.
}
luck-ordinary = Das ist für faire Würfel ganz normal.
luck-uncommon = Mit fairen Würfeln geht es etwa einem von 20 Spielern so.
luck-rare = Mit fairen Würfeln geht es etwa einem von 100 Spielern so.

games = Spiele
best-score = Rekord
average = Schnitt
recent-scores = Letzte Ergebnisse
recent-scores-spoken = Letzte Ergebnisse, das älteste zuerst: { $scores }
thousands = { $thousands }k
days-in-a-row = Tage in Folge
longest-streak = Meiste Tage in Folge
against = Gegen
won = Siege
lost = Niederl.
tied = Unentsch.
friends = Freunde

erase = Meine Statistik löschen
erase-about = Das löscht deine Statistik, deine Tage in Folge, deine Rivalen, deinen Namen und deine Einstellungen und entfernt deine Gruppen aus diesem Browser. Es lässt sich nicht rückgängig machen. Deine gespeicherten Spiele bleiben.
erase-yes = Ja, löschen
erased = Deine Statistik und deine Einstellungen sind gelöscht.

personal-link = Dein persönlicher Link
personal-link-about = Deine Spiele werden nur in diesem Browser gezählt. Sende diesen Link an dich selbst: Er ist deine Sicherung und fügt sie deinen anderen Handys und Browsern hinzu, insgesamt bis zu vier.
send-to-myself = An mich selbst senden
message-personal = Mein persönlicher Link von dicelink. Auf meinem anderen Handy oder im anderen Browser öffnen, um dort meine Spiele hinzuzufügen:
milestone = <b>{ $days } Tage in Folge!</b> Dein persönlicher Link sichert sie, falls du dieses Handy verlierst.
personal-question = Diese Spiele zu diesem Browser hinzufügen?
personal-owner = Das ist der persönliche Link von { $name }.
personal-other-owner = Das ist der persönliche Link von <b>{ $name }</b>, und hier spielst du als { $own }. Füge ihn nur hinzu, wenn du beides bist.
adds-games = { PLURAL($more) ->
    [one] { $more } weiteres Spiel
   *[other] { $more } weitere Spiele
}, insgesamt { $all }
adds-rivals = { PLURAL($count) ->
    [one] { $count } weiterer Rivale
   *[other] { $count } weitere Rivalen
}
adds-groups = { PLURAL($count) ->
    [one] Dein Name in { $count } Gruppe
   *[other] Dein Name in { $count } Gruppen
}
adds-nothing = Dieser Browser hat schon alle Spiele aus dem Link.
personal-takes-nothing = Hier wird nichts ersetzt, und kein Spiel zählt doppelt.
personal-yes = Ja, hinzufügen
personal-no = Nein, zur Startseite
personal-added = Hinzugefügt. Soll dein anderer Browser diese Spiele auch bekommen, öffne dort den persönlichen Link dieses Browsers.
personal-not-kept = Dieser Browser blockiert Cookies und kann darum keine Statistik speichern. Sie ist noch im Link.
