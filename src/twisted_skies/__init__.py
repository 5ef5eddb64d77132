"""Twisted Skies: Imperial Edition, an unofficial digital edition."""

from . import _moved
from .engine.actions import IllegalAction
from .engine.game import Game
from .engine.model.pieces import HouseRules

__all__ = ["Game", "HouseRules", "IllegalAction"]


_moved.install()
