"""Every game is played to its end through the protocol, by a guest against the computer."""

import itertools
import unittest

from phone import NO_PICTURES, SMALL, HostTest

# Painting is most of the cost, so it stops after this many touches.
PAINTED_TOUCHES = 3


class EveryGame(HostTest):
    def play(self, game):
        players = ["guest"] + ["casual"] * (max(min(game["seats"]), min(max(game["seats"]), 2)) - 1)
        process, invitation = self.host(
            game["id"], "--players", ",".join(players), "--instant", "--hints", saves=False)
        phone = self.phone(invitation, size=SMALL).join("Ana")
        touches = itertools.count()

        phone.play_to_the_end(
            lambda: next(touches) == PAINTED_TOUCHES and phone.send("size", NO_PICTURES))
        self.assertEqual(process.wait(), 0)
        self.assertIn(phone.table["prompt"], process.stdout.read())

    def test_every_game(self):
        for game in self.games():
            with self.subTest(game["id"]):
                self.play(game)


if __name__ == "__main__":
    unittest.main()
