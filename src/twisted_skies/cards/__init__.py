"""Card types, the effect vocabulary, its sentences, and set files."""
