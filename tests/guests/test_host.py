"""`mallette-cli host`, from its sockets: what it refuses, and what it survives."""

import json
import socket
import subprocess
import unittest
from urllib.parse import urlsplit

from phone import BINARY, PING, SMALL, Closed, HostTest, make_frame, request, request_link


class Host(HostTest):
    def start_morris(self, *arguments, port=0):
        self.process, self.invitation = self.host(
            "morris", "--players", "guest,guest", "--instant", *arguments, port=port)
        self.address = urlsplit(self.invitation).netloc

    def seat_two(self, **options):
        return [self.phone(self.invitation, **options).join(name) for name in ("Ana", "Bo")]

    def play_a_step(self, phone):
        n_steps = len(self.steps())
        phone.settle()
        phone.wait_for_turn()
        phone.move()
        phone.wait_until(lambda table: not table.get("asks"))
        self.assertEqual(len(self.steps()), n_steps + 1)

    def test_invitation_is_new_each_time(self):
        invitations = {self.host("morris", "--players", "guest,casual")[1] for _ in range(2)}
        self.assertEqual(len({each.split("#")[1] for each in invitations}), 2)
        self.assertRegex(invitations.pop(), r"^http://127\.0\.0\.1:\d+/#[0-9a-f]{32}$")

    def test_wrong_calls(self):
        call = ["host", "morris", "--listen", "127.0.0.1:0", "--players"]
        self.assertIn("guest", self.cli(*call, "guest,human", status=2))
        self.assertIn("8787", self.cli(*call, "guest,guest", "--listen", "8787", status=2))

    def test_port_in_use(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            address = "127.0.0.1:%d" % taken.getsockname()[1]
            error = self.cli("host", "yam", "--players", "guest", "--listen", address, status=1)
        self.assertIn(f"{address} is already in use", error)

    def test_no_network(self):
        alone = ["unshare", "--user", "--map-root-user", "--net"]
        if subprocess.run([*alone, "true"], capture_output=True).returncode:
            self.skipTest("no network namespace can be made here")
        run = subprocess.run([*alone, self.cli_path, "host", "morris", "--players", "guest,guest"],
                             env=self.env, capture_output=True, encoding="utf-8")
        self.assertEqual(run.returncode, 1)
        self.assertIn("not connected to any network", run.stderr)

    def test_other_sites_are_refused(self):
        self.start_morris()

        def status(asker, *path, **headers):
            self.head, connection, stream = asker(self.address, *path, **headers)
            with connection, stream:
                return int(self.head.split()[1])

        self.assertEqual(status(request, "/"), 200)
        self.assertIn("Content-Security-Policy: default-src 'none'", self.head)
        self.assertEqual(status(request, "/../../mallette-window.css"), 404)
        self.assertEqual(status(request, "/face/15"), 404)
        self.assertEqual(status(request, "/", Host="example.org"), 403)
        self.assertEqual(status(request_link), 101)
        self.assertEqual(status(request_link, Origin="http://example.org"), 403)
        self.assertEqual(status(request_link, Origin=None), 403)
        self.assertEqual(status(request_link, Host="example.org", Origin="http://example.org"), 403)

    def test_stranger_is_told_nothing(self):
        self.start_morris()
        ana, _ = self.seat_two()
        ana.wait_for_turn()
        fingerprint = json.loads(self.save.read_text())["seats"][0]["guest"]
        self.assertNotIn(ana.secret, self.save.read_text())

        for words in ["join Eve", "rules", "tap 1 1 1 0"]:
            stranger = self.phone(f"http://{self.address}/#{'0' * 32}", fingerprint, SMALL)
            stranger.send(words)
            stranger.wait_until_closed()
            self.assertEqual(stranger.heard, [{"type": "closed"}])

    def test_bad_messages_close_one_connection(self):
        self.start_morris()
        players = self.seat_two()
        cases = {
            "unknown": make_frame(b"dance"),
            "short": make_frame(b"tap 1"),
            "empty": make_frame(b""),
            "not UTF-8": make_frame(b"join \xff"),
            "binary": make_frame(b"ping", BINARY),
            "too large": make_frame(b"join " + b"a" * 2000),
            "too many frames": make_frame(b"p", final=False) + make_frame(b"a", 0, False) * 5000,
            "too many": make_frame(b"ping") * 2000,
            "too many pings": make_frame(b"", PING) * 2000,
            "frame never finished": make_frame(b"ping")[:-1],
            "message never finished": make_frame(b"ping") + make_frame(b"pi", final=False),
        }
        phones = [self.phone(self.invitation).join(name) for name in cases]
        for phone, data in zip(phones, cases.values()):
            phone.send_raw(data)
        for turn, phone in enumerate(phones):
            phone.wait_until_closed()
            if turn < 4:
                self.play_a_step(players[turn % 2])
        self.play_a_step(players[0])

    def test_idle_connections_keep_nobody_out(self):
        self.start_morris()
        ana = self.phone(self.invitation).join("Ana")
        strangers = [self.phone(f"http://{self.address}/") for _ in range(60)]
        silent = [socket.create_connection(self.address.split(":")) for _ in range(80)]
        for connection in silent:
            self.addCleanup(connection.close)

        self.phone(self.invitation).join("Bo")
        self.play_a_step(ana)
        self.assertEqual(silent[0].recv(1), b"")
        self.assertRaises(Closed, strangers[0].wait_for, "table")

    def test_kill_and_resume(self):
        self.start_morris()
        ana, bo = self.seat_two()
        for phone in ana, bo, ana:
            self.play_a_step(phone)
        steps = self.steps()
        self.process.kill()
        self.process.wait()

        self.start_morris(port=urlsplit(self.invitation).port)
        # In the other order, and with their own secrets alone.
        bo, ana = [self.phone(f"http://{self.address}/", secret=each.secret) for each in (bo, ana)]
        self.assertEqual(bo.wait_for_turn()["logLength"], 3)
        self.assertEqual(self.steps(), steps)
        self.assertEqual([seat["name"] for seat in bo.table["seats"] if seat.get("own")], ["Bo"])
        self.play_a_step(bo)
        self.play_a_step(ana)

    def test_phone_that_stops_reading_holds_nobody_up(self):
        process, invitation = self.host("goose", "--players", "guest,casual", "--instant")
        ana = self.phone(invitation, size=SMALL).join("Ana")
        watcher = self.phone(invitation, size=SMALL).join("Bo")
        self.assertIn("result", ana.play_to_the_end())
        self.assertEqual(process.wait(), 0)
        watcher.wait_until_closed()
        self.assertLess(watcher.table["picture"], 30)
        self.assertGreater(ana.table["picture"], 30)

    def test_clocks(self):
        self.write_save("chess", ["e2e4"], players=("human", "human"), clock_ms=60000).rename(
            self.home / "chess.mallette")
        _, invitation = self.host("chess")
        ana, _ = [self.phone(invitation).join(name) for name in ("P1", "P2")]
        clocks = ana.wait_for("clocks", lambda message: message["clocks"][1] < 60)["clocks"]
        self.assertEqual(clocks[0], 60)

    def test_rules(self):
        self.start_morris()
        ana, _ = self.seat_two()
        ana.wait_for_turn()
        ana.send("rules")
        blocks = ana.wait_for("rules")["blocks"]
        self.assertEqual(blocks[0], {"kind": "heading", "text": "Goal"})
        self.assertTrue(any(block.get("file") for block in blocks))


if __name__ == "__main__":
    unittest.main()
