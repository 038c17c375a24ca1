"""RIFFLE_BIN is the folder of the games' programs. Their packages are on the path."""

import importlib
import os
import subprocess
from pathlib import Path

import lanes
import pytest

PACKAGES = Path(lanes.__file__).parent.parent
GAMES = sorted(binary.parent.name for binary in PACKAGES.glob("*/_game.*"))
RULE_SETS = [(name, rules) for name in GAMES for rules in importlib.import_module(name).describe()["rule_sets"]]


class Played:
    """One rule set of one game, from Python and from the terminal."""

    def __init__(self, name, rules):
        self.package = importlib.import_module(name)
        self.rules = rules
        self.program = Path(os.environ["RIFFLE_BIN"], name)

    def terminal(self, *arguments):
        if len(self.package.describe()["rule_sets"]) > 1:
            arguments += ("--rules", self.rules)
        return subprocess.run([self.program, *map(str, arguments)], capture_output=True, text=True, check=True).stdout

    def match(self, seed=1, moves=0):
        match = self.package.Match(seed=seed, rules=self.rules)
        while moves > 0 and not match.over:
            match.apply(match.suggest("random"))
            moves -= 1
        return match


@pytest.fixture(params=RULE_SETS, ids="-".join)
def played(request):
    return Played(*request.param)
