"""Abilities put together at random from the vocabulary's parts."""

from typing import get_args

from hypothesis import strategies as st
from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards import selectors as sel
from twisted_skies.cards.selectors import Cards


def one_of(*values):
    return st.sampled_from(values)


def some(strategy, least=1, most=2):
    return st.lists(strategy, min_size=least, max_size=most).map(tuple)


COUNT, CHANGE = st.integers(1, 4), one_of(-2, -1, 1, 3)
DECK, ROLL = one_of("manifest", "catalyst"), one_of("personal", "ship")
KEYWORD = one_of("Captain", "Officer", "Thug")
LABELS = st.lists(KEYWORD, max_size=2, unique=True).map(tuple)
PHASE = one_of(*get_args(sel.Phase))
OTHERS = one_of(*(who for who in get_args(sel.Who) if who not in ("you", "them", "attempter")))

YOUR_CREW = st.builds(
    Cards, kind=st.just("crew"), count=st.just("all"), whose=st.just("yours"), labels=LABELS
)
CONDITIONS = st.one_of(
    st.builds(sel.HasCrew, KEYWORD, COUNT),
    st.builds(sel.SmallHand, COUNT),
    st.builds(sel.ThereAre, YOUR_CREW, st.just(2), st.just(2)),
    one_of(sel.Behind(), sel.Ahead(), sel.Not(sel.Behind()), sel.Is("this", state="ready")),
)
CREW = st.builds(
    Cards,
    kind=st.just("crew"),
    count=COUNT | st.just("all"),
    whose=one_of("own", "rivals", "anyone"),
    labels=LABELS,
    state=one_of(None, "ready", "exhausted"),
    rank=one_of(None, "highest"),
    other=st.booleans(),
    up_to=st.booleans(),
)
TECH = st.builds(
    Cards,
    kind=one_of("tech", "personal_tech", "ship_tech"),
    count=COUNT,
    whose=one_of("own", "rivals", "anyone"),
    at_random=st.booleans(),
)
HELD = st.builds(Cards, kind=one_of("card", "crew"), count=COUNT, where=st.just("hand"))
PASSIVES = st.one_of(
    *(st.builds(kind, CHANGE) for kind in (fx.Berths, fx.ShipSlots, fx.Gunnery, fx.Total)),
    *(st.builds(kind, COUNT, crew=KEYWORD) for kind in (fx.Slots, fx.Prowess, fx.Parry)),
    st.builds(fx.Grant, KEYWORD, crew=KEYWORD, other=st.booleans()),
    st.builds(fx.ShipKeyword, KEYWORD),
)
FOR_ANYONE = st.one_of(
    st.builds(fx.Draw, DECK, COUNT),
    st.builds(fx.Discard, one_of(*get_args(fx.Loss)), COUNT),
    st.builds(fx.Ready, COUNT),
    st.builds(fx.Exhaust, COUNT),
    st.builds(fx.Search, KEYWORD),
    st.builds(fx.Salvage, KEYWORD),
    st.builds(fx.SkipPhase, PHASE, st.booleans()),
    st.builds(fx.DiscardFromDeck, DECK, COUNT),
    st.builds(fx.Pay, COUNT),
    one_of(fx.SkipTurn(), fx.Recall(), fx.LookAtHand(reveal=True)),
)
FOR_YOU = st.one_of(
    *(st.builds(kind, CREW) for kind in (fx.ReadyCards, fx.ExhaustCards, fx.ReturnCards)),
    *(st.builds(kind, CREW | TECH) for kind in (fx.DiscardCards, fx.ShuffleCards)),
    st.builds(fx.PlayCards, HELD),
    st.builds(fx.GiveCards, HELD, to=one_of("left", "right")),
    st.builds(
        fx.LookAtDeck,
        DECK,
        st.integers(2, 4),
        st.integers(0, 1),
        one_of("top", "any_order", "bottom"),
    ),
    st.builds(fx.Modify, some(PASSIVES, most=1), one_of("turn", "attempt", "game")),
    st.builds(fx.NameKeyword, st.just("this"), one_of("turn", "game"), LABELS),
    st.builds(fx.Steal, one_of("hand", "crew"), who=OTHERS),
    one_of(fx.Scout(), fx.Reverse(), fx.Reshuffle("manifest")),
)
SIMPLE = FOR_ANYONE | FOR_YOU | st.builds(replace, FOR_ANYONE, who=OTHERS)
COSTS = some(
    st.builds(fx.Pay, COUNT)
    | st.builds(fx.DiscardCards, HELD)
    | one_of(fx.ExhaustCards("this"), fx.ExhaustCards("ship"), fx.DiscardCards("this"))
)
DEEDS = st.one_of(
    SIMPLE,
    st.builds(replace, SIMPLE, provided=CONDITIONS),
    st.builds(replace, FOR_ANYONE, per=YOUR_CREW),
    st.builds(
        fx.Combat, ROLL, COUNT, some(FOR_ANYONE), some(FOR_ANYONE, 0), who=st.none() | OTHERS
    ),
    st.builds(fx.ChooseOne, some(some(SIMPLE), 2, 3)),
    st.builds(
        lambda low, high: fx.RollDie((fx.Result(1, 2, low), fx.Result(6, 6, high))),
        some(SIMPLE, 0),
        some(SIMPLE),
    ),
)
_TRIGGERS = (
    "turn",
    "turn_end",
    "mission",
    "attempt",
    "gives_aid",
    "any_trade",
    "ship_won",
    "paid_coal",
)
ONCE = one_of("turn", "game")
ABILITIES = st.one_of(
    st.builds(replace, DEEDS, when=one_of("drop", "discarded", "party", "exhausted", *_TRIGGERS)),
    st.builds(
        fx.Ability,
        some(DEEDS),
        when=one_of(*_TRIGGERS),
        once=ONCE,
        by=one_of("you", "rival", "anyone"),
    ),
    st.builds(fx.Ability, some(DEEDS), COSTS, when=one_of(*_TRIGGERS)),
    st.builds(fx.ExtraPhase, PHASE, when=one_of(*_TRIGGERS)),
    st.builds(fx.Ability, some(DEEDS), optional=st.just(True), when=st.just("phase"), phase=PHASE),
    st.builds(
        fx.Ability,
        some(DEEDS),
        COSTS,
        when=st.just("use"),
        once=st.none() | ONCE,
        during=one_of("drop", "rival_attempt", "any_time"),
    ),
    st.builds(
        replace,
        PASSIVES,
        provided=st.none() | st.builds(sel.HasCrew, KEYWORD, COUNT),
        per=st.none() | YOUR_CREW,
    ),
)
