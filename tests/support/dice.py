"""Dice that do as a test says."""

from random import Random

from rules.core import Dice


class ScriptedDice(Dice):
    """Rolls the faces given, in order. After them it fails, unless a seed says how to go on."""

    def __init__(self, faces=(), then_seed=None):
        self.load(faces, then_seed)

    def load(self, faces=(), then_seed=None):
        self.faces = list(faces)
        self._rest = None if then_seed is None else Random(then_seed)

    def roll(self, sides=6):
        if not self.faces:
            assert self._rest, f"the script has no face left for a d{sides}"
            return self._rest.randint(1, sides)
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face
