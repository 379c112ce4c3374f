"""How long it takes to refuse a file that is past a limit."""

from programs import report
from test_limits import CASES, Limits

limits = Limits()
limits.setUp()
seconds, name = max((limits.refuse(*case), name) for name, case in CASES.items())
limits.doCleanups()
report(
    f"Refusing a file past a limit, under 512 MB, at worst of {len(CASES)}", "1 s", seconds <= 1,
    f"{seconds:.2f} s ({name})",
)
