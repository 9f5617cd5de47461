rule-rows = صفوف مستقيمة
rule-groups = مجموعات متصلة
bloom-under = Dice Bloom، { $rule }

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
must-rotate = <b>لا مكان للقطعة إلا بتدويرها.</b>

where-to-tap = لمستك تحدد مكان الحجر المطوّق.
how-rows-pop = ثلاثة متماثلة في صف تتفرقع.
how-groups-pop = ثلاثة متماثلة متلاصقة تتفرقع.
aim-rows = الهدف: ثلاثة متماثلة في صف.
aim-groups = الهدف: ثلاثة متماثلة متصلة بأي شكل.
to-beat = هدفك تجاوز { $name }: { $score }.
match-of = { $count } × { $face }
popped = <b>فرقعة { $matches }، ونقاطها { $points }</b>.
points-gained = { "\u200E" }+{ $points }

hint-shown = النقلة المحددة بإطار هي اختيار الحاسوب.
hint-single = تلميح: { $die } في { $cell }.
hint-pair = تلميح: { $first } في { $first_cell } و{ $second } في { $second_cell }.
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
    [bronze] البرونزية لك!
    [silver] الفضية لك!
   *[gold] الذهبية لك!
}
no-medal = لا ميدالية هذه المرة
short-of-medal = بينك وبين { $medal ->
    [bronze] البرونزية
    [silver] الفضية
   *[gold] الذهبية
} { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
best-so-far = الأفضل { $score }
short-of-best = بينك وبين رقمك القياسي ({ $best }) { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
equals-best = عادلت رقمك القياسي.

par = <b>المعيار { $score }</b>: نتيجة الحاسوب بالقطع نفسها بعد { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}، مثل هذه الجولة.
par-stuck = <b>المعيار { $score }</b>: لعب الحاسوب بالقطع نفسها، وضاقت به اللوحة بعد { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
par-cut-off = <b>المعيار { $score }</b>: نتيجة الحاسوب بالقطع نفسها. لكنه يتوقف بعد { $limit ->
    [zero] { $limit } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $limit } نقلات
    [many] { $limit } نقلة
   *[other] { $limit } نقلة
}، وهذه الجولة بلغت { $moves }، فلا تصح المقارنة.
par-missed = جاءت هذه الجولة دونه بفارق { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
par-equalled = عادلته هذه الجولة.
par-beaten = تجاوزته هذه الجولة بفارق { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.

end-round = إنهاء الجولة
end-round-question = هل ننهي الجولة برصيد { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}؟
one-attempt = لديك محاولة واحدة فقط.
end-round-yes = نعم، ننهيها
round-ended = انتهت الجولة
no-room = لم يبقَ مكان
no-place-for = لا مكان للقطعة الأخيرة:
play-free-round = لعب جولة حرة
