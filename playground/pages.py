"""The pages' HTML. The playground and the exercises fill in one template; the games' page is the server's."""

import re
import shutil
from html import escape
from pathlib import Path
from string import Template

from .sources import ROOT

HTML = Path(__file__).with_name("html")
GAMES_PAGE = ROOT / "tictactoe" / "web" / "static"
PARTS = {
    "Playground": "index.html",
    "Exercises": "exercises.html",
    "Games": "games.html",
    "Manual": "manual/index.html",
}

#: Workers and the trace's frame inherit this, so not even a stranger's program can reach another host.
#: The trace's page has its script and its style inline.
POLICY = (
    '<meta http-equiv="Content-Security-Policy" content="'
    "default-src 'self'; img-src 'self' data:; worker-src blob:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; form-action 'none'; base-uri 'none'\">"
)
ON_SCRIPT_ERROR = (
    "document.getElementById('status').textContent = 'The page could not be loaded';"
    "document.getElementById('detail').textContent = location.protocol === 'file:'"
    " ? 'Browsers do not run it from a file. Serve its folder: python3 -m http.server'"
    " : 'Its script could not be fetched. Check your connection, and reload.'"
)

PLAYGROUND = {
    "title": "Playground",
    "verb": "try",
    "purpose": "Write a metaprogram, and step through how its types are computed.",
    "chooser": """
      <select id="programs" aria-label="Drafts and examples"></select>
      <button id="new" type="button">New</button>
      <button id="delete" type="button">Delete</button>""",
    "run": "Run",
    "actions": '<button id="share" type="button">Share</button>',
    "verdict": "",
    "lead": "",
    "side": '<div id="game"></div>',
}
EXERCISES = {
    "title": "Exercises",
    "verb": "learn",
    "purpose": "A course in types, from a cons cell to a search.",
    "chooser": """
      <button id="previous" type="button" aria-label="Previous">←</button>
      <select id="exercises" aria-label="Exercise"></select>
      <button id="next" type="button" aria-label="Next">→</button>""",
    "run": "Check",
    "actions": '<button id="restart" type="button">Start over</button>',
    "verdict": '<div id="verdict"></div>',
    "side": "",
    "lead": """
      <section class="guide card" aria-labelledby="title">
        <h2 id="title"></h2>
        <div id="statement"></div>
        <div class="actions">
          <button id="hint" type="button">Hint</button>
          <button id="solution" type="button">Show a solution</button>
        </div>
        <div id="advice" aria-live="polite"></div>
        <div><p id="solved"></p><progress id="course" value="0" aria-labelledby="solved"></progress></div>
      </section>""",
}


def write_pages(site: Path) -> None:
    shutil.copytree(GAMES_PAGE, site / "static", ignore=shutil.ignore_patterns("index.html", "transport.js"))
    for style in "site.css", "workbench.css":
        shutil.copy(HTML / style, site)
    pages = {"Playground": _workbench(PLAYGROUND), "Exercises": _workbench(EXERCISES), "Games": _games()}
    for title, text in pages.items():
        (site / PARTS[title]).write_text(text, encoding="utf-8")


def navigation(current: str, root: str = "") -> str:
    links = [
        f'<a href="{root}{page}"{" aria-current=page" if title == current else ""}>{title}</a>'
        for title, page in PARTS.items()
    ]
    return f'<nav class="site" aria-label="Site">{"".join(links)}</nav>'


def _workbench(parts: dict[str, str]) -> str:
    return Template((HTML / "workbench.html").read_text(encoding="utf-8")).substitute(
        parts,
        policy=POLICY,
        navigation=navigation(parts["title"]),
        script=f"{parts['title'].lower()}.js",
        on_script_error=escape(ON_SCRIPT_ERROR),
    )


def _games() -> str:
    changes = {
        r'<meta charset="utf-8">': rf"\g<0>\n  {POLICY}",
        r"</head>": r'  <link rel="stylesheet" href="site.css">\n\g<0>',
        r"<body>": rf"\g<0>\n  {navigation('Games')}",
        r'src="static/main.js"': rf'\g<0> onerror="{escape(ON_SCRIPT_ERROR)}"',
        r'<div id="board"': r'<progress id="progress" aria-label="Loading Python"></progress>\n      \g<0>',
        r"Programs can ask .*openapi.json</a>\.": "Python computes the moves in your browser.",
    }
    text = (GAMES_PAGE / "index.html").read_text(encoding="utf-8")
    for pattern, replacement in changes.items():
        text, found = re.subn(pattern, replacement, text)
        assert found == 1, f"the games' page no longer has {pattern}"
    return text
