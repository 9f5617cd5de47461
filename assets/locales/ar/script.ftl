connection-lost = انقطع الاتصال. مباراتك بأمان، ويمكنك إعادة المحاولة.
copy = نسخ
copied = تم النسخ
selected = تم التحديد
