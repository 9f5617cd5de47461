settings-saved = Tes réglages sont enregistrés.
settings-not-kept = Ce navigateur bloque les cookies et ne peut donc pas conserver tes réglages. Tous les jeux marchent quand même.
setting-rule = Ce qui compte à Dice Bloom en jeu libre
setting-time = Afficher un chrono dans Dice Bloom
setting-sound = Son (nécessite JavaScript)
setting-theme = Couleurs
theme-system = Automatique
theme-light = Clair
theme-dark = Sombre
setting-name = Ton nom, tel que tes amis le voient
setting-zone = Fuseau horaire (les jeux du jour y changent à minuit)
zone-automatic = Automatique ({ $zone })
zones-at = Là où il est { $time }
language-of-browser = Automatique
setting-rule-about = Les jeux du jour et les duels suivent toujours la règle « Lignes droites ».
move-or-erase = Sauvegarder ou effacer mes statistiques

switch-question = Commencer une nouvelle partie ?
switch-about = Ta partie suit la règle « { $current } » et ne peut pas en changer. Tu peux en commencer une autre avec « { $wanted } ». L’ancienne restera à l’accueil.
switch-about-deal = Les jeux du jour et les duels suivent toujours la règle « Lignes droites », pour que tout le monde ait le même jeu. Tu peux commencer maintenant une partie en jeu libre avec « { $wanted } ».
switch-yes = Oui, commencer une nouvelle partie
switch-no = Non, continuer ma partie

skill = Ton niveau à Dice Five
skill-unknown = Pour voir ton niveau, termine un jeu du jour, un duel, ou une partie contre un ami ou l’ordinateur.
skill-about = Un score, c’est surtout de la chance. Ton niveau se mesure aux points que tes choix te coûtent, par rapport à un joueur parfait : moins il y en a, mieux c’est. L’entraînement ne compte pas, car il donne des conseils.
skill-master = Virtuose
skill-expert = As des dés
skill-strong = Très bon niveau
skill-steady = Bon niveau
skill-learning = En apprentissage
skill-average = { PLURAL($games) ->
    [one] À ta dernière partie, tes choix t’ont coûté <b>{ $points }</b> points.
   *[other] Sur tes { $games } dernières parties, tes choix t’ont coûté <b>{ $points }</b> points par partie.
}
trend-better = Tu progresses : avant, c’était { $points }.
trend-steady = C’est à peu près comme avant.
trend-worse = Avant, c’était { $points }. Après chaque partie, l’analyse montre où sont passés les points.
skill-spoken = Coût des choix à chaque partie, de la plus ancienne à la plus récente : { $points }
own-luck = Ta chance
computers-luck = La chance de l’ordinateur
luck-per-game = { PLURAL($games) ->
    [one] <b>{ $points }</b> points en une partie.
   *[other] <b>{ $points }</b> points par partie, sur { $games } parties.
}
luck-ordinary = C’est normal pour des dés équilibrés.
luck-uncommon = Avec des dés équilibrés, cela arrive à environ un joueur sur 20.
luck-rare = Avec des dés équilibrés, cela arrive à environ un joueur sur 100.

games = Parties
best-score = Record
average = Moyenne
recent-scores = Derniers scores
recent-scores-spoken = Derniers scores, du plus ancien au plus récent : { $scores }
thousands = { $thousands }k
days-in-a-row = Jours de suite
longest-streak = Record de jours
against = Contre
won = Gagné
lost = Perdu
tied = Nul
friends = Amis

erase = Effacer mes statistiques
erase-about = Cela efface tes statistiques, tes jours de suite, tes rivaux, ton nom et tes réglages, et retire tes groupes de ce navigateur. Tu ne pourras pas annuler. Tes parties enregistrées restent.
erase-yes = Oui, les effacer
erased = Tes statistiques et tes réglages sont effacés.

personal-link = Ton lien personnel
personal-link-about = Tes parties ne sont comptées que dans ce navigateur. Envoie-toi ce lien : c’est ta sauvegarde, et il les ajoute à tes autres téléphones et navigateurs, jusqu’à quatre en tout.
send-to-myself = Me l’envoyer
message-personal = Mon lien personnel dicelink. Je l’ouvre sur mon autre téléphone ou navigateur pour y ajouter mes parties :
milestone = <b>{ $days } jours de suite !</b> Ton lien personnel les garde à l’abri si tu perds ce téléphone.
personal-question = Ajouter ces parties à ce navigateur ?
personal-owner = Ce lien personnel appartient à { $name }.
personal-other-owner = Ce lien personnel appartient à <b>{ $name }</b>, et ici tu joues sous le nom { $own }. Ne l’ajoute que si ces deux noms sont les tiens.
adds-games = { PLURAL($more) ->
    [one] { $more } partie de plus
   *[other] { $more } parties de plus
}, { $all } en tout
adds-rivals = { PLURAL($count) ->
    [one] { $count } rival de plus
   *[other] { $count } rivaux de plus
}
adds-groups = { PLURAL($count) ->
    [one] Ton nom dans { $count } groupe
   *[other] Ton nom dans { $count } groupes
}
adds-nothing = Ce navigateur a déjà toutes les parties du lien.
personal-takes-nothing = Rien n’est remplacé ici, et aucune partie ne compte deux fois.
personal-yes = Oui, les ajouter
personal-no = Non, aller à l’accueil
personal-added = C’est ajouté. Pour que ton autre navigateur ait aussi ces parties, ouvres-y le lien personnel de ce navigateur-ci.
personal-not-kept = Ce navigateur bloque les cookies et ne peut donc pas conserver tes statistiques. Elles sont toujours dans le lien.
