### Making files of a set's cards.

output-which = Cards to print
output-which-all = All of them
output-which-chosen = Those that I tick
output-which-changed = Those that have changed
# Above a choice of versions.
output-since = Since
output-version = Version { $number }: { $note }
output-find = Find a card
output-ticks = Cards to tick
output-none-ticked = Tick at least one card.
output-busy = Making it. A whole set can take half a minute.

## At home

output-home = To print at home
output-paper = Paper
output-paper-a4 = A4
# The American size of paper.
output-paper-letter = Letter
output-backs = With backs
output-save-ink = Save ink
output-make-pdf = Make the PDF

## At a print shop. Bleed is the margin that is cut off.

output-shop = For a print shop
output-bleed = Bleed
output-bleed-mm = { $mm } mm bleed
output-bleed-eighth = ⅛ inch bleed
output-resolution = Resolution
output-dpi = { $dpi } dpi
output-make-images = Make the images

## Other files

output-tabletop = For Tabletop Simulator
output-tabletop-address = Where you will put its pictures online, if anywhere
# "Saved object" is Tabletop Simulator's own term.
output-make-tabletop = Make the saved object
output-file =
    { EDITION() ->
        [web] As a file to keep, or to open somewhere else
       *[server] As a file to keep, or to open on another server
    }
output-zip = ZIP, with pictures
