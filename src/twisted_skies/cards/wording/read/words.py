"""From typed text to the words that the grammar knows. Only fillers are dropped."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from twisted_skies.cards.model import EMPEROR
from twisted_skies.cards.wording.terms import EMPEROR_TEXT, WILL_TEXT

from .clause import Unclear

LONGEST_SENTENCE = 70
_MOST_TRIES = 16

_NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_FILLERS = {"the", "also", "must", "currently", "simply", "just"}
_TITLES = r"(?i)\b(dr|mr|mrs|ms|st|sgt|capt|lt|prof|col|no|h\.m\.a|h\.m\.s)\.(?= )"
_WILL = WILL_TEXT.replace(".", "")
"""Its sentences mean something only together, so they are made one."""
# Each stands for the same thing as the term that replaces it. They apply in this order.
_SYNONYMS = [
    (re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"), term)
    for pattern, term in {
        "an|a single": "a",
        "his or her|his / her|his": "their",
        "he or she": "they",
        "he|she|him": "it",
        "her(?= (?:next |personal |combat |tech |own |roll))": "its",
        "their(?= bearer)": "its",
        "can not|can't|may not": "cannot",
        "don't|doesn't|does not": "do not",
        "has": "have",
        "does": "do",
        "are": "is",
        "whenever|each time|every time|(?<!at )any time": "when",
        "every": "each",
        "opponents|opposing players|other players": "rivals",
        "opponent|opposing player|(?:enemy|rival) player": "rival",
        "another (?:player|rival)": "a rival",
        "other (?:player|rival)": "rival",
        "opposing(?! number)|enemy": "rival",
        "neighbor": "neighbour",
        "neighbors": "neighbours",
        "(?:mission )?attempter|(?:attempting|active|current) player": "attempter",
        "player (?:attempting a mission|whose turn it is)": "attempter",
        "mission attempts?": "attempt",
        "aides?": "aid",
        "crew (?:cards?|members?)|crewmembers?|crewm[ae]n": "crew",
        "personal tech(?: cards?)?": "personal_tech",
        "ship tech(?: cards?)?": "ship_tech",
        "tech cards?|pieces? of tech": "tech",
        "mission cards?": "mission",
        "interrupt cards?": "interrupt",
        "ship card": "ship",
        "coal credits?|credits?": "coal",
        "victory points?|vps|points?(?! of)": "vp",
        "(?:\\d sided|six sided) (?:die|dice)|1 ?d6|d6|dice": "die",
        "combat rolls?": "roll",
        "re rolls?": "reroll",
        "additional": "extra",
        "may(?= make a extra drop)": "",  # Any Drop can be declined.
        "destroys?|sacrifices?|scraps?": "discard",
        "destroyed|sacrificed|scrapped": "discarded",
        "readies|refresh(?:es)?|unexhausts?|untaps?": "ready",
        "afterwards": "afterward",
        "cash(?:es)? (?:in|out)": "cash out",
        "onto": "on",
        "in to": "into",
        "immediately(?= (?!or |and |when |then )\\w)(?<!play immediately)(?<!card immediately)": "",
        "defense": "defence",
        "offense": "offence",
    }.items()
]
_OTHER_WORDS = _FILLERS | {
    form
    for synonym, _ in _SYNONYMS
    for word in re.findall("[a-z]+", synonym.pattern)
    for form in (word, word.removesuffix("s"))
}
"""Those that the game knows, though the grammar never sees them."""
_SELDOM_LABELS = ("ship", "personal", "cards", "interrupt", "random")
# The places where nothing but a keyword or a faction can stand.
_PLACES_OF_A_LABEL = [
    re.compile(place.format(r"([^\s.,:;!\[\]]+(?: [^\s.,:;!\[\]]+){0,4}?)"), re.IGNORECASE)
    for place in (
        r"\bthe keyword {}(?= (?:until|for|and)\b| ?[.,;!\]]|$)",
        r"\byour {} (?:crew (?:get|gain)|missions are)",
        r"\byou have \w+(?: or more)? {} crew\b",
        r"\bneeds an? {} (?:crew|tech)\b",
        r"\bdeck for an? {}(?: card)?(?= and\b| ?[.,;!\]]|$)",
        r"\btakes? an? {}(?: card)? from the discard pile",
    )
]


class Sentence(NamedTuple):
    """In `words`, @n stands for the nth of `labels`, and #n for the nth of `blocks`."""

    text: str
    words: str
    labels: tuple[str, ...]
    blocks: tuple[str, ...]


