rounds-of-fifty = جولات من 50 قطعة
state-fifty = { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}، والباقي { PLURAL($left) ->
    [zero] { $left } قطعة
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $left } قطع
    [many] { $left } قطعة
   *[other] { $left } قطعة
}
same-fifty = لك جولة وحدك، بالقطع الخمسين نفسها. عليك وضعها على لوحة، وكل ثلاثة أحجار بالرقم نفسه في صف تتفرقع وتمنحك نقاطًا. تستغرق الجولة نحو خمس دقائق.
par-of-fifty = <b>المعيار { $par }</b>: وهو ما يسجّله الحاسوب بهذه القطع.
message-strip-fifty =
    { $plants }
    { $medal }. سجّل الحاسوب { $par }.

pieces-left = القطع الباقية
next-piece = التالية
last-piece = القطعة الأخيرة
par-label = المعيار
next-single = التالية: { $die }.
next-pair = التالية: { $first } و{ $second }.
left-spoken = الباقي { PLURAL($left) ->
    [zero] { $left } قطعة
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $left } قطع
    [many] { $left } قطعة
   *[other] { $left } قطعة
}.
daily-of = هذه لعبة يوم <b>{ $date }</b>.
aim-fifty = الصفوف الطويلة أكثر نقاطًا. المعيار هو نتيجة الحاسوب.
lesson = ثلاثة أحجار بالرقم نفسه في صف تمنحك نقاطًا. <b>كلما طال الصف زادت النقاط.</b>
lesson-spoken = صفّان في كل منهما ثلاثة أحجار برقم خمسة يمنحان معًا { $short }. وصف واحد من خمسة أحجار برقم خمسة يمنح { $long }.

all-placed = وُضعت القطع الخمسون كلها
stuck-after = لم يبقَ مكان بعد { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
ended-after = أُنهيت الجولة مبكرًا بعد { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
fifty-pieces = 50 قطعة
short-of-all = البرونزية لمن يضع القطع الخمسين كلها، وقد بقيت { PLURAL($left) ->
    [zero] { $left } قطعة
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $left } قطع
    [many] { $left } قطعة
   *[other] { $left } قطعة
}.
compare-with-computer = عرض طريقة لعب الحاسوب

behind-computer = أقل من الحاسوب بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
ahead-of-computer = أعلى من الحاسوب بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
level-with-computer = تعادل مع الحاسوب
scored-after-stop = واصل الحاسوب اللعب، وأضاف إلى نتيجته { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
points-by-move = النقاط نقلة بنقلة
points-by-move-spoken = رسم بياني للنتيجتين على مدى 50 نقلة. تعرض اللوحتان أدناه النتيجتين بعد كل نقلة.
before-first-move = قبل النقلة الأولى
move-of = النقلة { $move } من { $moves }
round-stopped = توقفت
earlier-move = النقلة السابقة
later-move = النقلة التالية
show-move = عرض
boards-about = الأحجار المحاطة بإطار وُضعت للتو. والأحجار الصغيرة ذات الحافة الذهبية على وشك أن تتفرقع.

costliest-move = أكبر خطأ ضيّع نحو { PLURAL($points) ->
    [few] { $points } نقاط
   *[other] { $points } نقطة
}
also-costly-move = نقلة أخرى ضيّعت نحو { PLURAL($points) ->
    [few] { $points } نقاط
   *[other] { $points } نقطة
}
costs-are-estimates = ما ضيّعته النقلة تقدير من الحاسوب لبقية الجولة.
no-costly-moves = أحسنت. لا يجد الحاسوب نقلة أفضل بوضوح.
move-is-good = نقلة جيدة! لن يزيد الحاسوب عليها كثيرًا.
move-gives-away = هذا يضيّع نحو { PLURAL($points) ->
    [few] { $points } نقاط
   *[other] { $points } نقطة
}

because-next-fits = تترك النقلة الأفضل <b>مكانًا للقطعة التالية</b>. وبعد الأخرى لا يتسع لها مكان فتنتهي الجولة.
because-scores = <b>تسجّل النقلة الأفضل { $better }</b> فورًا، والأخرى { $worse }.
because-next-scores = بعد النقلة الأفضل <b>يمكن أن تسجّل القطعة التالية { $better }</b>، وبعد الأخرى { $worse ->
    [0] لا تسجّل شيئًا
   *[other] { $worse } على الأكثر
}.
because-waits = النقلة الأخرى تفرقع { $dice } الآن. أما الأفضل <b>فتنتظر صفًا أطول</b>: بالمربعات المنقّطة يبلغ طوله { $length } وقيمته { $points }.
because-builds = النقلة الأفضل <b>تصفّ { $dice }</b>. وملء المربعات المنقّطة يعطي صفًا طوله { $length } وقيمته { $points }.
because-spares = النقلة الأخرى <b>تسدّ صفًا فيه { $dice }</b>. أما الأفضل فتترك المربعات المنقّطة لصف طوله { $length } وقيمته { $points }.
because-centres = النقلة الأفضل <b>تضع الرقم { $face } في الصف أو العمود الأوسط</b>، حيث تتقاطع الصفوف الطويلة. وملء المربعات المنقّطة يعطي صفًا طوله { $length } وقيمته { $points }.
because-room = النقلة الأفضل <b>تترك مكانًا أوسع</b>. المواضع التي تتسع لقطعة مزدوجة: { $better } بعدها، و{ $worse } بعد الأخرى.
because-middle = النقلة الأفضل <b>تُبقي الصف والعمود الأوسطين أخلى</b>، وفيهما تتقاطع الصفوف الطويلة فتسجّل أكثر. الأحجار الباقية هناك: { $better }، وبعد الأخرى { $worse }.
because-stranded = تترك النقلة الأفضل <b>أحجارًا محاصرة أقل</b>، لا مكان حولها لصف من ثلاثة: { $better }، والأخرى { $worse }.
because-of-many-things = لا سبب واحد بارز. يتوقع الحاسوب نقاطًا أكثر من اللوحة التي تتركها النقلة الأفضل.
