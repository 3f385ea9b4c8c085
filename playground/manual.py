"""The manual: the README and docs/, built by Sphinx, with links that open examples in the playground."""

import base64
import doctest
import re
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path

from sphinx.cmd.build import build_main

from .catalog import examples
from .pages import GAMES_PAGE, HTML, navigation
from .sources import ROOT, runs_in_browser

_FENCED = re.compile(r"(^```.*?^```$)", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"(?<!!)\[((?:[^][`]|`[^`]*`)+)\]\(([^)\s]+)\)")
#: What the reference's examples assume.
REFERENCE_IMPORTS = "from typing import Literal\nfrom typelist import *\n"
NO_MYPY = "mypy needs native code, so it does not run in the playground. Use it on your own machine."

#: The colours of the games' page.css, by Furo's names: light, then dark.
COLOURS = {
    "color-background-primary": ("#fffdf9", "#1b212b"),
    "color-background-secondary": ("#f3efe7", "#11151c"),
    "color-background-hover": ("#ebe5d9", "#303947"),
    "color-background-border": ("#ddd5c5", "#303947"),
    "color-foreground-primary": ("#1f2530", "#e9ecf2"),
    "color-foreground-secondary": ("#5f6572", "#9ca6b7"),
    "color-brand-primary": ("#1f5fbf", "#7db1ff"),
    "color-brand-content": ("#1f5fbf", "#7db1ff"),
    "color-brand-visited": ("#1f5fbf", "#7db1ff"),
    "color-code-background": ("#f7f4ed", "#12171f"),
}
SETTINGS = {
    "project": "typelist",
    "extensions": ["myst_parser"],
    "myst_heading_anchors": 4,
    "smartquotes": False,
    "suppress_warnings": ["misc.highlighting_failure"],
    "pygments_dark_style": "github-dark",
    "html_theme": "furo",
    "html_title": "typelist[manual]",
    "html_favicon": str(GAMES_PAGE / "icon.svg"),
    "html_static_path": [str(HTML / "manual.css")],
    "html_css_files": ["manual.css"],
    "html_copy_source": False,
    "html_show_copyright": False,
    "html_use_index": False,
    "html_theme_options": {
        "announcement": navigation("Manual", root="../"),
        "light_css_variables": {name: light for name, (light, _) in COLOURS.items()},
        "dark_css_variables": {name: dark for name, (_, dark) in COLOURS.items()},
    },
}


def write_manual(site: Path, cache: Path) -> None:
    """`cache` lasts from one build to the next, so that Sphinx reads only the pages that changed."""
    source = cache / "source"
    texts = {"conf.py": "".join(f"{name} = {value!r}\n" for name, value in SETTINGS.items()), **pages()}
    shutil.copytree(ROOT / "docs" / "images", source / "images", dirs_exist_ok=True)
    for path in source.glob("*.md"):
        if path.name not in texts:
            path.unlink()
            (cache / "html" / f"{path.stem}.html").unlink(missing_ok=True)
    for name, text in texts.items():
        if not (source / name).exists() or (source / name).read_text(encoding="utf-8") != text:
            (source / name).write_text(text, encoding="utf-8")
    if build_main(["--quiet", "--doctree-dir", str(cache / "doctrees"), str(source), str(cache / "html")]):
        raise SystemExit("error: Sphinx could not build the manual")
    shutil.copytree(cache / "html", site / "manual")


def pages() -> dict[str, str]:
    """Each page's Markdown. The README is the front page, and its table of pages gives their order."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    texts = {path.name: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
    listed = re.findall(r"\(docs/([\w-]+\.md)", readme.partition("## Documentation")[2])
    contents = "\n".join(dict.fromkeys([*listed, *texts]))
    texts["index.md"] = readme.replace("](docs/", "](")
    offered = set(examples())
    texts = {name: _for_site(name, text, {*texts}, offered) for name, text in texts.items()}
    texts["index.md"] += f"\n```{{toctree}}\n:hidden:\n\n{contents}\n```\n"
    return texts


def _for_site(name: str, text: str, page_names: set[str], example_names: set[str]) -> str:
    anchors = set(re.findall(r'<a id="(\w+)">', text))

    def relinked(link: re.Match[str]) -> str:
        """A link to the source tree keeps only its words, unless it is to an example of the playground's."""
        label, target = link.groups()
        page, _, anchor = target.replace("../README.md", "index.md").partition("#")
        if page == "reference.md" and anchor or not page and anchor in anchors:  # Sphinx sees no <a id>
            return f'<a href="{page.replace(".md", ".html")}#{anchor}">{label}</a>'
        if not page or page in page_names or "://" in page:
            return f"[{label}]({page}{'#' if anchor else ''}{anchor})"
        file = page.rpartition("/")[2]
        return f'<a href="../index.html#example={file}">{label}</a>' if file in example_names else label

    parts = _FENCED.split(text)
    parts[::2] = [_LINK.sub(relinked, prose) for prose in parts[::2]]
    parts[1::2] = [block.replace("\n\n```", "\n```") for block in parts[1::2]]  # doctest needs that line
    if name == "mypy.md":
        parts[0] = parts[0].replace("\n\n", f"\n\n```{{note}}\n{NO_MYPY}\n```\n\n", 1)
    for index, program, line in programs(name, text):
        address = f"../index.html{link_to(program)}&line={line}".replace("&", "&amp;")
        parts[index] += f'\n\n<p class="open-example"><a href="{address}">Open in the playground</a></p>\n'
    return "".join(parts)


def programs(name: str, text: str) -> Iterator[tuple[int, str, int]]:
    """For each example that opens in the playground: its place in the page, its program, and its first line.

    The tutorial's examples build on each other, so each program starts with what earlier ones defined.
    """
    if name not in ("tutorial.md", "reference.md"):
        return
    earlier = REFERENCE_IMPORTS if name == "reference.md" else ""
    for index, block in enumerate(_FENCED.split(text)):
        if not block.startswith("```pycon"):
            continue
        entries = doctest.DocTestParser().get_examples(block.removesuffix("```"))
        before = f"{earlier.rstrip()}\n\n# The example:\n" if earlier else ""
        program = before + "".join(map(_statement, entries))
        if any(entry.want for entry in entries) and runs_in_browser(program):
            yield index, program.rstrip() + "\n", before.count("\n") + 1
        if name == "tutorial.md":
            earlier += "".join(_statement(entry) for entry in entries if not entry.want)


def _statement(entry: doctest.Example) -> str:
    is_block = entry.source.startswith(("class ", "def ", "@"))
    return entry.source.rstrip() + ("\n\n" if is_block else "\n")


def link_to(source: str) -> str:
    """The fragment of a link to a program, as scripts/links.js reads it."""
    code = base64.urlsafe_b64encode(zlib.compress(source.encode())).decode().rstrip("=")
    return f"#v=1&code={code}"
