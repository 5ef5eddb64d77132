"""The messages between a page and the server, and the limits on them."""
