"""Statistics over any number of games, in memory that does not grow with their number."""

from collections import Counter
from math import ceil
from typing import Any

from twisted_skies.cards.io.checks import manual_cards

from .composition import composition
from .match import PlayedGame, Trial


class Tally:
    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()
        self.histograms: dict[str, Counter[Any]] = {}

    def add(self, result: PlayedGame) -> None:
        self.totals.update(
            games=1,
            decisions=result.decisions,
            stalemates=int(result.ending in ("missions_gone", "idle")),
            emperor_victories=int(result.ending == "emperors"),
            attempts=result.attempts,
            failed_attempts=result.failed_attempts,
        )
        self.totals.update(result.counts)
        self._histogram("hands").update(result.hands)
        for name in _COUNTED:
            self._histogram(name)[getattr(result, name)] += 1
        self._histogram("ships").update(result.ships)
        self._histogram("drawn").update(result.drawn)
        self._histogram("used").update({card for card, _ in result.uses})
        self._histogram("users").update(card for card, _ in result.uses)
        self._histogram("user_wins").update(
            card for card, seat in result.uses if seat == result.winner
        )

    def merge(self, other: "Tally") -> None:
        self.totals.update(other.totals)
        for name, histogram in other.histograms.items():
            self._histogram(name).update(histogram)

    def _histogram(self, name: str) -> Counter[Any]:
        return self.histograms.setdefault(name, Counter())

    def _quantile(self, name: str, share: float) -> int:
        """The nearest-rank quantile, so always a value that some game had."""
        rank = ceil(share * self._histogram(name).total())
        for value, games in sorted(self._histogram(name).items()):
            rank -= games
            if rank <= 0:
                return int(value)
        return 0

    def _leader(self, name: str) -> dict[str, int]:
        fates = self._histogram(name)
        return {"games": fates["won"] + fates["lost"], "wins": fates["won"]}

    def summary(self, trial: Trial, seconds: float) -> dict[str, Any]:
        wins = {name: self._histogram(f"winning_{name}") for name in ("bot", "turn", "ship")}
        totals = self.totals
        return {
            "games": self.totals["games"],
            "decisions": self.totals["decisions"],
            "seconds": round(seconds, 3),
            "stalemates": self.totals["stalemates"],
            "emperor_victories": self.totals["emperor_victories"],
            "ignored": manual_cards(trial.cards),
            "rounds": {
                "median": self._quantile("rounds", 0.5),
                "p99": self._quantile("rounds", 0.99),
            },
            "attempts": self.totals["attempts"],
            "failed_attempts": self.totals["failed_attempts"],
            "median_trades": self._quantile("trades", 0.5),
            "median_aided_missions": self._quantile("aided_missions", 0.5),
            "by_bot": [{"bot": bot, "wins": wins["bot"][n]} for n, bot in enumerate(trial.bots)],
            "by_turn_order": [{"wins": wins["turn"][n]} for n in range(len(trial.bots))],
            "half_time_leader": self._leader("half_time"),
            "half_time_leader_by_share": self._leader("half_time_share"),
            "first_to_try_for_the_win": {
                "games": totals["first_tries"],
                "wins": totals["first_tries_won"],
            },
            "turns": {
                "played": totals["turns"],
                "with_an_attempt": totals["turns_with_an_attempt"],
                "skipped": totals["skipped_turns"],
            },
            "interrupts": {
                "kept": totals["interrupts_kept"],
                "played": totals["interrupts_played"],
                "played_in_the_first_half": totals["interrupts_played_early"],
            },
            "offers": {"made": totals["offers"], "accepted": totals["accepted_offers"]},
            "pirate_trades": totals["pirate_trades"],
            "median_final_hand": self._quantile("hands", 0.5),
            "composition": composition(trial.cards),
            "by_rounds": dict(sorted(self._histogram("rounds").items())),
            "by_card": {
                card: {
                    name: self._histogram(name)[card]
                    for name in ("drawn", "used", "users", "user_wins")
                }
                for card in sorted(self._histogram("drawn"))
            },
            "by_ship": {
                ship: {"games": games, "wins": wins["ship"][ship]}
                for ship, games in sorted(self._histogram("ships").items())
            },
        }


_COUNTED = (
    "rounds",
    "trades",
    "aided_missions",
    "half_time",
    "half_time_share",
    "winning_bot",
    "winning_turn",
    "winning_ship",
)
