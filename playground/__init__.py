"""The static site, which `make site` builds. docs/site.md describes it.

__main__   the build
sources    the Python files that the browser gets
catalog    what the pages offer: examples, exercises, and help on names
pages      the pages' HTML, from `html/` and from the games' own page
manual     docs/, through Sphinx
bundle.mjs Python's snapshot and the bundled `scripts/`
worker/    the Python that runs in the browser
"""
