### What sets of cards and decks have in common. "It" is the set or the deck; $kind says which.

## Naming, copying and removing

document-name = Name
document-name-of =
    { $kind ->
        [set] Name of the set
       *[deck] Name of the deck
    }
document-share = Share
# Make a second set or deck like this one.
document-copy = Copy
document-remove = Remove
document-removed = It is removed: restore it
document-not-own =
    { $kind ->
        [set] <b>{ $name }</b> is someone else’s set.
       *[deck] <b>{ $name }</b> is someone else’s deck.
    }
document-copy-as-own = Make a copy of my own

## Saving

document-saving = Saving…
document-saved = Saved
document-saved-as = Saved as “{ $name }”
document-unsaved-kept = Not saved yet, but kept in this browser.
document-unsaved = Not saved. Keep this page open.

## Sharing

document-share-title =
    { $kind ->
        [set] Share this set
       *[deck] Share this deck
    }
document-share-warning =
    { $kind ->
        [set] Anyone with this link can see this set, with its unfinished cards, versions and later changes, and make a copy. Only you can change it.
       *[deck] Anyone with this link can see this deck, its versions and the finished cards of its sets, and make a copy. Only you can change it.
    }
document-link = Link
document-link-dead = The link does not work until you restore it.
document-link-replace = Replace the link
document-link-replace-warning = If you replace the link, the present one stops working for everyone who has it.
document-link-replaced = This is the new link. The old one no longer works.
document-withdrawn-title = New link for { $name }
document-withdrawn = <b>{ $name } has a new link.</b> Anyone who watched a table or a club that used this set could see its old link, so that link no longer works. Give the new one to those who should have it.
document-withdrawn-link = New link
document-withdrawn-dismiss = I have read this

## Versions

document-versions = Versions
document-version = <b>Version { $number }</b>
document-version-latest = <b>Version { $number }</b>, the latest
document-version-note = A note for this version
document-version-keep = Keep this version
document-earlier-versions = List earlier versions

## The buttons beside a version. Each .spoken is for a screen reader, and should contain the label.

document-changes = Changes since
    .spoken = Changes since version { $number }
# A deck's list of cards.
document-list = Its list
    .spoken = Its list in version { $number }
document-restore = Restore
    .spoken = Restore version { $number }
document-delete = Delete
    .spoken = Delete version { $number }

## How a version came to be

document-note-edited = Edited
document-note-started = Started
document-note-copied = Copied
document-note-printed = Printed
document-note-moved = Moved from this browser
document-note-opened = From a saved file
document-note-restored = Version { $number } again
document-note-uploaded = Uploaded { $file }

## Deleting versions. Here "it" is the version.

document-delete-title = Delete version { $number } for good
document-delete-warning = It goes, with its note and any picture that no other version shows. That can’t be undone.
document-delete-earlier = Delete every earlier version too
document-delete-one = Delete it
document-delete-many = Delete them
