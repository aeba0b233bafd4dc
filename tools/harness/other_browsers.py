"""WebKitGTK and Firefox, through Selenium, and a person who taps what they show."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

T = TypeVar("T")

PROGRAMS = {"webkit": ("WebKitWebDriver", "Xvfb"), "firefox": ("geckodriver", "firefox-esr")}
_PATH = os.pathsep.join([str(Path(__file__).parents[2] / ".tools/conda/bin"), *os.get_exec_path()])
PATIENCE_S, DOUBLE_TAP_S, MOST_TAPS = 300, 0.36, 200
_FIREFOX_STAYS_HOME: dict[str, bool | int] = {
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
# The first of these that is on the table is the next thing to tap.
_CONTROLS = (
    ".go:enabled",
    ".stage-play .primary:enabled",
    ".pick.bare",
    ".group[data-move]",
    ".casino-tap",
    ".pick[data-move]",
)
_NEXT = """return document.querySelector(".podium.counted") ? "over"
  : arguments[0].map((one) => document.querySelector(one)).find(Boolean)"""


def missing(browser: str) -> list[str]:
    return [name for name in PROGRAMS[browser] if not shutil.which(name, path=_PATH)]


def _program(name: str) -> str:
    if not (path := shutil.which(name, path=_PATH)):
        raise FileNotFoundError(f"{name} is not installed; .ci/run installs it")
    return path


@contextmanager
def _display() -> Iterator[str]:
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def other_browser(name: str, home: Path) -> Iterator["Visitor"]:
    # With a driver's path Selenium does not start its manager. These hold if it ever does.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    environment = {**os.environ, "HOME": str(home), "LANGUAGE": "en"}
    with ExitStack() as stack:
        # Whatever is not for loopback goes to a port of ours that takes no connection.
        closed = stack.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}"
        proxy = Proxy({"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]})
        driver: WebDriver
        if name == "webkit":
            environment["DISPLAY"] = stack.enter_context(_display())
            # Xvfb has no GPU, and compositing without one takes most of a core.
            environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            webkit = webdriver.WebKitGTKOptions()
            webkit.proxy = proxy
            service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
            driver = webdriver.WebKitGTK(webkit, service)
        else:
            firefox = webdriver.FirefoxOptions()
            firefox.proxy, firefox.binary_location = proxy, _program("firefox-esr")
            firefox.add_argument("-headless")
            for preference, value in _FIREFOX_STAYS_HOME.items():
                firefox.set_preference(preference, value)
            gecko = webdriver.FirefoxService(_program("geckodriver"), env=environment)
            driver = webdriver.Firefox(firefox, gecko)
        stack.callback(driver.quit)
        driver.set_window_size(820, 900)
        yield Visitor(driver)


class Visitor:
    """A target is a CSS selector, or an XPath if it starts with a slash."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def until(self, found: Callable[[], T], what: str) -> T:
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.1, _NOT_YET)
        try:
            return wait.until(lambda _: found())
        except exceptions.TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"waited for {what}, and the page says: {shown}") from None

    def all(self, target: str) -> list[WebElement]:
        by = By.XPATH if target.startswith("/") else By.CSS_SELECTOR
        return self.until(lambda: self.driver.find_elements(by, target), target)

    def texts(self, target: str) -> list[str]:
        return [element.get_attribute("textContent") or "" for element in self.all(target)]

    def tap(self, target: str) -> None:
        self.until(lambda: self._click(self.all(target)[0]), f"a tap on {target}")

    def _click(self, element: WebElement) -> bool:
        # WebDriver would scroll it to the window's edge, under a page's sticky foot.
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()
        return True

    def choose(self, label: str, choice: str) -> None:
        """In every list whose label has these words."""
        for field in self.all(f"//label[contains(., '{label}')]/../select"):
            Select(field).select_by_visible_text(choice)

    def play(self) -> None:
        """Tap whatever the table offers, until the podium stands."""
        for _ in range(MOST_TAPS):
            if self.until(self._tap_next, "a move") == "over":
                return
        raise AssertionError("the game does not end")

    def try_next(self) -> object:
        """Gives what it tapped, or "over", or None if the table waits for another."""
        with suppress(*_NOT_YET):
            return self._tap_next()
        return None

    def _tap_next(self) -> object:
        control = self.driver.execute_script(_NEXT, _CONTROLS)
        if isinstance(control, WebElement):
            control.click()
            time.sleep(DOUBLE_TAP_S)
        return control
