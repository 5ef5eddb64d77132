"""The card designer's tools: sets and decks that are kept, the editor's help, and trying a card."""
