"""A person in Firefox or WebKit, through Selenium, since Playwright drives only its own builds."""

import shutil
import time
from contextlib import suppress

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from twisted_skies.app.api.identity import COOKIE

from .serving import soon, token

_FIND = """
const [selector, words] = arguments;
const text = (it) => (it.ariaLabel || it.textContent).replace(/\\s+/g, " ").trim();
const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
return [...within.querySelectorAll(selector)]
    .find((it) => !it.disabled && it.checkVisibility() && new RegExp(words).test(text(it))) ?? null;
"""
_NOTE_ERRORS = """
window.errors ??= [];
window.onerror = (message) => void errors.push(message);
window.onunhandledrejection = ({ reason }) => void errors.push(String(reason));
"""
_ANSWERS = "[aria-label='Your answers']"
_PLAUSIBLE_MOVES = [
    ("[aria-label=Close]", ""),
    (f"{_ANSWERS} button", "Decline|anyway|all the same|Skip it"),
    (f"{_ANSWERS} .main", ""),
    (f"{_ANSWERS} button", "Back"),
    (".piece.landing", ""),
    (f"{_ANSWERS} button", "Put down"),
    ("[aria-label='Choose one'] button", ""),
    ("[data-mission]", "Can be attempted"),
    (".board:not(:has([data-topic$=trading])) [aria-label='Your hand'] button", "Can be chosen"),
    (f"{_ANSWERS} [data-passes]", ""),
    (".piece.lit", ""),
]


def _start(browser):
    if browser == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.set_preference("network.proxy.type", 0)
        return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Visitor:
    def __init__(self, browser, server, seat=None, size=(1440, 950)):
        self.driver, self.server = _start(browser), server
        self.driver.set_window_size(*size)
        self.visit("/")
        if seat is not None:
            self.driver.delete_all_cookies()
            self.driver.add_cookie({"name": COOKIE, "value": token(seat)})

    def visit(self, path):
        self.driver.get(self.server.url + path)
        self.driver.execute_script(_NOTE_ERRORS)
        return self

    @property
    def errors(self):
        return self.driver.execute_script("return window.errors")

    def find(self, selector, words=""):
        return self.driver.execute_script(_FIND, selector, words)

    def sees(self, selector, words="", seconds=30):
        soon(lambda: self.find(selector, words), seconds)
        return self.find(selector, words)

    def tries(self, selector, words):
        """The table may move on between finding a control and pressing it."""
        with suppress(WebDriverException):
            if control := self.find(selector, words):
                control.click()
                return True
        return False

    def press(self, words, selector="button"):
        soon(lambda: self.tries(selector, words))

    def type(self, selector, text):
        box = self.sees(selector)
        box.clear()
        box.send_keys(text)

    @property
    def status(self):
        return self.driver.find_element(By.CSS_SELECTOR, "[role=status]").text

    def move(self):
        asked = self.driver.find_elements(By.CSS_SELECTOR, ".dock.yours")
        return bool(asked) and any(self.tries(*each) for each in _PLAUSIBLE_MOVES)

    def play_to_the_end(self):
        seen, since = "", time.monotonic()
        while "won the game" not in (status := self.status):
            if not self.move():
                time.sleep(0.05)
            if status != seen:
                seen, since = status, time.monotonic()
            assert time.monotonic() - since < 30, f"The game stalled at: {status}"
