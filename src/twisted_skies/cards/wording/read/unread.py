"""Where in a card's text the words are that the game can't read."""

import re
from collections.abc import Collection

from . import parser, words
from .card import read_text

Span = tuple[int, int]


def unread(text: str, kind: str, name: str, labels: Collection[str]) -> list[Span]:
    """Each unknown word; or if there is none, the first sentence that can't be followed."""

    def is_read(part: str) -> bool:
        return not read_text(part, kind, name, labels)[2]

    if is_read(text):
        return []
    text = re.split(r"(?i)(?:^|(?<=\. ))manual:", text, maxsplit=1)[0]
    labels = [*labels, *words.new_labels(text, parser.vocabulary(), labels)]
    names = words.own_names(name, parser.vocabulary(), labels)
    unknown = {
        word
        for sentence in words.sentences(text)
        for word in words.unknown_words(sentence, parser.vocabulary(), names, labels)
    }
    spans = {
        found.span()
        for word in unknown
        for found in re.finditer(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", text)
    }
    if spans:
        return sorted(spans)
    ends = [0, *_ends_of_sentences(text), len(text)]
    start = max(
        end for end in ends if end == 0 or (end < len(text.rstrip()) and is_read(text[:end]))
    )
    end = min((each for each in ends if each > start), default=start)
    return [(end - len(text[start:end].lstrip()), end)]


def _ends_of_sentences(text: str) -> list[int]:
    stops = (found.end() for found in re.finditer(r"[.;!]", text))
    return [at for at in stops if words.sentences(f"{text[:at]} next")[-1] == "next"]
