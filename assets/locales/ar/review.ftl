review = التحليل
luck-or-skill = حظ أم مهارة؟
best-luck = أوفر حظ: <b>{ $name }</b>.
luck-even = كان الحظ متكافئًا.
best-play = أفضل لعب: <b>{ $name }</b>.
play-even = كان اللعب متكافئًا.
review-score = { $score ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
review-score-of = { $name }: { $score ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
luck-very-kind = كان النرد كريمًا جدًا.
luck-kind = كان النرد كريمًا.
luck-average = كان النرد بين بين.
luck-a-little-unkind = كان النرد بخيلًا بعض الشيء.
luck-unkind = كان النرد بخيلًا، وما كان لأي اختيار أن يعوّض ذلك.
play-perfect = وكان اللعب شبه مثالي.
play-excellent = وكان اللعب ممتازًا.
play-strong = وكان اللعب قويًا، وإن ضاعت نقاط قليلة.
play-solid = وكان اللعب جيدًا، ومعظم ما ضاع سببه اختيارات قليلة.
play-loose = وهناك نقاط يسهل كسبها في المرة القادمة.
perfect-average = متوسط اللعب المثالي
luck-of-dice = حظ النرد
given-away = النقاط الضائعة
sum-score = النتيجة النهائية
hard-played-to-win = لعب المحترف دوره الأخير من أجل الفوز لا النقاط. قد يكلّف ذلك نقاطًا، وهي محسوبة هنا.
were-dice-fair = هل كان النرد نزيهًا؟
faces-expected = عند رمي { $dice ->
    [zero] { $dice } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $dice } أحجار
    [many] { $dice } حجرًا
   *[other] { $dice } حجر
}، يُتوقع ظهور كل رقم نحو { $each } مرة.
faces-ordinary = هذه الأعداد <b>عادية</b> لنرد نزيه.
faces-uncommon = هذه الأعداد <b>متفاوتة</b>، ويحدث هذا مع النرد النزيه في مباراة من كل 20.
faces-rare = هذه الأعداد <b>متفاوتة جدًا</b>، ويحدث هذا مع النرد النزيه في مباراة من كل 100.
hard-scores = بالنرد نفسه، يسجّل المحترف <b>{ $score }</b>.

expected-score = النتيجة النهائية المتوقعة
expected-score-about = ما ينتهي إليه اللعب المثالي انطلاقًا من كل دور.
expected-score-spoken = النتيجة النهائية المتوقعة بعد كل دور. الأرقام نفسها مذكورة في الأدوار أدناه.
chart-start = البداية
chart-turn = الدور { $turn }

choices-of = عرض اختيارات وأدوار:
costliest = الاختيارات الأعلى كلفة
costliest-of = الاختيارات الأعلى كلفة: { $name }
no-mistakes = لا شيء. كل اختيار كان هو الأفضل.
turn-and-roll = الدور { $turn }، الرمية { $roll }
played = الاختيار
best = الأفضل
cost = الكلفة { $points }
every-turn = كل الأدوار
every-turn-of = كل الأدوار: { $name }
turn-summary = { $turn }. { $box }، { $points }
no-cost = أفضل لعب
turn-outlook = الحظ { $luck }. النتيجة النهائية المتوقعة: { $score }
back-to-result = العودة إلى النتيجة
