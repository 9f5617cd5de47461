settings-saved = حُفظت إعداداتك.
settings-not-kept = هذا المتصفح يحظر ملفات تعريف الارتباط، فلا يمكنه حفظ الإعدادات. لكن الألعاب كلها تعمل.
setting-rule = ما يمنح النقاط في لعب Dice Bloom الحر
setting-time = إظهار الوقت في Dice Bloom
setting-sound = الصوت (يتطلب JavaScript)
setting-theme = الألوان
theme-system = تلقائية
theme-light = فاتحة
theme-dark = داكنة
setting-name = اسمك كما يراه أصدقاؤك
setting-zone = المنطقة الزمنية (تتجدد الألعاب اليومية عند منتصف الليل فيها)
zone-automatic = تلقائية ({ $zone })
zones-at = حيث الساعة الآن { $time }
language-of-browser = تلقائية
setting-rule-about = قاعدة الألعاب اليومية والمبارزات دائمًا «صفوف مستقيمة».
move-or-erase = حفظ نسخة من إحصاءاتي أو مسحها

switch-question = هل نبدأ جولة جديدة؟
switch-about = قاعدة جولتك «{ $current }»، ولا يمكن تغيير القاعدة أثناء الجولة. يمكنك بدء جولة جديدة بقاعدة «{ $wanted }»، وستبقى القديمة في الصفحة الرئيسية.
switch-about-deal = قاعدة الألعاب اليومية والمبارزات دائمًا «صفوف مستقيمة»، ليلعب الجميع اللعبة نفسها. يمكنك الآن بدء اللعب الحر بقاعدة «{ $wanted }».
switch-yes = نعم، سأبدأ جولة جديدة
switch-no = لا، سأتابع جولتي

skill = مهارتك في Dice Five
skill-unknown = يظهر مستواك بعد إكمال لعبة يومية أو مبارزة أو مباراة ضد صديق أو ضد الحاسوب.
skill-about = النتيجة معظمها حظ. أما المهارة فتُقاس بالنقاط التي تضيّعها اختياراتك مقارنةً بلاعب مثالي، وكلما قلّت كان ذلك أفضل. مباريات التدريب لا تُحسب لأن فيها تلميحات.
skill-master = مستوى الأساتذة
skill-expert = مستوى الخبراء
skill-strong = مستوى قوي
skill-steady = مستوى جيد
skill-learning = في طور التعلّم
skill-average = { PLURAL($games) ->
    [zero] في آخر { $games } مباراة ضاع منك <b>{ $points }</b> نقطة في المباراة الواحدة.
    [one] في آخر مباراة ضاع منك <b>{ $points }</b> نقطة.
    [two] في آخر مباراتين ضاع منك <b>{ $points }</b> نقطة في المباراة الواحدة.
    [few] في آخر { $games } مباريات ضاع منك <b>{ $points }</b> نقطة في المباراة الواحدة.
    [many] في آخر { $games } مباراة ضاع منك <b>{ $points }</b> نقطة في المباراة الواحدة.
   *[other] في آخر { $games } مباراة ضاع منك <b>{ $points }</b> نقطة في المباراة الواحدة.
}
trend-better = مستواك يتحسن: كان الرقم قبل ذلك { $points }.
trend-steady = وهذا قريب مما كان من قبل.
trend-worse = كان الرقم قبل ذلك { $points }. يريك التحليل بعد كل مباراة أين ضاعت النقاط.
skill-spoken = النقاط الضائعة في كل مباراة، من الأقدم إلى الأحدث: { $points }
own-luck = حظك
computers-luck = حظ الحاسوب
luck-per-game = { PLURAL($games) ->
    [zero] <b>{ $points }</b> نقطة في المباراة، على مدى { $games } مباراة.
    [one] <b>{ $points }</b> نقطة في مباراة واحدة.
    [two] <b>{ $points }</b> نقطة في المباراة، على مدى مباراتين.
    [few] <b>{ $points }</b> نقطة في المباراة، على مدى { $games } مباريات.
    [many] <b>{ $points }</b> نقطة في المباراة، على مدى { $games } مباراة.
   *[other] <b>{ $points }</b> نقطة في المباراة، على مدى { $games } مباراة.
}
luck-ordinary = وهذا عادي لنرد نزيه.
luck-uncommon = يأتي النرد النزيه بمثل هذا الحظ لنحو لاعب من كل 20.
luck-rare = يأتي النرد النزيه بمثل هذا الحظ لنحو لاعب من كل 100.

