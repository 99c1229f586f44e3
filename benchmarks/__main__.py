"""python -m benchmarks [NAME…]: figures for docs/performance.md."""

import sys
from importlib import import_module

for name in sys.argv[1:] or ["simulation", "urns", "library", "checker", "screens", "marking"]:
    print(f"\n## {name}\n", flush=True)
    import_module(f"benchmarks.{name}").main()
