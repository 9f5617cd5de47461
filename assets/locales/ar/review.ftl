review = التحليل
luck-or-skill = حظ أم مهارة؟
review-score = { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
review-score-of = { $name }: { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
luck-very-kind = كان النرد كريمًا جدًا.
luck-kind = كان النرد كريمًا.
luck-average = كان النرد عاديًا.
luck-a-little-unkind = كان النرد بخيلًا بعض الشيء.
luck-unkind = كان النرد بخيلًا، وما كان لأي اختيار أن يغيّر ذلك.
play-perfect = كانت الاختيارات شبه مثالية.
play-excellent = كانت الاختيارات ممتازة.
play-strong = كانت الاختيارات جيدة، ولم تضيّع إلا نقاطًا قليلة.
play-solid = ضيّعت بعض الاختيارات نقاطًا غير قليلة.
play-loose = ضيّعت الاختيارات نقاطًا كثيرة.
perfect-average = متوسط اللاعب المثالي
luck-of-dice = حظ النرد
given-away = ما ضيّعته الاختيارات
sum-score = النتيجة النهائية
hard-played-to-win = في دوره الأخير اختار الحاسوب أقوى احتمال للفوز، ولو بنقاط أقل.
were-dice-fair = هل كان النرد نزيهًا؟
faces-expected = عند رمي { PLURAL($dice) ->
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
hard-scores = بالنرد نفسه، يسجّل الحاسوب <b>{ $score }</b> في أصعب مستوياته.

expected-score = إلى أين كانت تتجه المباراة
expected-score-about = بعد كل دور: متوسط النتيجة النهائية لو أكمل المباراة لاعب مثالي.
expected-score-spoken = رسم بياني للنتيجة النهائية المتوقعة بعد كل دور. الأرقام نفسها مذكورة في الأدوار أدناه.
chart-start = البداية
chart-turn = الدور { $turn }

choices-of = اللاعب الذي تُعرض اختياراته
costliest = أكبر خطأ ضيّع { $points } نقطة
no-mistakes = لا أخطاء. كل اختيار كان هو الأفضل.
turn-and-roll = الدور { $turn }، الرمية { $roll }
played = ما لُعب
cost = ضيّع { $points }
every-turn = كل الأدوار
every-turn-of = { WHO($name) ->
    [you] أدوارك
    [me] أدواري
    [computer] أدوار الحاسوب
    [friend] أدوار صديقك
   *[other] أدوار { $name }
}
turn-summary = { $turn }. تسجيل { $scored }
no-cost = أفضل الاختيارات
turn-outlook = الحظ في هذا الدور: { $luck } نقطة. وبعده صارت النتيجة النهائية المتوقعة { $score }.
back-to-result = العودة إلى النتيجة
spent-on-winning = ثمن السعي إلى الفوز

to-review = عرض ما كان سيزيد النقاط
lucky = أضاف حسن الحظ <b>{ $luck }</b> إلى النتيجة. وضاع بسبب الاختيارات نحو <b>{ $cost }</b>.
unlucky = أنقص سوء الحظ <b>{ $luck }</b> من النتيجة. وضاع بسبب الاختيارات نحو <b>{ $cost }</b>.
lucky-and-perfect = أضاف حسن الحظ <b>{ $luck }</b> إلى النتيجة، وكانت الاختيارات شبه مثالية.
unlucky-and-perfect = أنقص سوء الحظ <b>{ $luck }</b> من النتيجة، لكن الاختيارات كانت شبه مثالية.
played-alike = لم يتفوق أحد بوضوح في اللعب، فكان الحسم للحظ.
best-won = { WHO($name) ->
    [you] الفوز <b>لك</b>، وكان لعبك الأفضل أيضًا.
    [me] الفوز <b>لي</b>، وكان لعبي الأفضل أيضًا.
    [computer] فاز <b>الحاسوب</b>، وكان لعبه الأفضل أيضًا.
   *[other] الفوز وأفضل لعب كلاهما من نصيب <b>{ $name }</b>.
}
best-lost = { WHO($winner) ->
    [you] فزت بالحظ
    [me] فزتُ بالحظ
    [computer] فاز الحاسوب بالحظ
    [friend] فاز صديقك بالحظ
   *[other] جاء فوز { $winner } بالحظ
}، لكن <b>{ WHO($name) ->
    [you] لعبك
    [me] لعبي
    [computer] لعب الحاسوب
    [friend] لعب صديقك
   *[other] لعب { $name }
}</b> كان الأفضل.
best-tied = تعادل، لكن <b>{ WHO($name) ->
    [you] لعبك
    [me] لعبي
    [computer] لعب الحاسوب
    [friend] لعب صديقك
   *[other] لعب { $name }
}</b> كان الأفضل.

also-costly = اختيار آخر ضيّع { $points } نقطة
better = الأفضل
tried = المحاولة
percent = { $number }٪
under-one-percent = أقل من 1٪
box-odds = { $box } ({ $odds })
leads-to = بعد الاحتفاظ الذي جرّبته، يختار اللاعب المثالي غالبًا هذه الخانات: { $boxes }.
why = لماذا؟
hint-is = الأفضل:
coach-best = كان هذا أفضل اختيار!
coach-cost = ضيّع هذا <b>{ $points }</b> نقطة. الأفضل:

target-points = { $points } أو أكثر في «{ $box }»
target-extra = خمسة متماثلة ومعها 100 إضافية
why-likelier = عند السعي إلى <b>{ $target }</b> ينجح الاختيار الأفضل في { $better } من المرات، والآخر في { $worse }.
why-certain = يضمن الاختيار الأفضل <b>{ $target }</b>، والآخر يحقق ذلك في { $odds } من المرات.
why-only-way = يحقق الاختيار الأفضل <b>{ $target }</b> في { $odds } من المرات، والآخر لا يحقق ذلك أبدًا.
why-roll = الرمي مجددًا يحقق <b>{ $target }</b> في { $odds } من المرات.
why-free-roll = الرمي مجددًا لا مخاطرة فيه، ويحقق <b>{ $target }</b> في { $odds } من المرات.
why-sure = هذه الأحجار تضمن الآن <b>{ $points } في «{ $box }»</b>. والرمي مجددًا لا يحقق ذلك إلا في { $odds } من المرات.
why-fewer-zeros = ينتهي الاختيار الأفضل <b>بصفر</b> في { $better } من المرات، والآخر في { $worse }.
why-save = خانة <b>«{ $box }»</b> تستحق الادخار لدور لاحق.
why-uses-up = خانة <b>«{ $box }»</b> تستحق الادخار. يستهلكها الاختيار الأفضل في { $better } من المرات، والآخر في { $worse }.
why-pays-more = خانة <b>«{ $saved }»</b> أولى بالادخار: الدور المخصص لها يسجّل نحو { $more }، والمخصص لخانة «{ $used }» يسجّل { $less } فقط.
why-extras = الخمسة المتماثلة تسجّل 50 هنا، ثم تمنح <b>100 إضافية</b> كلما تكررت.
why-wins-bonus = التسجيل في «{ $box }» يضمن <b>المكافأة</b> (35 نقطة).
why-loses-bonus = بعد تسجيل { $points } في «{ $box }» يستحيل بلوغ <b>المكافأة</b> (35 نقطة).
why-behind-bonus = تحتاج <b>المكافأة</b> (35 نقطة) إلى نحو ثلاثة أحجار من كل رقم، وتسجيل { $points } في «{ $box }» لا يكفي.
why-keeps-up = تحتاج <b>المكافأة</b> (35 نقطة) إلى نحو ثلاثة أحجار من كل رقم، وتسجيل { $points } في «{ $box }» يفي بنصيبه.
why-bonus = تحتاج <b>المكافأة</b> (35 نقطة) إلى نحو ثلاثة أحجار من كل رقم، والاختيار الأفضل أنفع لذلك.
gain-now = في المتوسط، يزيد الاختيار الأفضل { $now } نقطة في هذا الدور.
gain-later = في المتوسط، يزيد الاختيار الأفضل { $later } نقطة في الأدوار اللاحقة.
gain-now-and-later = في المتوسط، يزيد الاختيار الأفضل { $now } نقطة في هذا الدور، و{ $later } لاحقًا.
gain-now-for-less-later = في المتوسط، يزيد الاختيار الأفضل { $now } نقطة في هذا الدور، وينقص { $later } فقط لاحقًا.
gain-later-for-less-now = في المتوسط، ينقص الاختيار الأفضل { $now } نقطة في هذا الدور، لكنه يزيد { $later } لاحقًا.

try-again = إعادة المحاولة
what-is-best = <b>ما اختيارك هنا؟</b>
verdict-best = هذا أفضل اختيار!
verdict-cost = هذا يضيّع { $points } نقطة
next-mistake = تصحيح الخطأ التالي
no-more-mistakes = لم يبقَ في هذه المباراة خطأ لتصحيحه.
back-to-review = العودة إلى التحليل
refused-no-decision-why = ليس في تلك المباراة نقلة كهذه لإعادة محاولتها.

habit = <b>عادة يحسن تغييرها:</b> { $habit }. حدث ذلك { PLURAL($times) ->
    [zero] { $times } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $times } مرات
    [many] { $times } مرة
   *[other] { $times } مرة
}، وضيّع { $points } نقطة.
lasting-habit = <b>عادة يحسن تغييرها:</b> { $habit }. كانت أغلى أنواع أخطائك في { $times } من مبارياتك الأخيرة، وعددها { $games }، وضيّعت فيها نحو { $points } نقطة.
habit-rarer = <b>إنها تقلّ.</b>
habit-not-rarer = <b>لم تقلّ بعد.</b>
habit-counts = كانت الأغلى في { $latest } من آخر { $span }، وفي { $before } من { $span } قبلها.
habit-stops-early = تسجيل النقاط حين يكون الرمي مجددًا أفضل
habit-rolls-on = الرمي مجددًا حين تكون الأحجار جيدة بما يكفي
habit-spends-boxes = استهلاك خانات تستحق الادخار لدور لاحق
habit-neglects-bonus = إهمال المكافأة
habit-leaves-points = ترك خانة تمنح نقاطًا أكثر
habit-chases-straights = السعي إلى تسلسل حين تكون الأحجار المتماثلة أفضل
habit-misses-straights = تثبيت أحجار متماثلة حين يكون التسلسل أفضل
habit-keeps-too-many = تثبيت أحجار كان الأفضل رميها مجددًا
habit-keeps-too-few = رمي أحجار كانت تستحق التثبيت
