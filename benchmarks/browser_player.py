"""A player who makes the `standard` bot's choices with real presses in a browser."""

import copy
import math
import re
import shutil
from collections.abc import Callable, Iterable
from functools import partial
from typing import get_args

from playwright.sync_api import Browser, Locator, Page, Playwright, Position

from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.bots.standard import StandardBot
from twisted_skies.engine.actions import CALL, LISTEN, MAKE_THE_ROLL, OFFER, PASS, Action
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, later_phases
from twisted_skies.engine.model.deals import Offer
from twisted_skies.engine.model.places import Place
from twisted_skies.table.play import bot_offers, market, moves
from twisted_skies.table.table import Table

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
CORNER: Position = {"x": 12, "y": 40}  # Cards in a hand overlap.
_PARTS_OF_A_DROP = ("bearer", "overboard", "make_room")


def launch(playwright: Playwright, *arguments: str, whole: bool = False) -> Browser:
    """The headless shell is quicker than the `whole` browser, but shows no notifications."""
    names = _BROWSERS if whole else ("chromium-headless-shell", *_BROWSERS)
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=["--disable-background-networking", "--no-proxy-server", *arguments],
    )


class BrowserPlayer:
    """Dragging a card is one press. Without it, the card is tapped and then its place."""

    def __init__(self, page: Page, seat: int, *, drags: bool) -> None:
        self.page = page
        self.seat = seat
        self.drags = drags
        self.bot = StandardBot(haggler=Haggler())
        self.purpose = ""
        """What the latest decision was about."""
        self.answers = page.get_by_role("group", name="Your answers")
        self.stage = page.get_by_role("group", name="The stage")

    def decide(self, table: Table) -> Callable[[], None] | None:
        """The presses that the table is waiting for, if it is waiting for any."""
        if market.is_open(table) and bot_offers.due(table) < math.inf:
            return None  # A bot's offer would change the buttons, and not the version.
        offers = table.record.market.offers if market.is_open(table) else []
        own_turn = table.status.attempter == self.seat
        for live in offers:
            if live.offer.terms.to != self.seat:
                return None
            answer = self._move(market.heard(table, live.offer))
            if answer[0].kind == "give" or not (own_turn and self.drags):
                self.purpose = "answers to offers"
                return partial(self._answer_offer, answer)
        if self.seat not in moves.asked(table):
            return None
        game = hosting.as_asked(table.game, self.seat).clone()
        move = self._move(game)
        if move[0] == OFFER and table.status.topic == "open_trading":
            offer = hosting.offer_made(hosting.after(game, move))
            if offer and offer.terms not in table.record.market.made:
                self.purpose = "own offers"
                return partial(self._propose, game, offer)
            move = [PASS]
        if later_phases.waiting_in(game) != "first_drop" or self._would_not_trade(game):
            asked = game
            for phase in get_args(later_phases.LaterPhase):
                if move[0] in (PASS, LISTEN) and later_phases.can_skip_to(asked, phase):
                    later = later_phases.as_in(asked, phase)
                    if table.status.topic == "drop" and self._thought(later).kind != "attempt":
                        break  # From the First Drop, the page skips only as far as a Mission.
                    if phase == "pirate_trading" and self._thought(later) != PASS:
                        self.purpose = phase
                        return self._go_to_pirate_trading
                    game, move = later, self._move(later)
        self.purpose = hosting.question(game).topic
        return partial(self._make, game, move)

    def _would_not_trade(self, game: Game) -> bool:
        trader = Haggler(self.bot.haggler.temperament, copy.deepcopy(self.bot.haggler.memory))
        return trader.open_trading(game.look(self.seat), [])[0] != OFFER

    def _thought(self, game: Game) -> Action:
        """How its move would begin. A bot that has once decided on an offer won't do so again."""
        actions = game.legal_actions()
        bot = copy.deepcopy(self.bot)
        return bot.decide(game.look(self.seat), actions)[0] if actions != [PASS] else PASS

    def _move(self, game: Game) -> list[Action]:
        if game.legal_actions() == [PASS]:
            return [PASS]
        move = self.bot.decide(game.look(self.seat), game.legal_actions())
        trial = hosting.after(game, move)
        if move[0].kind in ("drop", "move") or hosting.question(game).topic in _PARTS_OF_A_DROP:
            midway = hosting.midway(trial) and hosting.question(trial).topic in _PARTS_OF_A_DROP
            return move + self._move(trial) if midway else move
        return move

    def _make(self, game: Game, move: list[Action]) -> None:
        first, topic = move[0], hosting.question(game).topic
        if first != OFFER and self.answers.get_by_role("button", name="Back").count():
            self._press("Back")  # A card drawn on the way to Pirate Trading has changed its mind.
        if first in (PASS, LISTEN):
            self._pass()
        elif first.kind == "swap":
            self._swap(first)
        elif first.kind == "attempt":
            self.page.locator(f"[data-mission='{first.card}']").first.click()
            self._send(move)
            self._press("Call for Aid" if CALL in move else "Set out")
        elif topic == "answer_call":
            self._offer_aid(move)
        elif topic == "answer_pirate" or first == OFFER:
            self._pirate(move)
        elif first.kind == "pay":
            self._press("Pay with")
            self._wait_for_the_reply()  # The cards are burned one after another.
        elif first.kind == "honour":
            self._press("Keep the promise")
        elif first.kind in ("activate", "agree", "option"):
            self._use(game, first)
        elif first.seat >= 0:
            seats = [each.seat for each in game.legal_actions() if each.seat >= 0]
            self.answers.locator(".main").nth(seats.index(first.seat)).click()
        elif first.value:
            self.stage.get_by_role("button", name=re.compile(f"^{first.value}")).click()
        else:
            self._play(game, move)
        self._ignore_any_warning()

    def _go_to_pirate_trading(self) -> None:
        self._press("Pirate")
        self._ignore_any_warning()

    def _swap(self, action: Action) -> None:
        self._piece(action.place, action.card).click(position=CORNER)
        if self.answers.get_by_role("button", name="Read, or choose").count():
            self._press("Read, or choose")
        self.page.get_by_role("button", name="Swap with the deck").last.click()

    def _ignore_any_warning(self) -> None:
        for anyway in self.page.locator(".dock.warning .button:not(.main)").all():
            anyway.click()

    def _use(self, game: Game, action: Action) -> None:
        if hosting.question(game).topic != "drop":
            offered = [each for each in game.legal_actions() if each != PASS]
            self.stage.locator(".main").nth(offered.index(action)).click()
            return
        self._piece(action.place, action.card).click(position=CORNER)
        self.page.locator(":is(dialog, [aria-label='Your answers']) .main").last.click()

    def _play(self, game: Game, move: list[Action]) -> None:
        first, cards = move[0], game.look(self.seat).box.cards
        names = [re.escape(cards[each.card].name) for each in move]
        picks = self.page.get_by_role("group", name="Choose one")
        offered = picks.locator(f"[data-card='{first.card}']").or_(
            self.answers.get_by_role("button", name=re.compile(f"^(Play|Roll with) {names[0]}"))
        )
        if offered.count():
            offered.first.click()
            return
        piece = self._piece(first.place, first.card)
        bearer = next((each.place for each in move[1:] if each.at.crew), None)
        target = (
            self._piece(Place("crew", self.seat, bearer.crew))
            if bearer
            else self.page.locator("[data-target=stage]")
        )
        if self.drags and first.at.zone == "hand":
            piece.drag_to(target, source_position=CORNER, steps=4)
            self._wait_for_the_reply()
            # It stays picked up if it could go there in several ways.
            if not self.answers.get_by_text("Put down").count():
                return
        else:
            piece.click(position=CORNER)
            if hosting.question(game).topic in ("ready", "will", "roller"):
                return
        if self.answers.get_by_role("button", name="Read, or choose").count():
            if target.filter(has_text=", here.").count() and bearer:
                target.click()
                return
            self._press("Read, or choose")
        choices = self.page.locator(":is(dialog, [aria-label='Your answers']) .main")
        choices.filter(has_text=re.compile(".*".join(names[1:]))).first.click()

    def _answer_offer(self, move: list[Action]) -> None:
        self._press("Accept" if move[0].kind == "give" else "Decline")
        for confirming in self.answers.get_by_role("button", name="Make the trade").all():
            confirming.click()

    def _propose(self, game: Game, offer: Offer) -> None:
        terms = offer.terms
        ready = self.page.locator(f"[data-offer='{terms.to} {offer.cards[0]} {terms.wants[0]}']")
        if ready.is_visible():
            ready.click()
            return
        dragged = offer.cards[:1] if self.drags else ()
        for card in dragged:
            self._drag_to_rival(card, terms.to)
        if not dragged:
            self._press("Trade")
        self._put_on_the_tray(offer.cards[len(dragged) :])
        rivals = game.look(self.seat).rivals
        partner = self.stage.get_by_role("button", name="Trade with")
        self._set(partner.nth(sorted(rivals).index(offer.terms.to)), on=True)
        for want in offer.terms.wants:
            chip = self.stage.locator(f"[data-want='{want}']")
            if not chip.count():
                self.stage.get_by_role("button", name="Something else").click()
            chip.click()
        self._press("Send the offer")

    def _offer_aid(self, move: list[Action]) -> None:
        self._send(move)
        share = self.stage.get_by_role("group", name="Bounty for you")
        more = (
            move.count(Action("share")) - int(share.locator("b").inner_text())
            if share.count()
            else 0
        )
        for _ in range(abs(more)):
            share.get_by_role("button", name="More" if more > 0 else "Less").click()
        owed = self.stage.get_by_role("button", name="They owe").first
        self._set(owed, on=Action("demand", value="aid") in move)
        for rolling in self.stage.get_by_role("button", name="I make the roll").all():
            self._set(rolling, on=MAKE_THE_ROLL in move)
        self._press("Offer aid")

    def _pirate(self, move: list[Action]) -> None:
        cards = [each.card for each in move if each.kind == "give"]
        closed = not self.stage.get_by_role("region", name="Trade tray").count()
        if closed and self.drags:
            self._drag_to_rival(cards.pop(0), self.seat + 1)
        elif closed:
            self._press("Pirate trade")
        for taken in (
            self.stage.get_by_role("button", name="Take back").all() if move[0] != OFFER else ()
        ):
            if (card := taken.get_attribute("data-card")) in cards:
                cards.remove(card)
        self._put_on_the_tray(cards)
        self._press("Send the")

    def _drag_to_rival(self, card: str, seat: int) -> None:
        rival = self.page.locator(f"[data-target='seat:{seat}']")
        self._piece(Place("hand", self.seat), card).drag_to(rival, source_position=CORNER)

    def _put_on_the_tray(self, cards: Iterable[str]) -> None:
        for card in cards:
            self._piece(Place("hand", self.seat), card).click(position=CORNER)

    def _send(self, move: list[Action]) -> None:
        """Change the suggested party into the bot's."""
        party = {str(each.at.crew) for each in move if each.kind == "send"}
        for member in self.page.locator(f".piece[data-target^='crew:{self.seat}:']").all():
            serial = (member.get_attribute("data-target") or "").split(":")[-1]
            if (serial in party) != bool(
                member.locator("xpath=self::*[contains(@class, 'tagged')]").count()
            ):
                member.click()

    def _wait_for_the_reply(self) -> None:
        self.page.wait_for_selector("[data-busy=false]")

    def _pass(self) -> None:
        self.answers.locator("[data-passes]").last.click()

    def _press(self, name: str) -> None:
        self.answers.get_by_role("button", name=re.compile(f"^{name}")).first.click()

    @staticmethod
    def _set(toggle: Locator, *, on: bool) -> None:
        if (toggle.get_attribute("aria-pressed") == "true") != on:
            toggle.click()

    def _piece(self, place: Place | None, card: str = "") -> Locator:
        assert place
        named = f"[data-card='{card}']" if card else ""
        return self.page.locator(
            f".piece[data-place='{place.zone}:{place.seat}:{place.crew}']{named}"
        ).first

    @property
    def version(self) -> int:
        """That of the table as the page shows it."""
        return int(self.page.get_attribute("[data-version]", "data-version") or 0)
