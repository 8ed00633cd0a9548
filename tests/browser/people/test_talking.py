"""Chat, phrases and mute."""

from playwright.async_api import expect

from tests.browser.support.screens import FAULTS, PHONE, assert_accessible
from tests.browser.support.stage import DOUBLE_NAMES, find
from tests.browser.support.tables import button, close_dialog, is_to_play, open_people, seat


async def test_a_phrase_reaches_each_reader_in_their_language(tables):
    host = await tables.new()
    anne = await tables.page(host)
    papi = await tables.guest("Papi", **PHONE, locale="fr-FR")
    await button(anne, "Well played!").click()
    await button(papi, "Discussion, 1 non lu").tap()
    await expect(papi.locator(".chat-log .said-text")).to_have_text("Bien joué !")
    await assert_accessible(papi)

    await papi.get_by_label("Écrire un message").fill("Merci ma grande")
    await button(papi, "Envoyer").tap()
    await expect(anne.locator(".speaker")).to_have_text(["Player Anne", "Watching Papi"])
    await anne.reload()
    await expect(anne.locator(".said-text")).to_have_text(["Well played!", "Merci ma grande"])


async def test_a_watcher_with_no_name_is_asked_for_one_and_keeps_their_message(tables, visit):
    await tables.new()
    page = await visit(tables.link, **PHONE)
    await button(page, "Chat").tap()
    await page.get_by_label("Write a message").fill("Coucou")
    await button(page, "Send").tap()
    await page.get_by_label("What should the others call you?").fill("Mamie")
    await page.keyboard.press("Enter")
    await expect(page.locator(".chat-log .said")).to_have_text("Watching Mamie Coucou")
    await expect(page.get_by_label("Write a message")).to_have_value("")


async def test_neither_a_bubble_nor_a_slip_on_the_logo_leaves_a_hand(staged):
    stage = await staged(find(is_to_play), names=DOUBLE_NAMES, **PHONE, locale="fr")
    page, table = stage.page, stage.page.url
    logo = await page.locator(".brand").bounding_box()
    spot = logo["x"] + 20, logo["y"] + logo["height"] / 2
    await stage.stop_time()
    stage.send(type="chat", key="1", member="M", name="Marie-Christine", seat=0, phrase="oops")
    await page.locator(".peek .said").wait_for()
    assert await page.evaluate(FAULTS) == []
    await page.touchscreen.tap(*spot)
    await expect(page.locator(".chat-log .said-text")).to_have_text("Oups !")
    await close_dialog(page)

    await page.touchscreen.tap(*spot)
    await button(page, "Rester à la table").tap()
    await expect(page.locator("dialog")).to_have_count(0)
    assert page.url == table
    await page.touchscreen.tap(*spot)
    await page.get_by_role("link", name="Aller à l’accueil").tap()
    await expect(page.locator(".surface")).to_have_count(0)


async def test_names_and_messages_stay_plain_text_in_any_script(tables):
    host = await tables.new()
    page = await tables.page(host)
    marked_up = await tables.client("<b>Player Anne</b>")
    await tables.client("ليلى 🃏", 1)
    await marked_up.send("chat", text="<img src=x> שלום")
    await expect(page.locator(".said .tag")).to_have_text("Watching")
    await expect(page.locator(".said bdi")).to_have_text(["<b>Player Anne</b>", "<img src=x> שלום"])
    await expect(page.locator(".said img, .said b")).to_have_count(0)
    await expect(seat(page, 1).locator("bdi")).to_have_text("ليلى 🃏")


async def test_one_person_or_the_whole_chat_can_be_muted(tables):
    host = await tables.new()
    bruno = await tables.client("Bruno", 1)
    page = await tables.page(host)
    await button(await open_people(page, 1), "Mute").click()
    await close_dialog(page)
    await bruno.send("chat", text="noise")
    await host.send("chat", text="signal")
    await expect(page.locator(".said-text")).to_have_text(["signal"])
    await page.get_by_label("Mute the chat").click()
    await expect(page.locator(".said")).to_have_count(0)
