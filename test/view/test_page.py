"""`scene-llm show`, in a real browser."""

import shutil
import signal
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import httpx
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from scene_llm_ros.api import load_scene, save_scene

STORED = Path(__file__).parents[1] / "release/format-1.scene"
MARKUP = "<img src=x onerror=alert(1)>{alert(2)} [a](javascript:alert(3))"
BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    scene, path = load_scene(STORED), tmp_path_factory.mktemp("page") / "room.scene"
    hostile = replace(scene.get(23), label=MARKUP, room=MARKUP)
    save_scene(replace(scene, entries={**scene.entries, 23: hostile}), path)
    command = [Path(sys.executable).with_name("scene-llm"), "show", path, "--port", "0"]
    options = ["--no-browser", "--no-auto-uses-tokens"]
    # Tests that a shell runs in the background ignore SIGINT, and the child would inherit that.
    as_in_a_terminal = ["env", "--default-signal=INT"]
    with subprocess.Popen(
        [*as_in_a_terminal, *command, *options], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process.stdout.readline().strip()
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()


def gold_pixels(page):
    bgr = cv2.imdecode(np.frombuffer(page.screenshot(), np.uint8), cv2.IMREAD_COLOR)[:, :400]
    blue, green, red = np.moveaxis(bgr.astype(int), -1, 0)
    return np.count_nonzero((red > 190) & (green > 0.78 * red) & (blue < 0.45 * red))


@pytest.mark.skipif(not BROWSER, reason="no Chromium or Chrome is on the PATH")
def test_an_answer_lights_up_with_its_pictures_and_text_stays_text(url):
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        browser = playwright.chromium.launch(executable_path=BROWSER, args=flags)
        tabs = browser.new_context(viewport={"width": 800, "height": 600})
        page = tabs.new_page()
        page.set_default_timeout(120_000)
        dialogs, requests = [], []
        page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(url)
        box, answer = page.locator("form input").first, page.locator("#answer")
        page.get_by_text("Lab 2 (3)").click()
        expect(page.get_by_role("button", name="28 Anna's mug (cup)")).to_be_visible()
        unlit = gold_pixels(page)

        box.fill("where is the table?")
        box.press("Enter")
        expect(answer).to_contain_text("The table <OBJ019>")
        expect(answer.locator("img").first).to_have_js_property("naturalWidth", 224)
        assert any(gold_pixels(page) > unlit + 500 for _ in range(30))

        other = tabs.new_page()
        other.goto(url)
        other.locator("form input").first.fill("what colour is it?")
        other.keyboard.press("Enter")
        expect(other.locator("#answer")).to_contain_text("what colour is it?")
        expect(other.locator("body")).not_to_contain_text("<OBJ019>")
        other.close()
        box.fill("how big is it?")
        box.press("Enter")
        expect(answer).to_contain_text("m long")
        expect(page.locator("#earlier")).to_contain_text("where is the table?")

        box.fill(f"describe <OBJ023> {MARKUP}")
        page.get_by_role("button", name="Ask", exact=True).click()
        expect(answer).to_contain_text(f"describe <OBJ023> {MARKUP}")
        page.get_by_text(f"{MARKUP} (1)").click()
        page.get_by_role("button", name=f"23 {MARKUP}").click()
        expect(answer).to_have_text(f"23 {MARKUP}")
        assert page.locator("img[src=x], a[href^=javascript]").count() == 0
    assert dialogs == []
    assert all(own.startswith((url, "blob:", "data:")) for own in requests)


def test_it_listens_on_loopback_and_only_for_its_own_page(url):
    port = urlsplit(url).port
    assert url == f"http://127.0.0.1:{port}"
    with pytest.raises(ConnectionRefusedError):  # which a server on every address would take
        socket.create_connection(("127.0.0.2", port), 5)

    def status(**headers):
        return httpx.get(url, headers=headers, trust_env=False).status_code

    assert status() == status(Origin=url) == 200
    assert status(Origin="http://other.example") == status(Host="other.example") == 403
