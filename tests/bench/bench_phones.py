"""The eight phones of bench-guests, which gives the invitation. They tap at random."""

import statistics
import sys
import threading
import time

from phone import UPRIGHT, Closed, Phone
from programs import report

delays, steps, firsts = [], [], []


def beat(phone):
    """As the page does, while it hears nothing."""
    while not phone.stream.closed:
        n_bytes = phone.n_bytes
        time.sleep(1)
        if phone.n_bytes == n_bytes:
            phone.send("ping")


def play(phone):
    tapped_at, counted = None, 0
    is_first = False
    while True:
        message = phone.receive()
        is_first |= message.get("first", False)
        if message["type"] != "table":
            continue

        if tapped_at:
            delays.append(1000 * (time.monotonic() - tapped_at))
        # A step runs from one sentence of the log to the next.
        if is_first or message["log"]:
            (firsts if is_first else steps).append((phone.n_bytes - counted) / 1000)
            counted, is_first = phone.n_bytes, False

        tapped_at = None
        if message.get("asks"):
            time.sleep(0.2)
            tapped_at = time.monotonic()
            phone.tap(phone.choose())


def run(number):
    phone = Phone(sys.argv[1], size=UPRIGHT).join(f"Guest {number}")
    threading.Thread(target=beat, args=[phone], daemon=True).start()
    try:
        play(phone)
    except Closed:
        phone.close()


threads = [threading.Thread(target=run, args=[number]) for number in range(8)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()

delay, step = statistics.median(delays), statistics.median(steps)
report(f"Eight guests: from a tap to its picture, median of {len(delays)}", "100 ms", delay <= 100,
       f"{delay:.0f} ms")
report("Eight guests: the first table, at most", "1500 kB", max(firsts) <= 1500,
       f"{max(firsts):.0f} kB")
report(f"Eight guests: a step, median of {len(steps)}", "60 kB", step <= 60, f"{step:.0f} kB")
