"""Redraw the icons and the link preview in clients/web/public/ from the client's own artwork.

Run `python -m tools.pictures` with the development tools installed.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tools.programs import chromium_on_path

WEB = Path(__file__).parents[1] / "clients/web"
PUBLIC = WEB / "public"


def open_poster(page: Page) -> None:
    """Bundle the poster and show it."""
    with TemporaryDirectory() as folder:
        esbuild = WEB / "node_modules/.bin/esbuild"
        poster = WEB / "src/games/cards/poster.tsx"
        subprocess.run([esbuild, poster, "--bundle", f"--outdir={folder}"], check=True)
        page.set_content("<!doctype html>")
        page.add_style_tag(path=Path(folder, "poster.css"))
        page.add_script_tag(path=Path(folder, "poster.js"))


def photograph(page: Page, name: str, element: str, width: int, height: int) -> None:
    """Save one element of the poster as a PNG."""
    page.set_viewport_size({"width": width, "height": height})
    page.locator(element).screenshot(path=PUBLIC / name)


def main() -> None:
    """Write every picture."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        page = browser.new_page(locale="fr-FR")
        open_poster(page)
        for size in (180, 192, 512):
            photograph(page, f"icon-{size}.png", "#icon", size, size)
        photograph(page, "preview.png", "#preview", 1200, 630)
        logo = page.locator("#icon svg").inner_html()
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{logo}</svg>\n'
        (PUBLIC / "icon.svg").write_text(svg)


if __name__ == "__main__":
    main()
