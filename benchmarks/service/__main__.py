"""The benchmarks of speed and memory, one after another. The crash and fault runs are apart."""

import subprocess
import sys

failed = False
for name in ("at_rest", "against_stock", "flat_cost", "long_messages", "load"):
    print(f"# {name}", flush=True)
    failed |= subprocess.run([sys.executable, "-m", f"{__package__}.{name}"]).returncode != 0
sys.exit(failed)
