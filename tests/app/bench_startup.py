"""Start-up time, memory and idle wake-ups of the library, beside those of an empty window."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 15
SETTLE_SECONDS = 1.5
IDLE_SECONDS = 5


def read_status(pid, field):
    return int(re.search(rf"^{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text(), re.M)[1])


def measure(program, env, idle):
    start = time.monotonic()
    with subprocess.Popen([program], env=env, stdout=subprocess.PIPE) as process:
        first_frame = int(process.stdout.readline()) / 1000 - start * 1000
        time.sleep(SETTLE_SECONDS)
        memory = read_status(process.pid, "VmRSS") / 1024
        if idle:
            time.sleep(IDLE_SECONDS)
            before = read_status(process.pid, "voluntary_ctxt_switches")
            time.sleep(IDLE_SECONDS)
            wakes = read_status(process.pid, "voluntary_ctxt_switches") - before
            print(f"{Path(program).name}: {wakes} wake-ups in {IDLE_SECONDS} idle seconds")
        process.kill()
    return first_frame, memory


def main():
    mallette, empty, probe = map(os.path.abspath, sys.argv[1:])
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"HOME": home, "LD_PRELOAD": probe, "GTK_A11Y": "none"}
        env.setdefault("GSK_RENDERER", "cairo")
        env.pop("MALLOC_PERTURB_", None)
        # The first run of each only warms the caches.
        runs = [[measure(each, env, run == 0) for each in (mallette, empty)]
                for run in range(RUNS + 1)][1:]

    for index, name in enumerate(("first frame, ms", "resident memory, MB")):
        ours, theirs = (statistics.median(run[side][index] for run in runs) for side in (0, 1))
        print(f"{name}: {ours:.0f} against {theirs:.0f}, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
