game-of = هذه مباراة { $name }.
game-of-someone = سبق أن بدأ أحدهم هذه المباراة.
play-my-own = بدء مباراة خاصة بي
it-is-mine = هذه مباراتي

scored = { WHO($name) ->
    [you] نتيجتك
   *[other] نتيجة { $name }
}
you-beat = فزت على { WHO($name) ->
    [friend] صديقك
   *[other] { $name }
} بنتيجة { $score } مقابل { $other_score }
beat-you = خسرت أمام { WHO($name) ->
    [friend] صديقك
   *[other] { $name }
} بنتيجة { $other_score } مقابل { $score }
beat = فوز { $name } على { WHO($other) ->
    [friend] صديق
   *[other] { $other }
} بنتيجة { $score } مقابل { $other_score }
you-tied = تعادلت مع { WHO($name) ->
    [friend] صديقك
   *[other] { $name }
} برصيد { $score } لكل منكما
leads = { WHO($name) ->
    [you] أنت
   *[other] { $name }
} في الصدارة برصيد { $score }
share-lead = الصدارة مشتركة بين { PLURAL($count) ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبَين
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
} برصيد { $score }
# It includes the word for "place", so that it never has to agree with a player.
ordinal = { $place ->
    [1] المركز الأول
    [2] المركز الثاني
    [3] المركز الثالث
   *[other] المركز { $place }
}
your-place = أنت في <b>{ $place } من { $count }</b>.
can-you-beat = هل يمكنك تجاوز هذه النتيجة في { $game }؟
row-played-best = الأفضل لعبًا
own-row = { $name } (أنت)
left-out = لم يتّسع هذا الرابط { PLURAL($count) ->
    [zero] لـ{ $count } نتيجة
    [one] لنتيجة واحدة
    [two] لنتيجتين
    [few] لـ{ $count } نتائج
    [many] لـ{ $count } نتيجة
   *[other] لـ{ $count } نتيجة
} في آخر الترتيب.

same-dice = لك مباراة وحدك، بالنرد نفسه. فيها 13 دورًا، وفي كل دور ثلاث رميات لتسجيل النقاط في خانة واحدة. تستغرق نحو خمس دقائق.
same-pieces = لك جولة وحدك، بالقطع نفسها. عليك وضعها على لوحة، وكل ثلاثة أحجار بالرقم نفسه في صف تتفرقع وتمنحك نقاطًا.
play-same-dice = اللعب بالنرد نفسه
play-on = متابعة مباراتي
was-that-you = أهذه نتيجتك؟
finished-elsewhere = اكتملت مباراتك على هاتف أو متصفح آخر، { WHO($name) ->
    [friend] برصيد <b>{ $score }</b>.
   *[other] باسم { $name } وبرصيد <b>{ $score }</b>.
}
yes-that-was-me = نعم، هذه لي
no-play-mine = لا، سأبدأ مباراة خاصة بي
one-is-me = سبق أن لعبت على جهاز آخر
claim-about = إن كنت قد لعبت على هاتف أو متصفح آخر، فيكفي لمس نتيجتك.
sign-score = اسمك، ليعرف أصدقاؤك لمن النتيجة
playing-under = اسمك في اللعب: { $name }. هل نغيّره؟
change-name = تغيير اسمي
beat-my-score = تحدّي نتيجتي
send-beat-my-score = إرسال «{ beat-my-score }» إلى صديق
send-challenge = إرسال نتيجتي إلى صديق
send-score-to = { WHO($name) ->
    [friend] إرسال نتيجتي إلى صديقي
   *[other] إرسال نتيجتي إلى { $name }
}
send-scores = إرسال نتائج الجميع
send-own-score = إرسال نتيجتي فقط
pass-it-on = إرسال هذا إلى صديق
show-spoilers = عرض المباراة (يكشف لك النرد)
see-own-game = عرض مباراتي
game-by = { WHO($name) ->
    [you] مباراتك
    [friend] مباراة صديقك
   *[other] مباراة { $name }
}: { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
next-daily = تبدأ { $game } التالية بعد { $wait }.
todays-daily = لعب { $game } لهذا اليوم
another-duel = بدء مبارزة أخرى
claim-row = نتيجة { $name } في هذه المباراة هي <b>{ $score }</b>.
claim-result = إن كانت هذه نتيجتك، فستظهر هنا على أنها لك، ولن يمكنك اللعب بهذا النرد مرة أخرى. يمكنك التراجع عن ذلك.
claim-game = إن كانت هذه مباراتك، فيمكنك متابعتها هنا. ويمكنك التراجع عن ذلك.
claim-replaces = ستظهر مكان النتيجة التي سجّلتها هنا، وهي { $score }.
no-not-me = لا، ليست لي
claimed = صارت هذه المباراة لك.
unclaim = تراجع: ليست لي
name-nudge = هناك لاعب آخر بلا اسم أيضًا. يُرجى إضافة اسمك ليميّز الأصدقاء بينكما.
