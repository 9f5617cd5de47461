site-name = dicelink
page-title = { $title } · dicelink
home = Accueil
help = Aide
question-mark = ?
settings = Réglages
statistics = Statistiques
close = Fermer
save = Enregistrer
back-to-game = Retour à la partie
go-back = Retour
language = Langue
language-not-kept = Ce navigateur bloque les cookies et ne peut donc pas retenir la langue. Autorise les cookies, ou change de langue dans les réglages du navigateur.
your-name = Ton nom
your-name-optional = Ton nom (facultatif)

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = Dés du jour
daily-bloom = Bloom du jour
five-duel = Duel Dice Five
bloom-duel = Duel Dice Bloom
dated-game = { $game }, { $date }

you = Toi
me = Moi
a-friend = Un ami
the-computer = Ordinateur
player-number = Joueur { $number }
friend-number = Ami { $number }
mention = { $name }
listed = { WHO($name) ->
    [you] toi
    [me] moi
    [friend] un ami
   *[other] { $name }
}
numbered-name = { $name } ({ $number })
name-and-score = { $name } : { $score }

date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
weekday = { $day ->
    [1] lun
    [2] mar
    [3] mer
    [4] jeu
    [5] ven
    [6] sam
   *[7] dim
}
wait = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}

big-score = <b>{ $score }</b> { PLURAL($score) ->
    [one] point
   *[other] points
}
new-best = Ton meilleur score !
play-again = Rejouer
more-options = Plus d’options
try-five = Essayer Dice Five
try-bloom = Essayer Dice Bloom

whatsapp = WhatsApp
line = LINE
e-mail = E-mail
link-is-local = Tes amis ne pourront pas ouvrir ce lien : il ne marche que sur cet ordinateur. La personne qui gère le site peut définir <b>DICELINK_PUBLIC_URL</b>.
more-ways = Envoyer autrement
show-code = Dans la même pièce ? Afficher un QR code
code-about = Le QR code du lien, à scanner avec l’appareil photo d’un autre téléphone
sound-on = Activer le son
sound-off = Couper le son
moment-of = { $event } !
