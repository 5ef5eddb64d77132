from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.programs import free_port, nginx


@pytest.mark.parametrize("ending", ["/", ""], ids=["path stripped", "path passed on"])
def test_a_game_is_hosted_behind_a_proxy_under_a_path(person, serve, tmp_path, ending):
    port = free_port()
    public = f"http://127.0.0.1:{port}/skies"
    server = serve(tmp_path / "proxied.sqlite", "--public-url", public)
    site = f"""server {{ listen 127.0.0.1:{port}; location /skies/ {{
        proxy_pass {server.url}{ending}; proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection; }} }}"""
    with nginx(site, tmp_path):
        you = person(PHONE, at=SimpleNamespace(url=f"{public}/"))
        you.page.goto("./")
        you.press("Host a table")
        invite = you.page.get_by_role("textbox", name="Invite link").input_value()
        assert invite.startswith(f"{public}/t/")
        you.page.goto(invite.lower() + "/")
        you.press("Start game")
        you.sail()
        expect(you.hand).to_be_visible()
        expect(you.page).to_have_url(invite)
        server.kill()
        server.start()
        you.say("Well played.")
        expect(you.page.get_by_text("Well played.").locator("visible=true").first).to_be_visible()
        you.errors.clear()  # Of the socket, while the server was away.
        you.page.goto("manual/rules")
        you.page.get_by_role("link", name="First page").click()
        expect(you.button("Play against bots")).to_be_visible()
        you.page.close()
