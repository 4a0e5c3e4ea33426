"""One way to drive the page, in Chromium through Playwright or in WebKit through its WebDriver."""

import os
import shutil
import time
from contextlib import contextmanager

ENGINE = os.environ.get("DOOLHOF_TEST_ENGINE", "chromium")
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# Chromium asks nothing of any other machine.
_ALONE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_SHOWN = "[...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length)"


class Page:
    """A subclass gives `run`, `tap`, `resize`, `reload` and `close`. `faults` are the errors that it has seen."""

    def shown(self, selector, what="node.innerText"):
        """For each element that is in view."""
        return self.run(f"(selector) => {_SHOWN}.map((node) => {what})", selector)

    def count(self, selector):
        return len(self.shown(selector))

    def text(self, selector):
        return " ".join(" ".join(self.shown(selector, "node.textContent")).split())

    def until(self, condition, about=""):
        deadline = time.monotonic() + 15
        while not condition():
            assert time.monotonic() < deadline, f"{about} never came: {self.text('main, [role=alert]')} {self.faults}"
            time.sleep(0.02)
        return self

    def see(self, selector, text=""):
        return self.until(lambda: self.count(selector) and text in self.text(selector), f"{selector} {text}")

    def sit(self, colour):
        self.see(f".seat.{colour}").tap(f".seat.{colour}")
        return self.say_yes().see("#banner")

    def say_yes(self):
        return self.tap("#yes:enabled").pause()

    def choose(self, label):
        """Tap the last button that has those words, once it can be tapped."""
        find = "(label) => [...document.querySelectorAll('button:enabled')].filter((node) => "
        find += "node.getClientRects().length && !node.closest('[inert]') && "
        find += "(node.textContent || node.getAttribute('aria-label') || '').includes(label)).pop()"
        mark = f"""(label) => {{
            document.querySelector('[data-chosen]')?.removeAttribute('data-chosen');
            const button = ({find})(label);
            button?.scrollIntoView({{ block: 'center' }});
            return Boolean(button?.toggleAttribute('data-chosen'));
        }}"""
        return self.until(lambda: self.run(mark, label), label).tap("[data-chosen]").pause()

    def pause(self):
        """So that the next tap is not the second half of a double one."""
        time.sleep(0.41)
        return self

    def share(self, *left_out):
        self.tap("#share").pause()
        for colour in left_out:
            self.tap(f".seat.{colour}")
        return self.tap("#start").pause().see("#banner")


class ChromiumPage(Page):
    def __init__(self, browser, url, size, script=""):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, ignore_https_errors=True
        )
        self.page, self.faults = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.page.on(
            "request",
            lambda asked: (
                asked.url.removeprefix("blob:").startswith(("http://127.0.0.1:", "https://127.0.0.1:"))
                or self.faults.append(asked.url)
            ),
        )
        self.page.add_init_script(script)
        self.page.goto(url)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def middle(self, selector):
        self.see(selector)
        box = self.shown(selector, "node.getBoundingClientRect().toJSON()")[0]
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, selector):
        self.page.touchscreen.tap(**self.middle(selector))
        return self

    @contextmanager
    def holding(self, selector):
        """With the mouse."""
        self.page.mouse.move(**self.middle(selector))
        self.page.mouse.down()
        yield self
        self.page.mouse.up()

    def resize(self, width, height):
        """The page fits its maze during the next frame, so this waits for the one after that."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.run("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def reload(self):
        self.page.reload()
        return self

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def close(self):
        self.context.close()


class WebKitPage(Page):
    """WebKitGTK's own small browser, with the mouse. It needs a display."""

    def __init__(self, url, size):
        from selenium import webdriver
        from selenium.webdriver.webkitgtk.service import Service

        # Painting through Mesa's software OpenGL (22.3) reads freed memory, which now and then crashes the page.
        os.environ.setdefault("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")
        self.driver = webdriver.WebKitGTK(
            options=webdriver.WebKitGTKOptions(), service=Service(shutil.which("WebKitWebDriver"))
        )
        self.driver.get(url)
        self.run("() => { window.faults = []; addEventListener('error', (error) => faults.push(error.message)); }")
        self._frame = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.resize(*size)

    @property
    def faults(self):
        return self.run("() => window.faults ?? []")

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, selector):
        self.see(selector).driver.find_element("css selector", selector).click()
        return self

    def resize(self, width, height):
        """The window has a least width, so it may end up wider."""
        across, down = self._frame
        self.driver.set_window_size(width + across, height + down)
        time.sleep(0.2)

    def reload(self):
        self.driver.refresh()
        return self

    def screenshot(self, path):
        self.driver.save_screenshot(path)

    def close(self):
        self.driver.quit()


@contextmanager
def browser():
    """Gives a function that opens a page, in a browser of its own."""
    if ENGINE == "webkit":
        yield WebKitPage
        return
    from playwright.sync_api import sync_playwright

    assert CHROMIUM, "Chromium is not on PATH"
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=_ALONE)
        yield lambda *arguments: ChromiumPage(chromium, *arguments)
