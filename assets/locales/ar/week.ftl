this-week = هذا الأسبوع
week-player = اللاعب
week-points = النقاط
week-day-won = فوز
remove-player = إزالة لاعب
remove-name = إزالة { WHO($name) ->
    [friend] اللاعب الذي بلا اسم
   *[other] { $name }
}
week-place = أنت في <b>{ $place } من { $count }</b>.
week-days-left = { $days ->
    [0] ينتهي الأسبوع اليوم.
    [1] ينتهي الأسبوع غدًا.
    [2] ينتهي الأسبوع يوم الأحد، بعد يومين.
   *[other] ينتهي الأسبوع يوم الأحد، بعد { $days } أيام.
}
week-rule = لك في كل يوم نقطة على اللعب، ونقطة عن كل لاعب نتيجته أقل من نتيجتك.
week-no-winner = ليس لذلك الأسبوع بطل.
week-forgotten = تحفظ المجموعة أبطال آخر 13 أسبوعًا، وذلك الأسبوع أقدم منها.
week-changed = غيّرت الترتيبَ نتيجةٌ متأخرة أو تصحيح.
last-week-won-by = { WHO($name) ->
    [you] الفوز بالأسبوع الماضي لك!
   *[other] الفوز بالأسبوع الماضي من نصيب { $name }!
}
last-week-won-by-several = انتهى الأسبوع الماضي بالتعادل: { $names } في الصدارة معًا!
week-left-out = لم يتّسع هذا الرابط { PLURAL($count) ->
    [zero] لـ{ $count } لاعب
    [one] للاعب واحد
    [two] للاعبَين اثنين
    [few] لـ{ $count } لاعبين
    [many] لـ{ $count } لاعبًا
   *[other] لـ{ $count } لاعب
} في آخر الترتيب.
game-and-news = { $game }: { $news }

play-missed-day = لعب يوم فاتك
missed-day-about = اليوم الذي فاتك لا يُحسب ضمن أيام لعبك على التوالي.
late-day-about = الأيام التي عليها «{ day-too-late }» من الأسبوع الماضي، ولم تعد تُحسب في أي مجموعة.
day-not-played = لعب
day-begun = متابعة
day-too-late = متأخر
