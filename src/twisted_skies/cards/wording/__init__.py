"""Writing a card's effects as sentences, and reading sentences back into effects."""
