"""Start-up time, memory and idle wake-ups of the library, beside those of an empty window; then
the same with ten times the plugins, and a save and ten past games for each. With --brief, it makes
a third of the runs and leaves out the wake-ups."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from programs import BUILD, SOURCE, report

IS_BRIEF = "--brief" in sys.argv
RUNS = 5 if IS_BRIEF else 15
SETTLE_SECONDS = 1.5
IDLE_SECONDS = 5
# GLib keeps a thread that has run out of work for this long.
THREAD_SECONDS = 16
MODEL = "horse-race"
N_GAMES = 87


def read_field(path, field):
    return int(re.search(rf"^{field}:\s+(\d+)", path.read_text(), re.M)[1])


def count_wakes(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/status")
    return sum(read_field(status, "voluntary_ctxt_switches") for status in threads)


def await_rest(pid):
    ticks, before = 0, -1
    while ticks != before:
        time.sleep(SETTLE_SECONDS)
        stat = Path(f"/proc/{pid}/stat").read_text().split()
        before, ticks = ticks, int(stat[13]) + int(stat[14])


def measure(program, env, weighs):
    """The processor time and the delay of its first frame, and its memory once it is at rest."""
    start = time.monotonic()
    with subprocess.Popen([program], env=env, stdout=subprocess.PIPE) as process:
        moment, spent = (int(word) / 1000 for word in process.stdout.readline().split())
        if weighs:
            await_rest(process.pid)
        memory = read_field(Path(f"/proc/{process.pid}/status"), "VmRSS") / 1024
        process.kill()
    return spent, moment - start * 1000, memory


def measure_idling(what, command, env):
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        time.sleep(SETTLE_SECONDS + THREAD_SECONDS)
        before = count_wakes(process.pid)
        time.sleep(IDLE_SECONDS)
        wakes = count_wakes(process.pid) - before
        process.kill()
    report(f"Wake-ups of {what} in {IDLE_SECONDS} idle seconds", "none", wakes == 0, wakes)


def crowd(home):
    """Fills a home with copies of one plugin under other ids, and with saves."""
    data = home / ".local/share/mallette"
    plugin = (BUILD / f"plugins/{MODEL}.so").read_bytes()
    save = (SOURCE / f"tests/fixtures/format-1/{MODEL}.mallette").read_text()
    for folder in "plugins", "saves", "history":
        (data / folder).mkdir(parents=True)

    for number in range(9 * N_GAMES):
        name = f"c{number:0{len(MODEL) - 1}}"
        copy = plugin.replace(f"\0{MODEL}\0".encode(), f"\0{name}\0".encode())
        (data / f"plugins/{name}.so").write_bytes(copy)
        (data / f"saves/{name}_1.mallette").write_text(save.replace(MODEL, name))
        for past in range(10):
            (data / f"history/{name}_0{past}.mallette").write_text(save.replace(MODEL, name))


def describe(runs, unit):
    error = 1.25 * statistics.stdev(runs) / len(runs) ** 0.5
    return f"{statistics.median(runs):.0f} {unit} ± {error:.0f}"


def compare(what, unit, ours, theirs, most=None):
    ratio = statistics.median(ours) / statistics.median(theirs)
    figure = f"{describe(ours, unit)} against {describe(theirs, unit)}: {ratio:.2f} times"
    report(what, f"{most} times" if most else "", most and ratio <= most, figure)


def main():
    mallette, empty, probe = map(os.path.abspath, sys.argv[1:4])
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"HOME": home, "LD_PRELOAD": probe, "GTK_A11Y": "none"}
        env.setdefault("GSK_RENDERER", "cairo")
        env.pop("MALLOC_PERTURB_", None)
        env.pop("GDK_DEBUG", None)
        crowd(Path(home) / "crowded")
        sides = [
            (mallette, env, True), (empty, env, True),
            (mallette, env | {"HOME": f"{home}/crowded"}, False),
        ]

        # The first run of each only warms the caches.
        runs = [[measure(*side) for side in sides] for _ in range(RUNS + 1)][1:]
        ours, theirs, crowded = (list(zip(*side)) for side in zip(*runs))
        compare("First frame, against an empty window", "ms", ours[0], theirs[0], 1.15)
        compare("The same by the clock", "ms", ours[1], theirs[1])
        compare("Memory, against an empty window", "MB", ours[2], theirs[2], 1.25)
        compare("First frame with ten times the games and saves", "ms", crowded[0], ours[0], 1.3)
        if IS_BRIEF:
            return
        measure_idling("the library", [mallette], env)
        measure_idling("a table", [mallette, "--game", "morris"], env)


if __name__ == "__main__":
    main()
