"""Run a command, and print its seconds, CPU seconds, peak bytes and status on standard error.

A child's peak memory counts its parent's, so the parent must be a process as small as this one.
"""

import resource
import subprocess
import sys
import time
from threading import Timer


def main(limit: str, *command: str) -> None:
    start = time.perf_counter()
    process = subprocess.Popen(command)
    # `wait` with a timeout polls, which would round short times up.
    alarm = Timer(float(limit), process.kill)
    alarm.start()
    status = process.wait()
    seconds = time.perf_counter() - start
    alarm.cancel()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"\n{seconds} {used.ru_utime + used.ru_stime} {peak} {status}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
