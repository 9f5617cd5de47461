### Groups: people who play the dailies together. $group is the group's own name, such as "Family".

groups = Groups
# Stands for the name of a group that has none yet.
group-unnamed = Your group
group-unnamed-about = These are the people whose daily scores you have seen. Give them a name as a group, remove anyone who does not belong, and send the link.

## Starting one

start-group = Start a group
start-group-in-short = Play the daily games with family or friends, with a champion every week
group-about = Everyone plays the same dice each day, and sends one link to your chat. Each week has a champion.
group-name-field = The group's name, such as Family
# $names is a list of people.
group-starts-with = It starts with you and these players, with their scores: { $names }.
start-group-yes = Start the group
make-group = Make these players a group
make-group-about = You get everyone's points for the week, and a champion every Sunday.
groups-not-held = { PLURAL($count) ->
    [one] You are in { $count } more group. Open its latest link in your chat, and it is back.
   *[other] You are in { $count } more groups. Open their latest links in your chats, and they are back.
}

## Joining

# $name, $group
group-invites = { $name } invites you to { $group }
group-join = Join { $group }
group-removed = You are no longer in { $group }
group-in-short = Everyone plays the same dice each day, for about five minutes. Each week has a champion.
which-is-you = Which of these are you?
new-member-name = New here? Type your name
join-group = Join
namesake-question = Are you { $name }?
namesake-about = Someone in { $group } already has that name. Two people need two different names.
namesake-yes = Yes, that is me
namesake-no = No, choose another name

## Today

group-today = Today, { $date }
group-alone = Nobody else is here yet. Send the link to your chat.
nobody-has-played = Nobody has played today yet.
everyone-has-played = Everyone has played today.
# $names is a list of people, which may include "you".
yet-to-play = Still to play: { $names }.
# $names is a list of one or two people, which may include "you".
played-today = Played today: { $names }.
# $count, $members
count-played-today = { $count } of { $members } have played today.
# The button that starts a guest's game.
play-as = Let { $name } play

## Sending

send-to-group = Send to { $group }
invite-to-group = Invite people to { $group }
# These two stand under a group's Send button, and speak of today's score.
sent-to-group = Sent.
not-sent-to-group = Not sent yet.
# $place, $count
group-place-today = Today you are <b>{ $place } of { $count }</b>.
see-group = See the scores in { $group }.
score-not-in-group = This score does not count in the group.
group-changed = Done. Send the link, so that everyone gets this change.

## Champions and records

champions = Champions
weeks-won = Weeks won
# $score, $name, $date
group-best = Best score ever: <b>{ $score }</b> ({ $name }, { $date }).

## The menu

# The button under a list to choose from. A question follows.
group-next = Next
add-guest = Add someone who plays on this phone
guest-about = A guest, such as a child, plays each daily game on this phone. They have their own place in the group, and their games do not count in your statistics.
guest-name = Their name
add-guest-yes = Add
guest-question = Will { $name } play on this phone?
guest-yes = Yes, on this phone
wrong-name = I picked the wrong name
wrong-name-about = The scores that you played on this phone will move to the name that you pick now.
rename-member = Change a player's name
rename-group = Change the group's name
new-name = New name
strike-score = Strike out a score
which-score = Score
strike-question = Strike out this score?
strike-about = It will no longer count for anyone in the group, and it cannot be brought back.
strike-yes = Yes, strike it out
remove-question = Remove { $name } from the group?
remove-member-about = Their scores of this week and last week go too, on every phone that opens your next link. They can join again.
leave-group = Remove this group from my phone
leave-question = Remove { $group } from this phone?
leave-about = The others still see your name and scores. To come back, open the group's link and tap your name.
leave-yes = Yes, remove it

## Why a form is shown again

problem-member-name = That name is too long for a group. Use { $letters } letters at most, and fewer with accents, emoji or some alphabets.
problem-no-name = Type a name first.
problem-no-group-name = Give the group a name first.
problem-not-in-group = First tap your own name, or join with a new one.
problem-group-full = This group is full: it has room for { $most } players. Tap your name if it is there, or ask someone to remove a player.
problem-name-taken = Someone in this group has that name already, or had it. Choose another.
problem-no-such-member = That player is not in this group, so nothing was changed.