def sentences(text: str) -> list[str]:
    """A full stop or a semicolon ends one, except after a title or inside square brackets."""
    text = re.sub(re.escape(WILL_TEXT[:-1]), _WILL, text, flags=re.IGNORECASE)
    text = re.sub(_TITLES, lambda title: title[0].replace(".", ""), text)
    text = re.sub(r"[#@%]", "?", text)
    text = re.sub(r"\s*[•·]\s*|(?<=[:.;]) [-*] ", ". • ", text).replace(":. ", ": . ")
    found, depth = [""], 0
    for character in text:
        depth += (character in "[(") - (character in "])")
        if character in ".;!" and depth <= 0:
            found.append("")
        else:
            found[-1] += character
    return [each.strip() for each in found if each.strip()]


def own_names(name: str, vocabulary: Collection[str], labels: Iterable[str]) -> list[str]:
    """Each run of a card's name that is not made of game terms alone, the longest first."""
    parts = _plain(re.sub(_TITLES, lambda title: title[0].replace(".", ""), name)).split()[:8]
    terms = _words_of(tuple(labels))
    runs = [
        parts[start:end] for start in range(len(parts)) for end in range(start + 1, len(parts) + 1)
    ]

    def is_a_term(word: str) -> bool:
        return (
            word in terms
            or word in _FILLERS
            or word in _NUMBERS
            or word.isdigit()
            or bool(_stem(word, vocabulary))
        )

    named = (run for run in runs if not all(map(is_a_term, run)) and not run[0].startswith("'"))
    kept = (
        run for run in named if run == parts or not (is_a_term(run[-1]) and run[-1] != parts[-1])
    )
    return sorted({" ".join(run) for run in kept}, key=len, reverse=True)


@lru_cache(maxsize=64)
def _words_of(labels: tuple[str, ...]) -> set[str]:
    return {word for label in labels for word in _plain(label).split()}


def may_be_in(text: str, name: str) -> bool:
    """False only if no sentence of the text can hold this one of `own_names`."""
    letters = f"{text.casefold().replace('.', '')} to or more"  # As `_plain` puts "1-2" and "3+".
    return all(word in letters for word in re.findall(r"[^\W\d]+", name))


def new_labels(text: str, vocabulary: Collection[str], labels: Iterable[str]) -> list[str]:
    """The keywords and factions that only this text names. None of their words is a game term."""
    known = _spellings(tuple(labels))
    found = (each for place in _PLACES_OF_A_LABEL for each in place.findall(text))
    return [
        each
        for each in found
        if _plain(each) not in known
        and _with_terms(_plain(each))
        and not any(_as_known(word, vocabulary) for word in _with_terms(_plain(each)).split())
    ]


@lru_cache(maxsize=4096)
def _with_terms(line: str) -> str:
    for synonym, term in _SYNONYMS:
        line = " ".join(synonym.sub(term, line).split())
    return line


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    text = re.sub("[−–—‑]", "-", text.casefold())
    text = re.sub(r"(\d) ?- ?(\d)", r"\1 to \2", text)
    text = re.sub(r"(\d)\+", r"\1 or more", text)
    text = re.sub(
        r"([+-]) (?=\d)", r"\1", re.sub(r"(?<=\w) -+ (?=\D)|(?<=\w)--(?=\w)", " : ", text)
    )
    text = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])|(?<=\d)-(?=[^\W\d])", " ", text)
    text = re.sub(r"(?<=s)'(?!\w)|'s\b", " 's", text)
    return " ".join(re.sub(r"([:/])", r" \1 ", re.sub(r'[,"()]', " ", text)).split())


def _stem(word: str, vocabulary: Collection[str]) -> str | None:
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    return next((form for form in forms if form in vocabulary), None)


def _swap(text: str, phrase: str, token: str) -> str:
    return re.sub(rf"(?<!\S){re.escape(phrase)}(?!\S)", token, text) if phrase in text else text


def read_words(
    text: str, vocabulary: Collection[str], names: Iterable[str], labels: Iterable[str]
) -> Iterator[Sentence]:
    """The ways to split a sentence into names, labels and other words, the likeliest first.

    A name or a label may also be a word of the game, as in "your first Pirate trade" in a set with
    Pirates. So the sentence comes again with one of those taken the other way, then two, and so on.
    """
    marked = _marked(text, names, labels)
    doubtful = [
        at
        for at, part in enumerate(marked.parts)
        if part.label is not None
        and all(each in _OTHER_WORDS or _as_known(each, vocabulary) for each in part.words.split())
    ]
    as_words = {at for at in doubtful if marked.parts[at].words in _SELDOM_LABELS}
    others = (each for n in range(len(doubtful) + 1) for each in combinations(doubtful, n))
    return (marked.sentence(as_words ^ {*each}) for each in islice(others, _MOST_TRIES))


