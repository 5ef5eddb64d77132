### The page that shows every card.

gallery-title = The cards
gallery-output =
    { EDITION() ->
        [web] Save these cards as a file
       *[server] Print these cards, or save them as a file
    }
gallery-search = Search
    .placeholder = A name, a keyword, an effect
gallery-type = Type
gallery-all-types = All
gallery-found =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
gallery-found-too-many = { $count } cards; search to see beyond the first { $shown }
# How many copies of one card there are.
gallery-copies = { $count } in the set.
