groups = Groupes
group-unnamed = Ton groupe
group-unnamed-about = Voici les personnes dont tu as vu les scores aux jeux du jour. Donne un nom à ce groupe, retire ceux qui n’en font pas partie, et envoie le lien.

start-group = Créer un groupe
start-group-in-short = Les jeux du jour en famille ou entre amis, avec un champion chaque semaine
group-about = Chaque jour, tout le monde joue les mêmes dés et envoie un lien dans votre discussion. Chaque semaine a son champion.
group-name-field = Le nom du groupe, par exemple Famille
group-starts-with = Il commence avec toi et ces joueurs, avec leurs scores : { $names }.
start-group-yes = Créer le groupe
make-group = Créer un groupe avec ces joueurs
make-group-about = Vous aurez un classement de la semaine, et un champion chaque dimanche.
groups-not-held = { PLURAL($count) ->
    [one] Tu es dans { $count } autre groupe. Ouvre son dernier lien dans ta discussion pour le retrouver.
   *[other] Tu es dans { $count } autres groupes. Ouvre leurs derniers liens dans tes discussions pour les retrouver.
}

group-invites = { $name } t’invite dans « { $group } »
group-join = Rejoins « { $group } »
group-removed = Tu n’es plus dans « { $group } »
group-in-short = Chaque jour, tout le monde joue les mêmes dés, pendant environ cinq minutes. Chaque semaine a son champion.
which-is-you = Lequel de ces noms est le tien ?
new-member-name = C’est ta première fois ? Écris ton nom
join-group = Rejoindre
namesake-question = Es-tu { $name } ?
namesake-about = Quelqu’un porte déjà ce nom dans « { $group } ». Deux personnes doivent avoir deux noms différents.
namesake-yes = Oui, c’est moi
namesake-no = Non, choisir un autre nom

group-today = Aujourd’hui, { $date }
group-alone = Il n’y a encore personne d’autre. Envoie le lien dans ta discussion.
nobody-has-played = Personne n’a encore joué aujourd’hui.
everyone-has-played = Tout le monde a joué aujourd’hui.
yet-to-play = On attend encore : { $names }.
played-today = Partie jouée aujourd’hui par { $names }.
count-played-today = { $count } sur { $members } ont joué aujourd’hui.
play-as = Faire jouer { $name }

send-to-group = Envoyer à « { $group } »
invite-to-group = Inviter du monde dans « { $group } »
sent-to-group = Envoyé.
not-sent-to-group = Pas encore envoyé.
group-place-today = Aujourd’hui, tu es <b>{ $place } sur { $count }</b>.
see-group = Vois les scores de « { $group } ».
score-not-in-group = Ce score ne compte pas dans le groupe.
group-changed = C’est fait. Envoie le lien pour que tout le monde reçoive ce changement.

champions = Champions
weeks-won = Semaines gagnées
group-best = Record du groupe : <b>{ $score }</b> ({ $name }, { $date }).

group-next = Suivant
add-guest = Ajouter quelqu’un qui joue sur ce téléphone
guest-about = Un invité, un enfant par exemple, joue à chaque jeu du jour sur ce téléphone. Il a sa propre place dans le groupe, et ses parties ne comptent pas dans tes statistiques.
guest-name = Son nom
add-guest-yes = Ajouter
guest-question = { $name } va jouer sur ce téléphone ?
guest-yes = Oui, sur ce téléphone
wrong-name = J’ai choisi le mauvais nom
wrong-name-about = Les scores que tu as faits sur ce téléphone passeront au nom que tu choisis maintenant.
rename-member = Changer le nom d’un joueur
rename-group = Changer le nom du groupe
new-name = Nouveau nom
strike-score = Rayer un score
which-score = Score
strike-question = Rayer ce score ?
strike-about = Il ne comptera plus pour personne dans le groupe, et on ne pourra pas le rétablir.
strike-yes = Oui, le rayer
remove-question = Retirer { $name } du groupe ?
remove-member-about = Ses scores de cette semaine et de la semaine dernière partent aussi, sur chaque téléphone qui ouvre ton prochain lien. Cette personne pourra rejoindre le groupe à nouveau.
leave-group = Retirer ce groupe de mon téléphone
leave-question = Retirer « { $group } » de ce téléphone ?
leave-about = Les autres verront toujours ton nom et tes scores. Pour revenir, ouvre le lien du groupe et touche ton nom.
leave-yes = Oui, le retirer

problem-member-name = Ce nom est trop long pour un groupe. Mets { $letters } lettres au plus, et moins avec des accents, des émojis ou certains alphabets.
problem-no-name = Écris d’abord un nom.
problem-no-group-name = Donne d’abord un nom au groupe.
problem-not-in-group = Touche d’abord ton nom, ou rejoins le groupe sous un nouveau nom.
problem-group-full = Ce groupe est complet : il a { $most } places. Touche ton nom s’il y est, ou demande à quelqu’un de retirer un joueur.
problem-name-taken = Quelqu’un dans ce groupe porte déjà ce nom, ou l’a porté. Choisis-en un autre.
problem-no-such-member = Ce joueur n’est pas dans ce groupe. Rien n’a donc été changé.
