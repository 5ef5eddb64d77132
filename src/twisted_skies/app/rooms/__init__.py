"""Tables in memory, and the screens that are open on them."""
