"""Web Push: telling a device whose pages are closed that a table wants it."""
