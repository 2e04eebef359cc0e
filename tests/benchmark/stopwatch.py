"""Run a command, then print its milliseconds and peak memory.

A child starts with its parent's peak, so the parent has to be this small process.
"""

import os
import sys
import time

start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\n{(time.perf_counter() - start) * 1000} {usage.ru_maxrss}")
sys.exit(bool(status))
