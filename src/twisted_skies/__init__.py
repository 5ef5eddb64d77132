"""Twisted Skies: Imperial Edition, an unofficial digital edition."""

from .engine.actions import IllegalAction
from .engine.game import Game
from .engine.model.pieces import HouseRules

__all__ = ["Game", "HouseRules", "IllegalAction"]
