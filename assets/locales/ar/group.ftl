groups = المجموعات
group-unnamed = مجموعتك
group-unnamed-about = هؤلاء من رأيت نتائجهم في الألعاب اليومية. يكفي اختيار اسم للمجموعة، وإزالة من ليس منها، ثم إرسال الرابط.

start-group = إنشاء مجموعة
start-group-in-short = الألعاب اليومية مع العائلة أو الأصدقاء، ولكل أسبوع بطل
group-about = يلعب الجميع بالنرد نفسه كل يوم، ويرسل كل واحد رابطًا إلى محادثتكم. ولكل أسبوع بطل.
group-name-field = اسم المجموعة، مثل «العائلة»
group-starts-with = تبدأ المجموعة بك وبهؤلاء اللاعبين، مع نتائجهم: { $names }.
start-group-yes = إنشاء المجموعة
make-group = إنشاء مجموعة من هؤلاء اللاعبين
make-group-about = سيكون لكم ترتيب واحد للأسبوع، وبطل كل يوم أحد.
groups-not-held = أنت في { PLURAL($count) ->
    [zero] { $count } مجموعة أخرى
    [one] مجموعة واحدة أخرى
    [two] مجموعتين أخريين
    [few] { $count } مجموعات أخرى
    [many] { $count } مجموعة أخرى
   *[other] { $count } مجموعة أخرى
}. لإعادة مجموعة إلى هنا، يكفي فتح أحدث رابط لها في محادثتك.

group-invites = دعوة لك من { $name } إلى «{ $group }»
group-join = الانضمام إلى «{ $group }»
group-removed = لم يعد اسمك في «{ $group }»
group-in-short = يلعب الجميع بالنرد نفسه كل يوم، نحو خمس دقائق. ولكل أسبوع بطل.
which-is-you = أي هذه الأسماء اسمك؟
new-member-name = أول مرة لك هنا؟ يُرجى كتابة اسمك
join-group = انضمام
namesake-question = هل أنت { $name }؟
namesake-about = في «{ $group }» شخص بهذا الاسم. ولا بد لكل شخص من اسم مختلف.
namesake-yes = نعم، أنا
namesake-no = لا، سأختار اسمًا آخر

group-today = اليوم، { $date }
group-alone = لا أحد غيرك هنا بعد. يُرجى إرسال الرابط إلى محادثتك.
nobody-has-played = لم يلعب أحد اليوم بعد.
everyone-has-played = لعب الجميع اليوم.
yet-to-play = من لم يلعب بعد: { $names }.
played-today = من لعب اليوم: { $names }.
count-played-today = لعب اليوم { $count } من أصل { $members }.
play-as = بدء مباراة { $name }

send-to-group = إرسال إلى «{ $group }»
invite-to-group = دعوة أشخاص إلى «{ $group }»
sent-to-group = أُرسلت.
not-sent-to-group = لم تُرسل بعد.
group-place-today = أنت اليوم في <b>{ $place } من { $count }</b>.
see-group = عرض النتائج في «{ $group }».
score-not-in-group = هذه النتيجة لا تُحسب في المجموعة.
group-changed = تم. يُرجى إرسال الرابط ليصل هذا التغيير إلى الجميع.

champions = الأبطال
weeks-won = أسابيع الفوز
group-best = أفضل نتيجة على الإطلاق: <b>{ $score }</b> ({ $name }، { $date }).

group-next = التالي
add-guest = إضافة شخص يلعب على هذا الهاتف
guest-about = يلعب الضيف، كطفل مثلًا، كل لعبة يومية على هذا الهاتف. له مكانه في المجموعة، ولا تُحسب مبارياته في إحصاءاتك.
guest-name = اسم الضيف
add-guest-yes = إضافة
guest-question = هل سيكون لعب { $name } على هذا الهاتف؟
guest-yes = نعم، على هذا الهاتف
wrong-name = أخطأت في اختيار اسمي
wrong-name-about = ستنتقل النتائج التي سجّلتها على هذا الهاتف إلى الاسم الذي يقع عليه اختيارك الآن.
rename-member = تغيير اسم لاعب
rename-group = تغيير اسم المجموعة
new-name = الاسم الجديد
strike-score = شطب نتيجة
which-score = النتيجة
strike-question = هل نشطب هذه النتيجة؟
strike-about = لن تُحسب بعد الآن عند أحد في المجموعة، ولا يمكن استعادتها.
strike-yes = نعم، أريد شطبها
remove-question = هل نزيل { $name } من المجموعة؟
remove-member-about = تُزال أيضًا نتائج هذا اللاعب في هذا الأسبوع والأسبوع الماضي، على كل هاتف يفتح رابطك التالي. ويمكنه الانضمام من جديد.
leave-group = إزالة هذه المجموعة من هاتفي
leave-question = هل نزيل «{ $group }» من هذا الهاتف؟
leave-about = يبقى اسمك ونتائجك عند الآخرين. وللعودة، يكفي فتح رابط المجموعة ولمس اسمك.
leave-yes = نعم، أريد إزالتها

problem-member-name = هذا الاسم أطول مما تسمح به المجموعة. يجب ألا يزيد على { PLURAL($letters) ->
    [zero] { $letters } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $letters } أحرف
    [many] { $letters } حرفًا
   *[other] { $letters } حرف
}، وأقل من ذلك مع التشكيل والرموز التعبيرية وبعض الأبجديات.
problem-no-name = يُرجى كتابة اسم أولًا.
problem-no-group-name = يُرجى تسمية المجموعة أولًا.
problem-not-in-group = يُرجى لمس اسمك أولًا، أو الانضمام باسم جديد.
problem-group-full = هذه المجموعة ممتلئة، فهي تتّسع { PLURAL($most) ->
    [zero] لـ{ $most } لاعب
    [one] للاعب واحد
    [two] للاعبَين اثنين
    [few] لـ{ $most } لاعبين
    [many] لـ{ $most } لاعبًا
   *[other] لـ{ $most } لاعب
}. يمكنك لمس اسمك إن كان موجودًا، أو طلب إزالة لاعب من أحد أفرادها.
problem-name-taken = هذا الاسم لشخص في المجموعة، أو كان له من قبل. يُرجى اختيار اسم آخر.
problem-no-such-member = هذا اللاعب ليس في المجموعة، فلم يتغيّر شيء.
