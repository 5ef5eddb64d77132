### Around the manual, which is itself in English.

manual-title = Manual
manual-first-page = First page