games = المباريات
best-score = الأفضل
average = المتوسط
recent-scores = آخر النتائج
recent-scores-spoken = آخر النتائج، من الأقدم إلى الأحدث: { $scores }
# "ألف" is too wide for a bar of the chart.
thousands = { $thousands }K
days-in-a-row = أيام على التوالي
longest-streak = أكثر أيام على التوالي
against = ضد
won = فوز
lost = خسارة
tied = تعادل
friends = الأصدقاء

erase = مسح إحصاءاتي
erase-about = ستُمسح إحصاءاتك وعدد أيام لعبك على التوالي وقائمة منافسيك واسمك وإعداداتك، وتُزال مجموعاتك من هذا المتصفح. لا يمكن التراجع عن ذلك. وتبقى مبارياتك المحفوظة.
erase-yes = نعم، أريد مسحها
erased = مُسحت إحصاءاتك وإعداداتك.

personal-link = رابطك الشخصي
personal-link-about = تُحسب مبارياتك في هذا المتصفح فقط. يُرجى إرسال هذا الرابط إلى نفسك: فهو نسختك الاحتياطية، ويضيفها إلى هواتفك ومتصفحاتك الأخرى، حتى أربعة إجمالًا.
send-to-myself = إرساله إلى نفسي
message-personal = رابطي الشخصي في dicelink. أفتحه على هاتفي أو متصفحي الآخر لإضافة مبارياتي هناك:
milestone = <b>{ PLURAL($days) ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
} على التوالي!</b> رابطك الشخصي يحفظها لك إن ضاع هذا الهاتف.
personal-question = هل نضيف هذه المباريات إلى هذا المتصفح؟
personal-owner = هذا رابط شخصي باسم { $name }.
personal-other-owner = هذا رابط شخصي باسم <b>{ $name }</b>، واسمك في اللعب هنا { $own }. يُرجى عدم إضافته إلا إن كان الاسمان لك.
adds-games = { PLURAL($more) ->
    [zero] { $more } مباراة أخرى
    [one] مباراة واحدة أخرى
    [two] مباراتان أخريان
    [few] { $more } مباريات أخرى
    [many] { $more } مباراة أخرى
   *[other] { $more } مباراة أخرى
}، والمجموع { $all }
adds-rivals = { PLURAL($count) ->
    [zero] { $count } منافس آخر
    [one] منافس واحد آخر
    [two] منافسان آخران
    [few] { $count } منافسين آخرين
    [many] { $count } منافسًا آخر
   *[other] { $count } منافس آخر
}
adds-groups = اسمك في { PLURAL($count) ->
    [zero] { $count } مجموعة
    [one] مجموعة واحدة
    [two] مجموعتين
    [few] { $count } مجموعات
    [many] { $count } مجموعة
   *[other] { $count } مجموعة
}
adds-nothing = كل مباريات الرابط موجودة في هذا المتصفح من قبل.
personal-takes-nothing = لن يُستبدل شيء هنا، ولن تُحسب أي مباراة مرتين.
personal-yes = نعم، أريد إضافتها
personal-no = لا، إلى الصفحة الرئيسية
personal-added = تمت الإضافة. لتصل هذه المباريات إلى متصفحك الآخر أيضًا، يكفي فتح الرابط الشخصي لهذا المتصفح هناك.
personal-not-kept = هذا المتصفح يحظر ملفات تعريف الارتباط، فلا يمكنه حفظ الإحصاءات. وهي ما زالت في الرابط.
