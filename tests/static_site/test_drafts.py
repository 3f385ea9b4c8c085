"""The playground's drafts and links, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from playground.manual import link_to
from tests.tictactoe.web.page.visitor import FILL_STORAGE, REFUSALS, share_storage

pytestmark = pytest.mark.slow

#: A link and a draft of version 1. Every later release must open them.
FIRST_LINK = "#v=1&file=two.py&code=eJzLzEuONowFAAf-AiQ"
FIRST_DRAFT = {"typelist:draft.1-a": '{"v":1,"file":"main.py","source":"inc[2]","time":1}'}


@pytest.fixture
def coder(visit):
    return visit().without_python()


def drafts(coder):
    stored = coder.stored().items()
    return sorted(json.loads(text)["source"] for key, text in stored if key.startswith("typelist:draft."))


def test_a_link_holds_the_program_runs_nothing_and_replaces_no_draft(visit, coder):
    text = "print('é ♟ 😀 #&=')"
    sharer = visit().without_python().follow("").write(text).press("Share")
    link = sharer.page.get_by_label("Link to this program").input_value().removeprefix(sharer.url)

    expect(coder.follow("").write("mine").page).to_have_url(coder.url)
    coder.page.reload()
    expect(coder.editor).to_have_text("mine")
    expect(coder.go(link).editor).to_have_text(text)
    expect(coder.status).to_have_text("From a link")
    expect(coder.go().editor).to_have_text("mine")

    expect(coder.go(link).editor).to_have_text(text)
    coder.editor.press("End")
    coder.editor.press("1")
    expect(coder.page).to_have_url(coder.url)
    coder.page.reload()
    expect(coder.editor).to_have_text(text + "1")
    expect(coder.status).to_have_text("Ready")
    assert drafts(coder) == ["mine", text + "1"]

    coder.page.once("dialog", lambda dialog: dialog.accept())
    expect(coder.press("Delete").editor).to_have_text("mine")
    assert drafts(coder) == ["mine"]


def test_the_first_formats_open_and_a_bad_link_says_why(coder):
    expect(coder.go(FIRST_LINK).editor).to_have_text("inc[1]")
    coder.page.evaluate("stored => { Object.assign(localStorage, stored) }", FIRST_DRAFT)
    bad_links = {
        FIRST_LINK[:-3]: "cut short or damaged",
        FIRST_LINK.replace("v=1", "v=2"): "another version",
        link_to("#" * 600_000): "over 500 kB",
    }
    for link, reason in bad_links.items():
        expect(coder.go(link).notices).to_contain_text(reason)
        expect(coder.editor).to_have_text("inc[2]")


def test_two_tabs_follow_each_other_and_a_missed_change_is_kept(coder):
    other = coder.follow("").write("one").new_tab().go()
    expect(other.editor).to_have_text("one")
    other.write("two")
    expect(coder.editor).to_have_text("two")

    other.page.close()
    [key] = [key for key in coder.stored() if key.startswith("typelist:draft.")]
    coder.editor.click()
    coder.page.evaluate("key => { localStorage[key] = localStorage[key].replace('two', 'unseen') }", key)
    expect(coder.write("three").notices).to_contain_text("Another tab changed this program")
    assert drafts(coder) == ["three", "unseen"]


@pytest.mark.parametrize("refusal", REFUSALS)
def test_work_that_cannot_be_stored_is_not_lost_in_silence(coder, refusal):
    coder.page.add_init_script(REFUSALS[refusal])
    expect(coder.follow("").write("precious").notices).to_contain_text("would not store your work")
    with coder.page.expect_download() as download:
        coder.press("Download")
    assert download.value.path().read_text() == "precious"
    with coder.page.expect_event("dialog") as asked:
        coder.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_refused_work_is_stored_once_another_tab_makes_room(coder):
    coder.follow("").write("short").page.evaluate(FILL_STORAGE)
    expect(coder.write("much longer").notices).to_contain_text("would not store your work")
    coder.new_tab().go("static/icon.svg").page.evaluate("delete localStorage.filler")
    expect(coder.notices).to_be_empty()
    assert drafts(coder) == ["much longer"]


def test_refused_work_and_another_tabs_change_are_both_kept(coder):
    other = coder.follow("").write("short").new_tab().go()
    coder.page.evaluate(FILL_STORAGE)
    expect(coder.write("much longer").notices).to_contain_text("would not store your work")
    share_storage(coder.page, other.page)
    other.write("tiny").page.evaluate("delete localStorage.filler")
    share_storage(other.page, coder.page)
    expect(coder.write("longer still").notices).to_contain_text("Another tab changed this program")
    assert drafts(coder) == ["longer still", "tiny"]


def test_the_warning_goes_with_the_draft_that_was_refused(coder):
    coder.page.add_init_script(REFUSALS["full"])
    expect(coder.follow("").write("precious").notices).to_contain_text("would not store your work")
    coder.page.once("dialog", lambda dialog: dialog.accept())
    expect(coder.press("Delete").notices).to_be_empty()
