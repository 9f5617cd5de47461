this-week = هذا الأسبوع
week-of = هذا الأسبوع: { $game }
week-you-lead = أنت في صدارة الأسبوع
week-leader = { $name } في صدارة الأسبوع
week-shared = الصدارة مشتركة بين { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبَين
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
week-play-today = لعب تحدي اليوم
week-player = اللاعب
week-wins = أيام الفوز
week-day-won = فوز
week-empty = لا نتائج بعد. ما عليك إلا لعب تحدي اليوم وإرساله إلى مجموعتك، ثم فتح ما يصلك من روابط.
week-about = الفوز باليوم للنتيجة الأعلى بين نتيجتين أو أكثر. يعرض هذا المتصفح نتائج الروابط التي فُتحت فيه.
my-week = آخر سبعة أيام لك
my-week-about = إن فاتك يوم فيمكنك لعبه مرة واحدة، لكنه لا يعيد سلسلة انقطعت.
day-not-played = لعب
forget-player = إزالة لاعب
forget-about = يزيل هذا المتصفح نتائج اللاعب، ولا تعود إلا إن فتحت رابطًا يحملها.
forget-name = إزالة { $name }
