"""Real Chromium for the browser tests. Any console error fails the test that caused it."""

from functools import partial
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.support.screens import INSECURE_HOST, Visitors
from tests.browser.support.stage import Stage
from tests.browser.support.tables import Tables
from tools.programs import chromium_on_path

# Generous, for a loaded machine: a passing test never waits this long.
expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    """One Chromium serves all these tests, so they must share its event loop."""
    for item in filter(pytest_asyncio.is_async_test, items):
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=chromium_on_path(),
            args=[
                f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
                "--no-proxy-server",
                # A test's page is gone before optimising its scripts would pay.
                "--js-flags=--no-maglev --no-turbofan",
            ],
        )
        yield chromium
        await chromium.close()


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, server):
    """`await visit(url)` opens a page in a browser profile of its own."""
    visitors = Visitors(browser, server.url)
    yield visitors
    errors = visitors.errors
    for context in browser.contexts:
        await context.close()
    assert errors == []


@pytest_asyncio.fixture(loop_scope="session")
async def tables(server, visit):
    """Real tables on the shared server."""
    async with Tables(server, visit) as made:
        yield made


@pytest.fixture
def staged(server, visit):
    """`await staged(match)` shows a page a chosen position."""
    return partial(Stage.open, visit, server)
