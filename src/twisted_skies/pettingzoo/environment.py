"""The game as agents that take turns: +1 for the winner, and -1 shared among the rest."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from twisted_skies.cards.model import CardSet
from twisted_skies.engine.actions import Action, IllegalAction
from twisted_skies.engine.game import Game
from twisted_skies.engine.refusals import MaskedOut

from .encoding import LARGEST, Encoding


class TwistedSkiesEnv(AECEnv):  # type: ignore[misc]
    metadata = {"name": "twisted_skies_v2", "render_modes": [], "is_parallelizable": False}

    def __init__(self, players: int, cards: CardSet | None = None) -> None:
        super().__init__()
        self._cards = cards
        self.game = Game.new(players, cards=cards)
        self.encoding = Encoding(self.game.look(0).box, players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions, features = len(self.encoding.actions), len(self.encoding.features)
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (features,), np.int16),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = Random()

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        players = len(self.possible_agents)
        self.game = Game.new(players, self._seeds.getrandbits(128), cards=self._cards)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        look, mask = self.game.look(seat), np.zeros(len(self.encoding.actions), np.int8)
        if seat == self.game.to_act:
            mask[list(self._legal)] = 1
        question = None if self.game.over else look.question
        return {"observation": self.encoding.observe(look, question), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game.over:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._legal:
            raise IllegalAction(MaskedOut(str(action)))
        self.game.apply(self._legal[int(action)])
        if self.game.winner is None:
            self._ask()
            return
        self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
        self.rewards[self.agents[self.game.winner]] = 1.0
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _ask(self) -> None:
        seat = self.game.to_act
        assert seat is not None
        look = self.game.look(seat)
        self._legal: dict[int, Action] = {
            self.encoding.number(look, each): each for each in self.game.legal_actions()
        }
        self.agent_selection = self.possible_agents[seat]


def env(players: int = 4, *, cards: CardSet | None = None) -> Any:
    return OrderEnforcingWrapper(TwistedSkiesEnv(players, cards))
