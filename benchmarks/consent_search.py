"""Searches generated workflows and conversations for a doubled, lost or unconsented write.

python -m benchmarks.consent_search --cases 10000 --seed 1
"""

import argparse
import gc
import time
from collections import Counter

from tests.consent.search.machine import search


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shrink", action="store_true", help="Make a failing case smaller.")
    options = parser.parse_args()
    gc.set_threshold(50_000)  # Collecting at the usual rate takes much of the time.
    tally: Counter[str] = Counter()
    began, cpu = time.perf_counter(), time.process_time()
    try:
        search(options.cases, options.seed, tally, options.shrink)
        print("No promise was broken.")
    finally:
        for name, number in sorted(tally.items()):
            print(f"{number:8,}  {name}")
        spent = (time.perf_counter() - began, time.process_time() - cpu)
        print(
            "A case took {:.2f} s, and {:.2f} s of CPU.".format(
                *(s / tally["cases"] for s in spent)
            )
        )


if __name__ == "__main__":
    main()
