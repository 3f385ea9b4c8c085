"""`python -m playground` builds the site in build/site/."""

import json
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from .catalog import catalog, game_files
from .manual import write_manual
from .pages import write_pages
from .sources import ROOT, licences, python_files

HERE = Path(__file__).parent
BUILD = ROOT / "build"
OLDEST_NODE = 20


def build(site: Path) -> None:
    """The folder is replaced only once the new site is whole."""
    _install_packages()
    site.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=site.parent) as folder:
        files, new = Path(folder, "files.json").resolve(), Path(folder, "site").resolve()
        files.write_text(json.dumps(python_files()), encoding="utf-8")
        write_pages(new)
        (new / "catalog.json").write_text(json.dumps(catalog()), encoding="utf-8")
        (new / "games.json").write_text(json.dumps(game_files()), encoding="utf-8")
        (new / "licences.txt").write_text(licences(), encoding="utf-8")
        (new / ".nojekyll").touch()  # or GitHub Pages would drop the manual's _static/
        with subprocess.Popen(["node", "bundle.mjs", files, new], cwd=HERE) as bundling:
            write_manual(new, BUILD / "manual")
        if bundling.returncode:
            sys.exit("error: the scripts could not be bundled")
        shutil.rmtree(site, ignore_errors=True)
        new.rename(site)


def _install_packages() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    needed = f"error: the site needs Node.js {OLDEST_NODE} or later, with npm (https://nodejs.org)"
    if not node or not npm:
        sys.exit(f"{needed}; {'npm' if node else 'node'} is not on PATH")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        sys.exit(f"{needed}; this is {version}")
    lock, installed = HERE / "package-lock.json", HERE / "node_modules" / ".package-lock.json"
    is_current = installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime
    if not is_current and subprocess.call(
        [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=HERE
    ):
        sys.exit("error: npm could not install the site's packages")


if __name__ == "__main__":
    ArgumentParser(prog="python -m playground", description="Build the site in build/site/.").parse_args()
    build(BUILD / "site")
    print("Built build/site/. Put it on any static host, or try it here:\n")
    print("  python3 -m http.server 8000 --bind 127.0.0.1 --directory build/site\n")
    print("and open http://127.0.0.1:8000/")
