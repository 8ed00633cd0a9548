"""Real Chromium for the browser tests. Any console error fails the test that caused it."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.screens import INSECURE_HOST, Visitors

# Generous, for a loaded machine: a passing test never waits this long.
expect.set_options(timeout=20_000)


@pytest.fixture
async def browser():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    on_path = next(filter(None, map(shutil.which, names)), None)
    async with async_playwright() as playwright:
        # With none on PATH, Playwright uses its own, or says how to install it.
        chromium = await playwright.chromium.launch(
            executable_path=on_path,
            args=[f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server"],
        )
        yield chromium
        await chromium.close()


@pytest.fixture
async def visit(browser):
    """`await visit(url)` opens a page in a browser profile of its own."""
    visitors = Visitors(browser)
    yield visitors
    assert visitors.errors == []
