"""A PettingZoo AEC environment. It needs the extra: pip install 'twisted-skies[pettingzoo]'."""

from .environment import env

__all__ = ["env"]
