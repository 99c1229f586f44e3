"""python -m outils.benchmarks [NAME…]: figures for docs/performance.md."""

import sys
from importlib import import_module

ALL = [
    "simulation",
    "urns",
    "library",
    "checker",
    "problems",
    "screens",
    "projection",
    "site",
    "marking",
]

for name in sys.argv[1:] or ALL:
    print(f"\n## {name}\n", flush=True)
    import_module(f"outils.benchmarks.{name}").main()
