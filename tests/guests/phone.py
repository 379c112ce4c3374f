"""A guest without a browser: the page's half of the protocol, over a bare socket."""

import json
import random
import socket
import struct
import subprocess
from urllib.parse import urlsplit

from programs import PATIENCE, ProgramTest

UPRIGHT = "390 750 300 0 76 390 566"
SMALL = "180 300 100 0 0 180 300"
NO_PICTURES = "390 750 0 0 76 390 566"
TEXT, BINARY, CLOSE, PING = 1, 2, 8, 9


class Closed(Exception):
    pass


def make_frame(payload, opcode=TEXT, final=True):
    """Masked with zeros."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack(">BH", 0xfe, size)
    return bytes([0x80 * final | opcode]) + length + bytes(4) + payload


def request(address, path, **headers):
    """Returns the answer's head, and the connection as a socket and as a file."""
    host, port = address.split(":")
    connection = socket.create_connection((host, int(port)), timeout=PATIENCE)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    lines = [f"GET {path} HTTP/1.1"] + [
        f"{name.replace('_', '-')}: {value}"
        for name, value in ({"Host": address} | headers).items() if value is not None
    ]
    connection.sendall("\r\n".join(lines + ["", ""]).encode())
    stream = connection.makefile("rb")
    head = ""
    while (line := stream.readline().decode()).strip():
        head += line
    return head, connection, stream


def request_link(address, **headers):
    return request(address, "/link", **{
        "Origin": f"http://{address}", "Connection": "Upgrade", "Upgrade": "websocket",
        "Sec_WebSocket_Version": 13, "Sec_WebSocket_Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    } | headers)


class Phone:
    def __init__(self, invitation, secret="-", size=NO_PICTURES):
        url = urlsplit(invitation)
        head, self.socket, self.stream = request_link(url.netloc)
        assert " 101 " in head, head
        self.secret = secret
        self.table = None
        self.heard = []
        self.n_bytes = self.serial = self.receipt = 0
        self.random = random.Random(1)
        self.send("hello", url.fragment or "-", secret, "-")
        self.send("size", size)

    def close(self):
        self.stream.close()
        self.socket.close()

    def send_raw(self, data):
        try:
            self.socket.sendall(data)
        except ConnectionError:
            pass

    def send(self, *words):
        self.send_raw(make_frame(" ".join(map(str, words)).encode()))

    def read(self, size):
        try:
            data = self.stream.read(size)
        except ConnectionError:
            raise Closed from None
        if len(data) < size:
            raise Closed
        self.n_bytes += size
        return data

    def receive(self):
        """The next message; of a film, its bytes are only counted."""
        opcode = None
        while opcode != TEXT:
            first, size = self.read(2)
            if size >= 126:
                size = int.from_bytes(self.read(2 if size == 126 else 8), "big")
            opcode, payload = first & 0xf, self.read(size)
            if opcode == CLOSE:
                raise Closed

        message = json.loads(payload)
        self.heard = self.heard[-50:] + [message]
        if message["type"] == "secret":
            self.secret = message["secret"]
        if message["type"] == "table":
            self.table = message
            if message["picture"] >= self.receipt + 8:
                self.receipt = message["picture"]
                self.send("seen", self.receipt)
        return message

    def wait_for(self, kind, condition=lambda message: True):
        while (message := self.receive())["type"] != kind or not condition(message):
            pass
        return message

    def wait_until(self, condition):
        """The table, once it meets the condition."""
        if self.table and condition(self.table):
            return self.table
        return self.wait_for("table", condition)

    def wait_for_turn(self):
        return self.wait_until(lambda table: table.get("asks"))

    def wait_until_closed(self):
        try:
            while True:
                self.receive()
        except Closed:
            pass

    def settle(self):
        """Returns once the host has dealt with all that was sent."""
        self.send("ping")
        self.wait_for("pong")

    def join(self, name):
        self.wait_for("name")
        self.send("join", name)
        self.wait_for("secret")
        return self

    def find(self, name):
        return next(each["id"] for each in self.table["targets"] if name in each["name"])

    def tap(self, target, ms=0, picture=None):
        self.serial += 1
        self.send("tap", self.serial, picture or self.table["picture"], target, ms)

    def choose(self):
        """The target that a hint shows, or any that can be played; None to ask for a hint."""
        targets = [each for each in self.table["targets"] if each.get("enabled")]
        advised = [each for each in self.table["targets"] if each.get("advised")]
        if self.table.get("hint") and not advised:
            return None
        return self.random.choice(advised or targets)["id"]

    def move(self):
        """Makes one touch, and waits for what comes of it."""
        offer = self.table["offer"]
        if (target := self.choose()) is None:
            self.send("hint")
            self.wait_until(lambda table: table["offer"] != offer)
        else:
            self.tap(target)
            self.wait_for("table")

    def play_to_the_end(self, each_turn=lambda: None):
        while "result" not in self.wait_until(lambda table: table.get("asks") or "result" in table):
            each_turn()
            self.move()
        self.wait_until_closed()
        return self.table


class HostTest(ProgramTest):
    def host(self, game, *arguments, port=0, saves=True):
        """Starts `mallette-cli host`, and returns it with its invitation."""
        self.save = self.home / f"{game}.mallette"
        process = subprocess.Popen(
            [self.cli_path, "host", game, "--listen", f"127.0.0.1:{port}", "--nodes", "200",
             "--seed", "1", *["--save", self.save] * saves, *map(str, arguments)],
            env={name: value for name, value in self.env.items() if name != "DISPLAY"},
            stdout=subprocess.PIPE, encoding="utf-8",
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process, process.stdout.readline().strip()

    def phone(self, *arguments, **options):
        phone = Phone(*arguments, **options)
        self.addCleanup(phone.close)
        return phone

    def steps(self):
        return json.loads(self.save.read_text())["moves"]

    def games(self):
        return json.loads(self.cli("list", "--json"))
