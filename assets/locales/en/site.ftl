### Words that many pages share. The only markup that a message may use is <b>.

site-name = dicelink
page-title = { $title } · dicelink
home = Home
help = Help
# The one character inside the Help icon.
question-mark = ?
settings = Settings
statistics = Statistics
close = Close
save = Save
back-to-game = Back to the game
go-back = Go back
language = Language
language-not-kept = This browser blocks cookies, so it cannot remember a language. Allow cookies, or change the language in the browser's own settings.
your-name = Your name
your-name-optional = Your name (optional)

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = Daily Roll
daily-bloom = Daily Bloom
five-duel = Dice Five duel
bloom-duel = Dice Bloom duel
# $game, $date
dated-game = { $game }, { $date }

## People

# These six stand alone as labels, such as above a score. A sentence chooses its own words for them
# with WHO(), which docs/languages.md describes.
you = You
me = Me
a-friend = A friend
the-computer = Computer
player-number = Player { $number }
# One of several players of a daily or a duel who have given no name.
friend-number = Friend { $number }
# A typed name as every sentence has it. A language may add a title of courtesy.
mention = { $name }
# One of a list of people, which never begins a sentence.
listed = { WHO($name) ->
    [you] you
    [me] me
    [friend] a friend
   *[other] { $name }
}
# $name, $number
numbered-name = { $name } ({ $number })
# $name, $score
name-and-score = { $name }: { $score }

## Dates and times

# $day, $month
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
# $hours, $minutes
wait = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}

## Results

big-score = <b>{ $score }</b> { PLURAL($score) ->
    [one] point
   *[other] points
}
new-best = Your best score yet!
play-again = Play again
# The one menu of a result, which holds what is seldom needed.
more-options = More options
try-five = Try Dice Five
try-bloom = Try Dice Bloom

## Sending a link

whatsapp = WhatsApp
line = LINE
e-mail = E-mail
link-is-local = Friends cannot open this link, because it points at this computer only. Whoever runs the site can set <b>DICELINK_PUBLIC_URL</b>.
more-ways = More ways to send
show-code = In the same room? Show a code to scan
code-about = A QR code of the link, to scan with another phone's camera
sound-on = Turn sound on
sound-off = Turn sound off
# A banner: a box, the bonus, or so many days in a row.
moment-of = { $event }!
