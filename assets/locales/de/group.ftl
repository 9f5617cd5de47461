groups = Gruppen
group-unnamed = Deine Gruppe
group-unnamed-about = Von diesen Leuten hast du Ergebnisse in Tagesspielen gesehen. Gib der Gruppe einen Namen, entferne alle, die nicht dazugehören, und sende den Link.

start-group = Gruppe gründen
start-group-in-short = Die Tagesspiele mit Familie oder Freunden, jede Woche mit einem Sieger
group-about = Alle spielen jeden Tag mit denselben Würfeln und senden einen Link in euren Chat. Jede Woche hat einen Sieger.
group-name-field = Name der Gruppe, zum Beispiel Familie
group-starts-with = Außer dir sind diese Spieler mit ihren Ergebnissen gleich dabei: { $names }.
start-group-yes = Die Gruppe gründen
make-group = Gruppe mit diesen Spielern gründen
make-group-about = Ihr bekommt einen gemeinsamen Wochenstand und jeden Sonntag einen Sieger.
groups-not-held = { PLURAL($count) ->
    [one] Du bist in { $count } weiteren Gruppe. Öffne ihren neuesten Link in deinem Chat, dann ist sie wieder da.
   *[other] Du bist in { $count } weiteren Gruppen. Öffne ihre neuesten Links in deinen Chats, dann sind sie wieder da.
}

group-invites = { $name } lädt dich in „{ $group }“ ein
group-join = Mach mit bei „{ $group }“
group-removed = Du bist nicht mehr bei „{ $group }“ dabei
group-in-short = Alle spielen jeden Tag mit denselben Würfeln, etwa fünf Minuten lang. Jede Woche hat einen Sieger.
which-is-you = Wer davon bist du?
new-member-name = Neu hier? Gib deinen Namen ein
join-group = Mitmachen
namesake-question = Bist du { $name }?
namesake-about = Bei „{ $group }“ heißt schon jemand so. Zwei Personen brauchen zwei verschiedene Namen.
namesake-yes = Ja, das bin ich
namesake-no = Nein, anderen Namen wählen

group-today = Heute, { $date }
group-alone = Sonst ist noch niemand hier. Sende den Link in deinen Chat.
nobody-has-played = Heute hat noch niemand gespielt.
everyone-has-played = Heute haben alle gespielt.
yet-to-play = Noch nicht gespielt: { $names }.
played-today = Heute gespielt: { $names }.
count-played-today = { $count } von { $members } haben heute gespielt.
play-as = { $name } spielen lassen

send-to-group = An „{ $group }“ senden
invite-to-group = Leute in „{ $group }“ einladen
sent-to-group = Gesendet.
not-sent-to-group = Noch nicht gesendet.
group-place-today = Heute bist du auf <b>{ $place } von { $count }</b>.
see-group = Zu den Ergebnissen in „{ $group }“.
score-not-in-group = Dieses Ergebnis zählt in der Gruppe nicht.
group-changed = Erledigt. Sende den Link, damit alle diese Änderung bekommen.

champions = Sieger
weeks-won = Wochensiege
group-best = Rekord der Gruppe: <b>{ $score }</b> ({ $name }, { $date }).

group-next = Weiter
add-guest = Jemanden hinzufügen, der auf diesem Handy spielt
guest-about = Ein Gast, etwa ein Kind, spielt jedes Tagesspiel auf diesem Handy. Er hat seinen eigenen Platz in der Gruppe, und seine Spiele zählen nicht in deiner Statistik.
guest-name = Name des Gastes
add-guest-yes = Hinzufügen
guest-question = Spielt { $name } auf diesem Handy?
guest-yes = Ja, auf diesem Handy
wrong-name = Ich habe den falschen Namen gewählt
wrong-name-about = Deine Ergebnisse von diesem Handy gehen auf den Namen über, den du jetzt wählst.
rename-member = Namen eines Spielers ändern
rename-group = Namen der Gruppe ändern
new-name = Neuer Name
strike-score = Ergebnis streichen
which-score = Ergebnis
strike-question = Dieses Ergebnis streichen?
strike-about = Es zählt dann für niemanden in der Gruppe mehr und lässt sich nicht zurückholen.
strike-yes = Ja, streichen
remove-question = { $name } aus der Gruppe entfernen?
remove-member-about = Auch die Ergebnisse dieser Person aus dieser und der letzten Woche verschwinden, auf jedem Handy, das deinen nächsten Link öffnet. Sie kann später wieder mitmachen.
leave-group = Diese Gruppe von meinem Handy entfernen
leave-question = „{ $group }“ von diesem Handy entfernen?
leave-about = Die anderen sehen weiter deinen Namen und deine Ergebnisse. Willst du zurück, öffne den Link der Gruppe und tippe auf deinen Namen.
leave-yes = Ja, entfernen

problem-member-name = Der Name ist für eine Gruppe zu lang. Nimm höchstens { $letters } Buchstaben, mit Umlauten, Akzenten, Emojis oder manchen Schriften weniger.
problem-no-name = Gib zuerst einen Namen ein.
problem-no-group-name = Gib der Gruppe zuerst einen Namen.
problem-not-in-group = Tippe zuerst auf deinen Namen oder mach mit einem neuen mit.
problem-group-full = Diese Gruppe ist voll: Sie hat Platz für { $most } Spieler. Tippe auf deinen Namen, falls er dasteht, oder bitte jemanden, einen Spieler zu entfernen.
problem-name-taken = In dieser Gruppe heißt oder hieß schon jemand so. Wähle einen anderen Namen.
problem-no-such-member = Dieser Spieler ist nicht in der Gruppe, darum wurde nichts geändert.
