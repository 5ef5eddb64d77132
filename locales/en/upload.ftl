### Uploading a file of cards. "It" is the file, or the set that it holds.

upload-button = Upload a set
upload-reading = Reading…
upload-title = Upload { $file }
upload-unreadable = { $set }: it can’t be read.
upload-problems =
    { $count ->
        [one] { $set }: { $count } problem. A card that has one is kept, but left out of play.
       *[other] { $set }: { $count } problems. A card that has one is kept, but left out of play.
    }
upload-ready =
    { $count ->
        [one] { $set }: { $count } card, ready to play.
       *[other] { $set }: { $count } cards, ready to play.
    }
upload-open = Open it in the workshop
# $warning is always in English.
upload-warning = Note: <english>{ $warning }</english>.
upload-keep-as = Keep it as
upload-as-new = A new set
upload-as-version = A new version of { $set }
upload-earlier-kept = The earlier version is kept too.
upload-keep = Keep it

## What differs between two versions of a set. $names are the names of cards.

upload-changes = What changed
upload-added = <count>{ $count } added:</count> { $names }
upload-removed = <count>{ $count } removed:</count> { $names }
upload-names-and-more = { $names }, and more
upload-more-changed = And { $count } more changed.
upload-no-changes = No card is different.
