"""The organiser's screens, with large text and on small screens."""

from tests.browser.desk import start_round, type_entry, type_score, upload
from tests.browser.tables import button, close_dialog
from tests.browser.test_readable import look  # noqa: F401
from tests.support.tournaments import Evening


async def test_the_organisers_screens(server, visit, look):  # noqa: F811
    page = await visit(f"{server.url}/organise")
    await page.get_by_text("House rules and pace").click()
    await look(page, "organise", ".kinds")
    async with Evening(server, teams=2, name="Concours du comité des fêtes") as evening:
        await evening.enter("Jean-Baptiste", "Maximilienne", name="Les Atouts maîtres")
        await page.goto(evening.link(evening.token))
        await type_entry(page, "Marie-Antoinette", "Denis")
        await look(page, "desk-entries", ".roll")
        await button(page, "I have kept it").click()
        await button(page, "Paste or upload a list").click()
        await upload(page, b"Concours 2026\nAnne 1 et Ben 1\nMarie-Christine\nLuc / Jeanne")
        await look(page, "desk-list", ".reading")
        await close_dialog(page)
        await start_round(page, 1)
        await look(page, "desk-tables", ".deserted")
        await type_score(page, 1, "10", "20")
        await look(page, "desk-score", ".question")
