"""One server and one Chromium for all; each `new_page` is a player of its own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.painting import UNPAINTED
from tests.running import Server, launch_chromium

FEWER_PROCESSES = ["--in-process-gpu"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For tests that kill it."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, *FEWER_PROCESSES)


@pytest.fixture
def new_page(browser, server):
    """Opens pages, without animation unless asked. A script error on any of them fails the test."""
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(size=(1024, 768), **settings):
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"base_url": server.url, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.new_context(viewport=viewport, **defaults | settings)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_violation)
        context.add_init_script(UNPAINTED)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
