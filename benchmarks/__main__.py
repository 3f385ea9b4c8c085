"""Find the benchmarks, and run those that are asked for."""

import argparse
import importlib
import os
import pkgutil
import platform
from pathlib import Path


def main() -> None:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = [module.name for module in modules if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure the project.")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"{', '.join(known)} (default: all but the slow ones)"
    )
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark named {', '.join(unknown)}: expected {', '.join(known)}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    for name in names or known:
        benchmark = importlib.import_module(f"benchmarks.{name}")
        if not names and getattr(benchmark, "SLOW", False):
            print(f"\n{name}: takes minutes, so it runs only when it is named")
            continue
        print(f"\n{name}: {(benchmark.__doc__ or '').splitlines()[0]}", flush=True)
        benchmark.run()


if __name__ == "__main__":
    main()
