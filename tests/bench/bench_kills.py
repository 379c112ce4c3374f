"""The test of kills, two hundred times over."""

import unittest

from programs import report
from test_kills import Kills

Kills.kills = 200
test = Kills("test_game_reopens_where_it_was_killed")
passed = unittest.TextTestRunner().run(test).wasSuccessful()
report(
    f"{Kills.kills} kills at random moments", "at most one step lost", passed,
    "every game reopened" if passed else "a game was lost",
)
