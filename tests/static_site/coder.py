"""One tab of the playground or of the exercises."""

from playwright.sync_api import expect

from playground.manual import link_to

IMPORTS = "from typelist import *\n"


class Coder:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.status, self.detail = page.locator("#status"), page.locator("#detail")
        self.editor = page.get_by_role("textbox", name="Program", exact=True)
        self.beside, self.results = page.locator(".beside"), page.locator("#results pre")
        self.notices = page.get_by_role("alert")

    def go(self, address=""):
        self.page.goto(self.url + address)
        self.page.bring_to_front()
        return self

    def follow(self, source):
        """Open a link to a program."""
        expect(self.go(link_to(source)).status).to_have_text("From a link")
        return self

    def without_python(self):
        """Python never arrives, which saves time where nothing is run."""
        self.page.context.route("**/python/*", lambda route: None)
        return self

    def new_tab(self):
        return Coder(self.page.context.new_page(), self.url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.page.bring_to_front()
        self.button(name).click()
        return self

    def write(self, source):
        self.page.bring_to_front()
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(source)
        return self

    def run(self, source=None):
        """Gives the status, once the run has ended."""
        if source is not None:
            self.write(source)
        self.editor.press("Control+Enter")
        expect(self.page.locator("#lamp")).not_to_have_attribute("data-mood", "thinking")
        return self.status.inner_text()

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def is_as_wide_as_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth") == self.page.viewport_size["width"]
