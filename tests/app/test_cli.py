import json
import unittest

from programs import ProgramTest


class Commands(ProgramTest):
    def test_list(self):
        games = {game["id"]: game for game in json.loads(self.cli("list", "--json"))}
        self.assertEqual(games["morris"], {
            "id": "morris", "name": "Moulin", "family": "morris", "seats": [2],
            "age": 7, "difficulty": 2, "options": {"rules": ["booklet", "standard"]},
        })

    def test_rules_follow_the_options(self):
        self.assertIn("you take nothing", self.cli("rules", "morris"))
        club = self.cli("rules", "morris", "--option", "rules=standard")
        self.assertNotIn("you take nothing", club)

    def test_play_saves_what_trace_reads(self):
        save = self.home / "out.json"
        arguments = ("play", "goose", "--players", "human,expert", "--seed", 3, "--save", save)
        told = self.cli(*arguments)
        self.assertIn("wins!", told)
        self.assertEqual(told, self.cli(*arguments, "--force"))
        self.assertRegex(self.cli("trace", save), r"^game goose\nseats 2\nchance \d \| 6\n")

    def test_play_resumes_an_unfinished_save(self):
        save = self.write_save("morris", ["place:a1", "place:d2"])
        self.cli("play", "morris", "--players", "human,human", "--save", save, text="place:g7\n")
        self.cli("play", "morris", "--save", save, text="place:g1\n")
        self.assertEqual(
            json.loads(save.read_text())["moves"], ["place:a1", "place:d2", "place:g7", "place:g1"]
        )

    def test_play_marks_a_seat_that_changes_hands(self):
        save = self.home / "out.json"
        self.cli("play", "morris", "--players", "human,human", "--save", save, text="place:g7\n")
        self.cli("play", "morris", "--players", "random,human", "--save", save)
        saved = json.loads(save.read_text())
        self.assertEqual([seat["name"] for seat in saved["seats"]], ["Player 1", "Player 2"])
        self.assertTrue(saved["assisted"])

    def test_import_keeps_prose_that_starts_with_a_short_word(self):
        record = self.home / "mail.pgn"
        record.write_text("1. e4 e5 2. Nf3 Nc6\nNow the Spanish:\n3. Bb5 a6 1-0\n")
        self.assertIn("Now the Spanish:", self.cli("export", record))

    def test_play_replaces_no_file_unless_forced(self):
        save = self.home / "precious"
        call = ("play", "morris", "--players", "human,human", "--save", save)
        for text in (
            "Dear diary",
            self.write_save("goose", []).read_text(),
            self.write_save("morris", [], ending="agreed").read_text(),
        ):
            save.write_text(text)
            self.assertIn("--force", self.cli(*call, status=1))
            self.assertEqual(save.read_text(), text)

        self.cli(*call, "--force")
        self.assertNotIn("ending", json.loads(save.read_text()))
        self.assertIn("other options", self.cli(*call, "--option", "rules=standard", status=1))

    def test_play_asks_again_after_a_wrong_move(self):
        told = self.cli("play", "morris", "--players", "human,random", text="z9\nplace:a1\n")
        self.assertIn("“z9” is not a legal move", told)
        self.assertIn("Player 1 places a man on a1.", told)

    def test_play_takes_the_notation_of_the_move_list(self):
        for game, language, typed, moves in (
            ("chess", "en", "e4 e5 Nf3 nc6 Bb5! d6 Bxc6 bxc6 0-0", ["b5c6", "b7c6", "e1g1"]),
            ("chess", "fr", "Cf3 Cf6 e4", ["g1f3", "g8f6", "e2e4"]),
            ("draughts-international", "en", "32-28 19-23 28x19", ["d4-e5", "g7-f6", "e5xg7"]),
        ):
            save = self.home / f"{game}-{language}.mallette"
            self.cli(
                "play", game, "--players", "human,human", "--option", "rules=standard",
                "--save", save, text=typed.replace(" ", "\n") + "\n", LANGUAGE=language,
            )
            self.assertEqual(json.loads(save.read_text())["moves"][-3:], moves)

    def test_match_counts_by_player(self):
        tally = json.loads(self.cli(
            "match", "morris", "--players", "random,expert", "--games", 4, "--seed", 1,
            "--nodes", 3000, "--json",
        ))
        del tally["longest_move_ms"]
        self.assertEqual(tally, {"games": 4, "wins": [0, 4], "draws": 0, "mean_scores": [0, 2]})

    def test_adaptive_follows_the_other_players_of_a_match(self):
        call = ("match", "morris", "--games", 1, "--seed", 1, "--nodes", 2000, "--json")
        for player, strength in (("adaptive", 60), ("adaptive:7", 7)):
            tally = json.loads(self.cli(*call, "--players", f"expert,{player}"))
            self.assertEqual(tally["strengths"], [100, strength])
        self.assertIn("101", self.cli(*call, "--players", "expert,adaptive:101", status=2))

    def test_adaptive_follows_the_games_of_the_terminal(self):
        save = self.write_save("chess", ["f2f3", "e7e5", "g2g4"], ("adaptive", "human"))
        told = self.cli("play", "chess", "--save", save, text="d8h4\n")
        self.assertIn("strength 60 instead of 40", told)
        self.cli("play", "chess", "--players", "human,adaptive", "--save", save, "--force",
                 text="e2e4\n")
        self.assertEqual(json.loads(save.read_text())["seats"][1]["strength"], 60)

    def test_hint_is_alone_on_the_last_line(self):
        save = self.write_save("morris", ["place:d2", "place:a7", "place:b2"])
        advice = self.cli("hint", save, "--seed", 1, "--nodes", 20000)
        self.assertEqual(advice.splitlines()[-1], "place:f2")

    def test_analyse_gives_whole_turns(self):
        save = self.write_save("morris", ["place:d2", "place:a7", "place:b2", "place:g7"])
        found = json.loads(self.cli("analyse", save, "--lines", 2, "--nodes", 20000, "--json"))
        self.assertEqual((found["unit"], len(found["choices"])), ("chance", 2))
        best, second = found["choices"]
        self.assertEqual([word[:5] for word in best["moves"]], ["place", "take:"])
        self.assertGreaterEqual(best["value"], second["value"])
        self.assertTrue(best["line"])
        self.assertIn("32", self.cli("analyse", save, "--lines", 33, status=2))

    def test_review_marks_each_seat(self):
        save = self.write_save("chess", ["f2f3", "e7e5", "g2g4", "d8h4"])
        found = json.loads(self.cli("review", save, "--nodes", 20000, "--json", "--summary"))
        self.assertLess(found["seats"][0]["accuracy"], found["seats"][1]["accuracy"])
        worst = found["mistakes"][0]
        self.assertEqual((worst["number"], worst["grade"]), (2, "blunder"))
        self.assertEqual(self.cli("review", save, "--nodes", 20000, "--json", "--seat", 2), "[]\n")

    def test_review_keeps_to_the_limit_of_a_save(self):
        save = self.write_save("morris", [], padding="x" * (8 << 20))
        self.assertIn("a game.mallette: The file exceeds", self.cli("review", save, status=1))

    def test_review_reads_a_record(self):
        record = self.home / "mate.pgn"
        record.write_text("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#")
        mistakes = json.loads(self.cli("review", record, "--nodes", 20000, "--json"))
        self.assertEqual(mistakes[0]["move"], "g8f6")
        self.assertEqual({mistake["unit"] for mistake in mistakes}, {"chance"})
        self.assertIn("% of winning chances)", self.cli("review", record, "--nodes", 20000))
        record.write_text("1. e5")
        self.assertIn("e5", self.cli("review", record, status=1))

    def test_challenges_are_saves_with_their_solutions(self):
        text = self.cli("challenges", "chess", "--json")
        self.assertEqual(text, self.cli("challenges", "chess", "--json", LANGUAGE="de"))
        first = json.loads(text)[0]
        self.assertEqual(list(first), ["id", "difficulty", "save", "solutions"])
        self.assertRegex(self.cli("challenges", "chess"), rf"^{first['id']}  1/5  (White|Black) ")

        mate = next(each for each in json.loads(text) if "un coup" in each["save"]["tags"]["Goal"])
        mate["save"]["moves"] += mate["solutions"][0]
        (self.home / "mate.json").write_text(json.dumps(mate["save"]))
        self.assertIn("\nwinners ", self.cli("trace", self.home / "mate.json"))
        self.assertIn("has no challenges", self.cli("challenges", "goose", "--json", status=1))

    def test_perft(self):
        self.assertEqual(self.cli("perft", "morris", 3), "12144\n")

    def test_errors_exit_with_1(self):
        save = self.write_save("morris", ["place:z9"])
        before = save.read_bytes()
        self.assertIn("place:z9", self.cli("trace", save, status=1))
        self.assertEqual(save.read_bytes(), before)
        self.assertIn("No such file", self.cli("trace", self.home / "none", status=1))
        self.assertIn("“go”", self.cli("rules", "go", status=1))
        self.assertIn("“x”", self.cli("rules", "goose", "--option", "x=1", status=1))
        self.assertIn("not 1", self.cli("play", "morris", "--players", "human", status=1))
        self.assertIn("format", self.cli("export", self.write_save("goose", []), status=1))

    def test_wrong_calls_exit_with_2(self):
        for call in (
            [], ["dance"], ["trace"], ["list", "--seed", "1"], ["perft", "morris", "deep"],
            ["match", "morris", "--players", "random,random"],
            ["match", "morris", "--players", "random,random", "--games", "0"],
        ):
            self.assertTrue(self.cli(*call, status=2))

    def test_a_file_that_is_no_plugin_leaves_the_others(self):
        (self.home / "junk.so").write_text("junk")
        self.assertEqual(self.cli("list", MALLETTE_PLUGIN_PATH=str(self.home)), self.cli("list"))


class Languages(ProgramTest):
    def test_zero_is_singular_only_in_french(self):
        call = ("match", "goose", "--players", "random,random", "--games", 1)
        self.assertIn("0 partie nulle ", self.cli(*call, LANGUAGE="fr"))
        self.assertIn("0 draws ", self.cli(*call, LANGUAGE="en"))

    def test_json_is_the_same_in_every_language(self):
        self.assertEqual(self.cli("list", "--json", LANGUAGE="fr"), self.cli("list", "--json"))


if __name__ == "__main__":
    unittest.main()