def in_vocabulary(sentence: Sentence, vocabulary: Collection[str]) -> Sentence:
    """With each word as the grammar has it. Raises `Unclear` for one that it lacks."""
    words = [_known(word, vocabulary) for word in sentence.words.split()]
    if len(words) > LONGEST_SENTENCE:
        raise Unclear(f"a sentence can have at most {LONGEST_SENTENCE} words")
    return sentence._replace(words=" ".join(words))


def unknown_words(
    text: str, vocabulary: Collection[str], names: Iterable[str], labels: Iterable[str]
) -> list[str]:
    words = _marked(re.sub(r"[\[\].;!]", " ", text), names, labels).sentence().words.split()
    return [word for word in words if _as_known(word, vocabulary) is None]


class _Part(NamedTuple):
    """`label` is the one that these words spell, or "" if they are the card's own name."""

    words: str
    label: str | None = None


class _Marked(NamedTuple):
    text: str
    parts: list[_Part]
    blocks: tuple[str, ...]

    def sentence(self, as_words: Collection[int] = ()) -> Sentence:
        words, used = [], list[str]()
        for at, part in enumerate(self.parts):
            if part.label is None or at in as_words:
                words += [word for word in part.words.split() if word not in _FILLERS]
            elif part.label:
                words.append(f"@{len(used)}")
                used.append(part.label)
            elif words[-1:] != ["THIS"]:  # A name may have its middle left out.
                words.append("THIS")
        return Sentence(self.text, _with_terms(" ".join(words)), tuple(used), self.blocks)


def _marked(text: str, names: Iterable[str], labels: Iterable[str]) -> _Marked:
    blocks, line = list[str](), text
    while found := _first_block(line):
        blocks.append(line[found[0] + 1 : found[1]])
        line = f"{line[: found[0]]} #{len(blocks) - 1} {line[found[1] + 1 :]}"
    line = _plain(line.replace("•", " % "))
    line = _swap(_swap(line, _plain(EMPEROR_TEXT[:-1]), "EMPEROR_TEXT"), _plain(_WILL), "WILL")
    phrases: dict[str, str] = {**dict.fromkeys(names, ""), **_spellings(tuple(labels))}
    parts = [_Part(line)]
    for phrase in sorted(filter(line.__contains__, phrases), key=len, reverse=True):
        parts = [each for part in parts for each in _split(part, _Part(phrase, phrases[phrase]))]
    return _Marked(text, parts, tuple(blocks))


def _split(part: _Part, around: _Part) -> list[_Part]:
    if part.label is not None or not around.words:
        return [part]
    pieces = re.split(rf"(?<!\S)({re.escape(around.words)})(?!\S)", part.words)
    return [around if at % 2 else _Part(piece) for at, piece in enumerate(pieces)]


@lru_cache(maxsize=64)
def _spellings(labels: tuple[str, ...]) -> dict[str, str]:
    spellings = {_plain(label): label for label in labels} | {"emperor": EMPEROR}
    return {_plural(spelt): label for spelt, label in spellings.items()} | spellings


def _plural(label: str) -> str:
    if label.endswith("man"):
        return label[:-3] + "men"
    return re.sub("(?<=[^aeiou])y$", "ie", label) + ("es" if label.endswith("s") else "s")


def _first_block(text: str) -> tuple[int, int] | None:
    start, depth = text.find("["), 0
    for at in range(start, len(text)) if start >= 0 else ():
        depth += (text[at] == "[") - (text[at] == "]")
        if not depth:
            return start, at
    return None


def _as_known(word: str, vocabulary: Collection[str]) -> str | None:
    if word in _NUMBERS:
        return str(_NUMBERS.index(word))
    if re.fullmatch(r"[+\-@#]?[0-9]{1,4}|[:%]|THIS|WILL|EMPEROR_TEXT", word):
        return word
    return _stem(word, vocabulary)


def _known(word: str, vocabulary: Collection[str]) -> str:
    if known := _as_known(word, vocabulary):
        return known
    close = get_close_matches(word[:30], vocabulary, n=1, cutoff=0.88)
    advice = f" (did you mean {close[0]}?)" if close else ""
    raise Unclear(f"the game does not know the word '{word[:30]}'{advice}")
