sentence-gap = {" "}
scores-sentence = { $scores }.
preview-five = لعبة Dice Five: رمي خمسة أحجار نرد وملء 13 خانة. تكفي لمسة للّعب، بلا تطبيق ولا حساب.
preview-bloom = لعبة Dice Bloom: وضع أحجار النرد على لوحة ومطابقتها. تكفي لمسة للّعب، بلا تطبيق ولا حساب.
preview-open = تكفي لمسة للفتح، بلا تطبيق ولا حساب.
preview-so-far = { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
} حتى الآن.

sms-ampersand = و
sms-plus = زائد
sms-percent = بالمئة

news-scored = نتيجة دور { $name } هي { $points } في «{ $box }».
news-five-kind = جاءت رمية { $name } خمسة متماثلة: { $points } نقطة!
news-five-kind-elsewhere = جاءت رمية { $name } خمسة متماثلة: { $points } في «{ $box }».
news-extra = جاءت رمية { $name } خمسة متماثلة مجددًا: { $points } في «{ $box }» و{ $extra } إضافية!
news-bonus = ومعها المكافأة: { $points } نقطة!
news-lead = وبذلك انتُزعت الصدارة!
news-level = وبذلك صارت الصدارة مشتركة!

title-won = { WHO($name) ->
    [you] الفوز لك
    [me] الفوز لي
    [computer] فاز الحاسوب
   *[other] الفوز من نصيب { $name }
}! { $scores }
title-tie = تعادل! { $scores }
title-points = { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
} في Dice Five
title-turn = { $game }: الدور { $turn } من { $turns }
message-new = هذه مباراة Dice Five جديدة مع { $others }.
message-invite = { WHO($host) ->
    [numbered] هيا نلعب Dice Five معًا.
   *[other] دعوة لك من { $host } للعب Dice Five.
}
message-rematch = هيا إلى مباراة Dice Five أخرى!
message-last-game = المباراة السابقة – { $scores }.
message-turn = الدور { $turn } من { $turns } في Dice Five.
message-you-start = { WHO($name) ->
    [numbered] البداية لك:
   *[other] يا { $name }، البداية لك:
}
message-your-turn = { WHO($name) ->
    [numbered] حان دورك:
   *[other] يا { $name }، حان دورك:
}
message-won = فوز { $name } في Dice Five بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}!
message-tie = انتهت مباراة Dice Five بالتعادل، برصيد { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}!
message-see-result = لعرض النتيجة أو اللعب من جديد:

title-bloom = { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
} في { $game }
preview-popped = فرقعة { PLURAL($dice) ->
    [zero] { $dice } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $dice } أحجار
    [many] { $dice } حجرًا
   *[other] { $dice } حجر
} في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.

title-one-result = { WHO($name) ->
    [you] نتيجتك
   *[other] نتيجة { $name } هي
} { $score } في { $game }
title-leader = { WHO($name) ->
    [you] أنت
   *[other] { $name }
} في الصدارة برصيد { $score } ({ PLURAL($count) ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}): { $game }
title-leaders = { $names } في الصدارة معًا برصيد { $score }: { $game }
preview-place = { WHO($name) ->
    [you] أنت
   *[other] { $name }
} في { $place } من { $count } برصيد { $score }.
preview-same-dice = يمكنك اللعب بالنرد نفسه، بلا تطبيق ولا حساب.
preview-same-pieces = يمكنك اللعب بالقطع نفسها، بلا تطبيق ولا حساب.
message-my-score = { $game }: نتيجتي { $score }.
message-my-place = { $game }: نتيجتي { $score }، وأنا في { $place } من { $count }.
message-their-score = { $game }: نتيجة { $name } هي { $score }.
message-results = { $game }: شارك { PLURAL($count) ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
} حتى الآن.
message-leader = { $name } في الصدارة برصيد { $score }.
message-leaders = { $names } في الصدارة معًا برصيد { $score }.
message-level-with = أتقاسم الصدارة مع { $names }.
message-runner-up = ثم { $name } برصيد { $score }.
message-beat-me = هل يمكنك تجاوز نتيجتي؟ إليك النرد نفسه:
message-see-scores = لعرض النتائج أو اللعب:
message-play-it = للّعب بالنرد نفسه:
message-strip =
    { "\u200F" }{ $squares }
    أحسنتُ اللعب في { $good } من { $turns } دورًا.

picture-five = خمسة أحجار نرد على طاولة خضراء
picture-five-game = النرد والنتائج في هذه المباراة من Dice Five
picture-bloom = لوحة عليها أحجار نرد ملوّنة
picture-scores = نتائج اللاعبين، من الأعلى إلى الأدنى
picture-personal = أحجار نرد في طريقها من هاتف إلى آخر

title-review = حظ أم مهارة؟ { $scores }
title-review-alone = حظ أم مهارة؟ { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
} في Dice Five
preview-review = كل رمية وكل اختيار في هذه المباراة، مقارنةً بما كان سيفعله لاعب مثالي.
preview-group = يلعب الجميع بالنرد نفسه كل يوم. تكفي لمسة للّعب، بلا تطبيق ولا حساب.
title-personal = رابط شخصي في dicelink
preview-personal = يكفي فتحه على هاتفك أو متصفحك الآخر لإضافة مبارياتك هناك.
week-title = { $game }، من { $first } إلى { $last }
week-won-by = { WHO($name) ->
    [you] الفوز بالأسبوع لك!
    [me] الفوز بالأسبوع لي!
   *[other] الفوز بالأسبوع من نصيب { $name }!
}
week-led-by = { WHO($name) ->
    [you] أنت
    [me] أنا
   *[other] { $name }
} في صدارة الأسبوع.
week-won-by-several = انتهى الأسبوع بالتعادل: { $names } في الصدارة معًا!
week-led-by-several = { $names } في صدارة الأسبوع معًا.
message-group = لنلعب نرد اليوم معًا في «{ $group }».
message-week-points = نقاط هذا الأسبوع – { $points }.
stood-in-last = لعب الحاسوب دور { $name }.
message-follow = الدور على { $name }. لمشاهدة المباراة:
