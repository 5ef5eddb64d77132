"""What deeds would bring the seat that looks, as the table stands. A rival's loss is a gain."""

from collections.abc import Collection

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.ratings import has_labels

from . import payments, prizes, worth
from .appraisal import appraise
from .prizes import weight

# The Mission stays on the table, and may be tried again.
_SETBACK = 0.8
_A_CREW = 2.0
_COAL_IN_A_CARD = 1.3


def value(look: Look, deeds: tuple[fx.AnyDeed, ...], subject: int) -> float:
    """Deeds that name nobody fall on `subject`."""
    match deeds:
        case fx.Ready(count="all"), fx.ExtraPhase(phase="mission_attempt"):
            return _another_attempt(look, look.ratings(look.seat).crew)
    total = 0.0
    for deed in deeds:
        if deed.who in (None, "them", "you", "attempter"):
            seat = {"you": look.seat, "attempter": look.attempter}.get(deed.who or "", subject)
            gain = on_seat(look, deed, seat)
        elif deed.who in ("rivals", "everyone"):
            seats = [*look.rivals, *[look.seat] * (deed.who == "everyone")]
            gain = sum(on_seat(look, deed, seat) for seat in seats)
        elif deed.who in ("rival", "player"):
            seats = [*look.rivals, *[look.seat] * (deed.who == "player")]
            gain = max(on_seat(look, deed, seat) for seat in seats)
        else:
            gain = worth.net((deed,))
        total += gain * (0.5 if deed.provided else 1.0)
    return total


def on_seat(look: Look, deed: fx.AnyDeed, seat: int) -> float:
    """Where the table makes no difference to a deed, it has its usual worth."""
    if gained := fx.points_gained(deed):
        return weight(look, seat) * prizes.points(look, seat, gained)
    match deed:
        case fx.Combat():
            odds = look.odds(seat, deed.roll, deed.number, _exposed(look, seat))
            won = value(look, deed.success, seat) + _for_winning(look, seat, deed.roll)
            return odds * won + (1 - odds) * value(look, deed.failure, seat)
        case fx.Duel():
            return max(_duel(look, deed, s) for s in (look.rivals if seat == look.seat else [seat]))
        case fx.Toll():
            return _toll(look, deed, seat)
        case fx.FailMission():
            return _failing(look)
        case fx.Discard() | fx.Recall() | fx.Steal():
            return _loss(look, deed, seat)
        case fx.DiscardCards(cards=Cards(kind="crew", whose="attempter", where="table" | "party")):
            picked = weight(look, look.attempter) * worth.to_subject(fx.Discard("crew")) * 1.4
            return (picked + _failing(look)) * bool(look.seats[look.attempter].crew)
        case fx.DiscardCards(cards=Cards(kind="crew", whose="rivals", where="table") as cards):
            return max([_removing(look, each, cards) for each in look.rivals])
        case fx.Ability(costs=(), optional=False):
            return value(look, deed.deeds, seat)
    own = _to_itself(look, deed) if seat == look.seat else None
    return weight(look, seat) * worth.to_subject(deed) if own is None else own


def _to_itself(look: Look, deed: fx.AnyDeed) -> float | None:
    mine = appraise(look, look.seat)
    match deed:
        case fx.Pay():
            return mine.synergy.reward("paid_coal") - payments.cheapest(look, deed.coal).cost
        case fx.DiscardCards(cards=Cards(where="hand", whose="own", count=int(count))):
            return -sum(sorted(map(mine.holding, look.hand))[:count])
        case fx.PlayCards(cards=Cards(where="discard", kind=kind)):
            lying = {card for card in look.discards("manifest") if look.box.is_a(card, kind)}
            return max(map(mine.playing, lying - look.box.emperors), default=0.0)
        case fx.NameKeyword() if deed.until != "game":
            return max(prizes.last_keywords(look).values(), default=0.0) * _may_attempt(look)
        case fx.ExtraPhase(phase="mission_attempt"):
            return _another_attempt(look, look.ready(look.seat))
        case fx.ExtraDrop():
            return 0.3 * sum(card not in look.box.interrupts for card in look.hand[:4])
    return None


def _another_attempt(look: Look, party: Collection[int]) -> float:
    """Before the turn's own attempt is over, there is no telling what a second would bring."""
    in_time = look.attempter == look.seat and not look.attempt
    has_had_one = look.phase in ("pirate_trading", "second_drop") or look.cue is not None
    return prizes.best_attempt(look, party) if in_time and has_had_one else 0.0


def _may_attempt(look: Look) -> bool:
    in_time = look.phase not in ("pirate_trading", "second_drop")
    return look.attempter == look.seat and in_time and not look.attempt


def _exposed(look: Look, seat: int) -> Collection[int]:
    attempt = look.attempt
    return attempt.party if attempt and seat == look.attempter else look.ratings(seat).crew


def _for_winning(look: Look, seat: int, roll: fx.RollKind) -> float:
    trigger: fx.Trigger = "ship_won" if roll == "ship" else "personal_won"
    return weight(look, seat) * appraise(look, seat).synergy.reward("combat_won", trigger)


def _duel(look: Look, duel: fx.Duel, rival: int) -> float:
    def ending(winner: int, loser: int) -> float:
        thefts = [each for each in duel.loser if isinstance(each, fx.Steal)]
        others = tuple(each for each in duel.loser if each not in thefts)
        taken = sum(_theft(look, each, loser, winner) for each in thefts)
        won = value(look, duel.winner, winner) + _for_winning(look, winner, duel.roll)
        return won + taken + value(look, others, loser)

    wins, loses = look.duel_odds(duel.roll, rival, _exposed(look, rival))
    return wins * ending(look.seat, rival) + loses * ending(rival, look.seat)


def _removing(look: Look, seat: int, wanted: Cards) -> float:
    """The gain from discarding the best of a rival's Crew that fit."""
    theirs, mine = appraise(look, seat), appraise(look, look.seat)
    throne = max([mine.playing(card) for card in look.hand if card in look.box.emperors], default=0)
    gains = [
        weight(look, seat) * (theirs.replacing(member.serial, 0) - _A_CREW)
        + 0.5 * throne * (member.card in look.box.emperors)
        for member in look.seats[seat].crew
        if has_labels(wanted, theirs.ratings.crew[member.serial].labels)
    ]
    return max(gains, default=0.0)


def _toll(look: Look, toll: fx.Toll, seat: int) -> float:
    refused = value(look, toll.otherwise, seat)
    if seat == look.seat:
        return max(refused, -payments.cheapest(look, toll.coal).cost)
    cards = look.seats[seat]
    shown = (*cards.ship_tech, *(tech for member in cards.crew for tech in member.tech))
    means = sum(look.box.tech[tech].coal for tech in shown)
    means_in_hand = _COAL_IN_A_CARD * look.holds(seat, "manifest")
    able = 1.0 if means >= toll.coal else min((means + means_in_hand) / toll.coal, 1.0) * 0.7
    paid = weight(look, seat) * -0.55 * toll.coal
    return able * min(paid, refused) + (1 - able) * refused


def _failing(look: Look) -> float:
    attempt = look.attempt
    if not attempt or attempt.doomed or look.would_lack(attempt):
        return 0.0
    seat, stakes = look.attempter, look.stakes
    odds = 1.0 if stakes is None or stakes.odds is None else stakes.odds
    wins = bool(stakes and stakes.wins)
    lost = prizes.prize(look, seat, attempt.mission) * odds * _SETBACK
    # A rival's win is the end, however little that rival seemed to matter.
    matters = -1.0 if wins and seat != look.seat else weight(look, seat)
    return -matters * lost - attempt.share * (attempt.helper == look.seat)


def _loss(look: Look, deed: fx.Discard | fx.Recall | fx.Steal, seat: int) -> float:
    what, cards = getattr(deed, "what", "crew"), look.seats[seat]
    has = {
        "hand": look.holds(seat, "manifest") + look.holds(seat, "catalyst"),
        "crew": len(cards.crew),
        "ship_tech": len(cards.ship_tech),
        "personal_tech": sum(len(member.tech) for member in cards.crew),
    }.get(what, 1)
    if isinstance(deed, fx.Steal):
        gain = _theft(look, deed, seat, look.seat) * bool(has)
    else:
        count = getattr(deed, "count", 1)
        gain = weight(look, seat) * worth.to_subject(deed) * min(has, count) / count
    return gain + (_failing(look) if what == "crew" and _needs_everyone(look, seat) else 0.0)


def _theft(look: Look, theft: fx.Steal, loser: int, taker: int) -> float:
    if loser == taker:  # Then it is a rival's card that is being weighed.
        return worth.to_subject(theft) * weight(look, loser)
    if theft.what == "hand" and not look.holds(loser, "manifest") + look.holds(loser, "catalyst"):
        return 0.0
    return worth.to_subject(theft) * (weight(look, loser) - 0.8 * weight(look, taker))


def _needs_everyone(look: Look, seat: int) -> bool:
    """Whether the loss of any one of the Attempter's own Crew would end the attempt."""
    attempt = look.attempt
    if not attempt or seat != look.attempter:
        return False
    own = [serial for serial in attempt.party if serial in look.ratings(seat).crew]
    parties = (tuple(each for each in attempt.party if each != serial) for serial in own)
    return all(not party or look.would_lack(replace(attempt, party=party)) for party in parties)
