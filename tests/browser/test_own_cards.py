from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, play_to_the_end

SHEET = """\
Type,Name,Copies,Keywords,Tech rating,Text,Manual
Set,Friday Night
Crew,<i>Aunt</i> Mabel,99,{keyword},1,Everybody sings.,yes
"""


def upload(who, keyword):
    file = {
        "name": "friday.csv",
        "mimeType": "text/csv",
        "buffer": SHEET.format(keyword=keyword).encode(),
    }
    who.page.get_by_label("Upload a set").set_input_files(file)


def test_the_host_uploads_a_set_sees_its_problems_and_plays_with_it(person):
    host, guest = person(LAPTOP), person(PHONE)
    host.page.goto("/")
    host.press("Host a table")
    guest.page.goto(host.page.get_by_role("textbox", name="Invite link").input_value())
    guest.page.get_by_role("textbox", name="Your name").fill("Bram")
    guest.press("Take a seat")
    upload(host, "Navigater")
    expect(host.page.get_by_role("alert")).to_contain_text(
        "row 3, Keywords: 'Navigater'; did you mean Navigator?"
    )
    assert host.violations() == []
    host.press("Cancel")
    upload(host, "Navigator")
    expect(
        guest.page.get_by_role("link", name="Friday Night + Imperial Second Edition")
    ).to_be_visible()
    expect(host.page.get_by_role("alert")).to_contain_text("99 cards, ready to play")
    host.press("Start game")
    host.sail()
    guest.sail()
    host.press("Log, decks and chat")
    expect(host.log).to_contain_text("bots ignore their text: <i>Aunt</i> Mabel")
    host.press("Menu")
    host.page.goto(host.page.get_by_role("link", name="All the cards").get_attribute("href"))
    host.page.get_by_role("button", name="Aunt").click()
    expect(host.sheet).to_contain_text("From the set Friday Night")


def test_the_cards_page_prints_and_exports(person):
    you = person(PHONE)
    you.page.goto("/cards?sets=overgrowth")
    you.page.get_by_text("Print these cards").click()
    for control, start in (
        (you.button("Make the PDF"), b"%PDF"),
        (you.button("XLSX"), b"PK"),
    ):
        with you.page.expect_download() as download:
            control.click()
        assert download.value.path().read_bytes().startswith(start)


def test_a_deck_is_built_saved_exported_imported_and_played(person):
    you = person(LAPTOP)
    page = you.page
    page.goto("/decks")
    page.get_by_label("Open a deck").select_option("Overgrowth starter II")
    expect(you.status).to_contain_text("This deck is legal")
    page.get_by_role("searchbox").fill("revolver")
    you.press("Add Heavy Revolver")
    expect(you.status).to_contain_text("A deck has 40 cards; this has 41")
    assert you.violations() == []
    page.get_by_role("searchbox").fill("bean")
    you.press("Remove Magic Bean")
    page.get_by_label("Name of the deck").fill("Armed Hedge")
    page.get_by_label("Name of the deck").blur()
    with page.expect_download() as download:
        you.press("Export")
    page.get_by_label("Open a deck").select_option("An empty deck")
    expect(you.status).to_contain_text("Choose a Ship")
    page.get_by_label("Import").set_input_files(download.value.path())
    expect(you.status).to_contain_text("This deck is legal")
    expect(page.get_by_label("Name of the deck")).to_have_value("Armed Hedge 2")

    page.goto("/")
    page.get_by_text("Options:").click()
    page.get_by_role("combobox", name="Game").select_option("Retribution")
    page.get_by_label("Pace").select_option("Instant")
    page.get_by_label("Your deck").select_option("Armed Hedge")
    you.press("Play against bots")
    expect(
        you.card("The Hanging Garden", page.get_by_role("region", name="Your Ship"))
    ).to_be_visible()
    assert you.violations() == []
    play_to_the_end(you)
    you.press("The figures")
    expect(you.sheet.get_by_role("table")).to_be_visible()


def test_the_longest_mission_shows_whole_when_enlarged(person):
    name = "The Long and Lamentable Voyage of the Admiralty's Least Favourite Survey Vessel"
    keywords = "Gunner, Doctor, Priest, Thug, Scholar, Officer, Diplomat, Supernatural"
    text = "Everybody sings the anthem of the fleet, standing on one leg. " * 4
    sheet = (
        "Type,Name,Keywords,Victory points,Text,Manual\nSet,Epics\n"
        f'Mission,{name},"{keywords}",5,"{text}",yes\n'
    )
    you = person(PHONE)
    you.page.goto("/")
    you.press("Host a table")
    expect(you.page.get_by_role("textbox", name="Invite link")).to_be_visible()
    file = {"name": "epics.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    you.page.get_by_label("Upload a set").set_input_files(file)
    you.page.goto(you.page.get_by_role("link", name="Epics +").get_attribute("href"))
    you.page.get_by_role("button", name="Lamentable").click()
    parts = you.sheet.locator(".face, .face .name, .face .text")
    expect(parts.last).to_contain_text(text.strip())
    assert (
        parts.evaluate_all("all => all.map(it => it.scrollHeight > it.clientHeight + 1)")
        == [False] * 3
    )


def test_a_starter_deck_can_be_chosen_beside_an_edited_copy_of_the_same_name(person):
    you = person(LAPTOP)
    page = you.page
    page.goto("/decks")
    page.get_by_label("Open a deck").select_option("Overgrowth starter II")
    page.get_by_role("searchbox").fill("revolver")
    you.press("Add Heavy Revolver")
    page.wait_for_url("**/decks/*")
    page.goto("/")
    page.get_by_text("Options:").click()
    page.get_by_role("combobox", name="Game").select_option("Retribution")
    starter = page.locator("[label='Starter decks'] option", has_text="Overgrowth")
    page.get_by_label("Your deck").select_option(starter.get_attribute("value"))
    page.reload()
    you.press("Play against bots")
    expect(you.hand).to_be_visible()


def test_the_first_page_offers_as_many_seats_as_its_sets_have(person):
    you = person(PHONE)
    you.page.goto("/")
    you.page.get_by_text("Options:").click()
    more = you.page.get_by_role("checkbox", name="The Overgrowth, second")
    seats = you.page.get_by_role("combobox", name="Seats")
    more.check()
    seats.select_option("8")
    more.uncheck()
    expect(seats).to_have_value("6")
