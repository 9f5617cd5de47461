rule-rows = صفوف مستقيمة
rule-groups = مجموعات متلاصقة
bloom-under = لعبة Dice Bloom، { $rule }

points = النقاط
moves = النقلات
time = الوقت
dice-popped = أحجار تفرقعت
joker-die = جوكر
cell-with = { $cell }، { $die }
cell-empty = { $cell }، فارغ
piece-single = القطعة: { $die }.
piece-across = القطعة: { $first } و{ $second }، أفقيًا.
piece-down = القطعة: { $first } و{ $second }، عموديًا.
rotate = تدوير
must-rotate = <b>عليك لمس «تدوير» ليتّسع المكان للقطعة.</b>

where-to-tap = عليك لمس مربع لوضع الحجر المحاط بحلقة.
how-rows-pop = ثلاثة أحجار بالرقم نفسه في صف تمنحك نقاطًا.
how-groups-pop = ثلاثة أحجار متلاصقة بالرقم نفسه تمنحك نقاطًا.
joker-about = الحجر الذهبي جوكر: يحلّ محلّ أي رقم.
to-beat = نتيجة { $name } هي { $score }. هل يمكنك تجاوزها؟
match-of = { $count } { PLURAL($count) ->
    [few] أحجار
    [many] حجرًا
   *[other] حجر
} برقم { $face ->
    [1] واحد
    [2] اثنين
    [3] ثلاثة
    [4] أربعة
    [5] خمسة
   *[6] ستة
}
popped = فرقعة { $matches } منحتك <b>{ PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}</b>.
points-gained = { "\u200E" }+{ $points }

hint-shown = يبيّن الإطار أين كان الحاسوب سيضع القطعة.
hint-scores = اللعب في الإطار <b>يسجّل { $points }</b> ويُخلي مربعات.
hint-sets-up = بعد اللعب في الإطار يكفي <b>حجر آخر برقم { $face }</b> للتسجيل.
hint-most-room = اللعب في الإطار يترك <b>أوسع مكان</b> للقطع المزدوجة.
hint-spares-gaps = الإطار <b>لا يسدّ أي مربع</b> يسجّل فيه حجر واحد.
hint-spoken = تلميح: { $dice }.
die-on-cell = { $die } في { $cell }
take-hint = تنفيذ

medal-at = { $medal ->
    [bronze] البرونزية
    [silver] الفضية
   *[gold] الذهبية
} عند { $score }
medal-won = { $medal ->
    [bronze] ميدالية برونزية
    [silver] ميدالية فضية
   *[gold] ميدالية ذهبية
}
medal-just-won = { $medal ->
    [bronze] ربحت البرونزية!
    [silver] ربحت الفضية!
   *[gold] ربحت الذهبية!
}
no-medal = لا ميدالية هذه المرة
short-of-medal = فاتتك { $medal ->
    [bronze] البرونزية
    [silver] الفضية
   *[gold] الذهبية
} بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
best-so-far = الأفضل { $score }
short-of-best = نتيجتك أقل من أفضل نتيجة لك ({ $best }) بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
equals-best = نتيجتك تعادل أفضل نتيجة لك.

par = <b>المعيار { $score }</b>: وهو ما يسجّله الحاسوب بالقطع نفسها في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
par-stuck = <b>المعيار { $score }</b>: وهو ما سجّله الحاسوب بالقطع نفسها، إلى أن لم يبقَ له مكان بعد { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
par-cut-off = <b>المعيار { $score }</b>: وهو ما يسجّله الحاسوب بالقطع نفسها. لكنه يتوقف بعد { PLURAL($limit) ->
    [zero] { $limit } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $limit } نقلات
    [many] { $limit } نقلة
   *[other] { $limit } نقلة
}، وهذه الجولة بلغت { $moves }، فلا تصح المقارنة بين النتيجتين.
par-missed = نتيجة هذه الجولة أقل منه بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
par-equalled = نتيجة هذه الجولة تساويه.
par-beaten = نتيجة هذه الجولة أعلى منه بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.

end-round = إنهاء الجولة
end-round-question = هل ننهي هذه الجولة الآن برصيد { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}؟
one-attempt = لن يمكنك لعبها مرة أخرى.
end-round-yes = نعم، أريد إنهاءها
round-ended = انتهت الجولة
no-room = لم يبقَ مكان
no-place-for = لم يبقَ مكان لهذه القطعة:
moment-long-row = { $dice } دفعة واحدة!
