"""Remake the README's picture from the built book: `make book`, then run this file."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
CHAPTERS = DOCS.parent / "_build" / "html" / "chapters"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    page = browser.new_page(viewport={"width": 400, "height": 900}, device_scale_factor=1.5)
    shots = []
    for name, place in ("the-floor-without-end", 0), ("tic-tac-toe", 0), ("guess-who-by-looks", 0):
        page.goto((CHAPTERS / f"{name}.html").as_uri(), wait_until="networkidle")
        explorable = page.locator(".explorable").nth(place)
        for button in explorable.get_by_role("button", name="+100").all():
            button.click()
        for menu in explorable.get_by_role("combobox").all():
            menu.select_option("facial hair")
        shots.append(Image.open(BytesIO(explorable.screenshot())))

pitch = shots[0].width + 20
sheet = Image.new("RGB", (3 * pitch - 20, max(shot.height for shot in shots)), "white")
for number, shot in enumerate(shots):
    sheet.paste(shot, (number * pitch, 0))
sheet.save(DOCS / "picture.png", optimize=True)
