"""One game and one exercise in a second browser, through WebDriver."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsers import require
from tests.tictactoe.web.page.visitor import ENDED

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require(shutil.which("firefox") or shutil.which("firefox-esr"), "Firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # so that it calls none of its maker's services
    service = webdriver.FirefoxService(require(shutil.which("geckodriver"), "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


def find(firefox, selector):
    return WebDriverWait(firefox, 60, 0.1).until(lambda _: firefox.find_element(By.CSS_SELECTOR, selector))


def test_a_game_is_played_to_its_end(firefox, url):
    firefox.get(f"{url}games.html#v=1&game=classic&moves=&seed=1&level=3&side=first")
    while find(firefox, "#board[aria-busy=false]") and not ENDED.search(find(firefox, "#status").text):
        find(firefox, "#board button[aria-disabled=false]").click()
    assert find(firefox, "#status").text == "The compiler wins."


def test_an_exercise_is_solved(firefox, url):
    firefox.get(f"{url}exercises.html")
    find(firefox, "#statement p")
    find(firefox, "#run").click()
    find(firefox, "#verdict dl")
    assert find(firefox, "#status").text == "Not yet"

    editor = find(firefox, ".cm-content")
    editor.click()
    editor.send_keys(Keys.CONTROL, Keys.END)
    editor.send_keys(Keys.BACKSPACE * len("...\n"), "type_list[A, type_list[B, empty_list]]")
    find(firefox, "#run").click()
    find(firefox, "#lamp[data-mood=yours]")
    assert find(firefox, "#status").text == "Solved"
    assert find(firefox, "#solved").text.startswith("1 of")
