"""Using explorables in a built page, as a reader would."""

from time import time

from playwright.sync_api import expect

from contestant import make_choices

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}


def press(explorable, name):
    explorable.get_by_role("button", name=name, exact=True).click()


def draw_separately(adviser):
    """Answer a Guess Who adviser's first question so that it rules nothing out."""
    press(adviser, "We each chose our own")
    return adviser


def single_tap(control):
    """A tap that cannot pass for the second of two, if scrolling puts it where the last one was."""
    control.page.wait_for_timeout(350)
    control.tap()


def double_tap(control):
    """Two taps on one spot, a tenth of a second apart however busy this machine is."""
    control.scroll_into_view_if_needed()
    box, start = control.bounding_box(), time()
    finger = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
    screen = control.page.context.new_cdp_session(control.page)
    for step, (kind, points) in enumerate([("touchStart", finger), ("touchEnd", [])] * 2):
        touch = {"type": kind, "touchPoints": points, "timestamp": start + step / 20}
        screen.send("Input.dispatchTouchEvent", touch)
        control.page.wait_for_timeout(50)


def picture(explorable):
    """All that is drawn: the figure and any tally, but not the caption or the controls."""
    parts = explorable.locator(".pb-picture svg, .pb-tally, .pb-frame:empty + .pb-caption")
    return parts.evaluate_all("parts => parts.map(part => part.innerHTML).join()")


def try_every_control(explorable):
    """Assert that each control changes the picture, and return how many there were."""
    scripts = {
        ".pb-tabs:has-text('Who has what')": edit_a_deck,
        ".pb-faces:has-text('Kofi')": play_guess_who,
        ".pb-faces:has-text('Herman')": play_by_looks,
        ".pb-steppers": consult_the_adviser,
        ".pb-advice": consult_by_looks,
        "[aria-label='Your rivals']": make_choices,
        ".pb-tonight": follow_an_episode,
        "button:text-is('Play')": watch_a_large_game,
    }
    for marker, script in scripts.items():
        if explorable.locator(marker).count():
            return script(explorable)
    tried = 0
    explorable.page.mouse.move(0, 0)  # Or scrolling might point it at a shape.

    def changes(action, *arguments):
        nonlocal tried
        before = picture(explorable)
        action(*arguments)
        assert picture(explorable) not in (before, ""), action
        tried += 1

    for slider in explorable.get_by_role("slider").all():
        at_end = slider.input_value() == slider.get_attribute("max")
        there, back = ("ArrowLeft", "ArrowRight") if at_end else ("ArrowRight", "ArrowLeft")
        changes(slider.press, there)
        slider.press(back)
    # One that starts checked goes last, so that it has been unchecked by the time of its turn.
    for radio in sorted(explorable.get_by_role("radio").all(), key=lambda r: r.is_checked()):
        changes(radio.check)
    for checkbox in explorable.get_by_role("checkbox").all()[:-1]:
        changes(checkbox.click)
        checkbox.click()
    # The last stays changed, so that a button has something to undo.
    for checkbox in explorable.get_by_role("checkbox").all()[-1:]:
        changes(checkbox.click)
    # Some buttons wake only after another has been pressed. Undo takes back the last of them.
    waiting = explorable.locator(".pb-buttons button").all()
    waiting.sort(key=lambda button: {"Undo": 1, "Redo": 2}.get(button.text_content(), 0))
    while waiting:
        button = next(button for button in waiting if button.is_enabled())
        if button.text_content() == "Clear wins":
            press(explorable, "Play 1,000")
        changes(button.click)
        waiting.remove(button)
    assert tried == explorable.locator("input, .pb-buttons button, select, textarea").count()
    for drawing in explorable.locator("svg[tabindex]").all():
        changes(drawing.press, "ArrowRight")
    return tried


def play_guess_who(game):
    """Use each control in turn, since most of them change what the others do. Count them."""
    score, caption = game.locator(".pb-score"), game.locator(".pb-caption")
    expect(score).to_contain_text("Your chance: 55.6%")
    game.get_by_role("radio", name="a halver").check()
    expect(score).to_contain_text("Your chance: 88.9%")
    game.get_by_role("radio", name="theirs").check()
    expect(score).to_contain_text("you 24, they 12")
    game.get_by_role("combobox").select_option("curls")
    press(game, "Clear")
    for feature in "a hat", "a beard":
        game.get_by_role("combobox").select_option(feature)
    press(game, "Ask about 12")
    expect(caption).to_contain_text("You asked about 12 of 24")
    game.locator(".pb-face input:enabled").first.check()
    game.get_by_role("button", name="Guess").click()
    expect(caption).to_contain_text("They held")
    game.get_by_role("button", name="New game").click()
    expect(game.locator(".pb-face input:enabled")).to_have_count(24)
    return game.locator("input, button, select").count()


def consult_the_adviser(adviser):
    """Use each control in turn, and count them."""
    advice = draw_separately(adviser).locator(".pb-advice")
    expect(advice).to_have_text(
        "Ask a question that fits 8 to 12 of your faces.You win 5/9 (55.56%)."
    )
    controls = adviser.locator(".pb-steppers button").all()
    controls += [adviser.get_by_role("button", name="End my turn")]
    controls += [adviser.get_by_role("radio", name=name) for name in ("race", "yours", "theirs")]
    for name in "They guessed wrong", "Undo", "New game":
        controls.append(adviser.get_by_role("button", name=name))
    adviser.get_by_role("spinbutton", name="Your faces").fill("14")
    adviser.get_by_role("spinbutton", name="Their faces").fill("14")
    expect(advice).to_have_text(
        "Ask a question that fits 4 or 6 of your faces.You win 55/98 (56.12%)."
    )
    for control in controls:
        before = advice.inner_text()
        control.click()
        assert advice.inner_text() != before
    draw_separately(adviser).get_by_role("textbox").fill("Bob, Ann")
    expect(advice).to_contain_text("before Bob")
    return len(controls) + 3


def play_by_looks(game):
    """Use each kind of control in turn, and count them."""
    score, caption = game.locator(".pb-score"), game.locator(".pb-caption")
    expect(score).to_contain_text("Your chance: 57.3%")
    game.get_by_role("combobox").select_option("hat")
    expect(game.locator(".pb-face :checked")).to_have_count(5)
    press(game, "Clear")
    game.get_by_role("combobox").select_option("earrings")
    press(game, "Ask")
    expect(caption).to_contain_text("That cost 8.0 points. Best: facial hair.")
    game.locator(".pb-face input:enabled").first.click()
    game.get_by_role("button", name="Guess").click()
    expect(caption).to_contain_text("They held")
    press(game, "New game")
    game.get_by_role("radio", name="theirs").check()
    expect(caption).to_contain_text("They asked “Do they have facial hair?”")
    return 7


def consult_by_looks(adviser):
    """Use each kind of control in turn, and count them."""
    advice = draw_separately(adviser).locator(".pb-advice")
    expect(advice).to_contain_text("“Do they have facial hair?”Yes leaves 8. You win 55/96")
    adviser.get_by_role("radio", name="race").check()
    expect(advice).to_contain_text("You win 349/576")
    adviser.get_by_role("combobox").select_option("hat")
    expect(advice).to_contain_text("You win 325/576 (56.42%).Better: facial hair.")
    press(adviser, "They said yes")
    expect(adviser.get_by_text("Your board: 5 standing")).to_be_visible()
    adviser.get_by_role("group", name="Their board").get_by_role("checkbox", name="Tom").click()
    expect(adviser.get_by_text("Their board: 23 standing")).to_be_visible()
    press(adviser, "Undo")
    expect(adviser.get_by_text("Their board: 24 standing")).to_be_visible()
    press(adviser, "New game")
    draw_separately(adviser)
    expect(advice).to_contain_text("You win 349/576")
    return 6


def record(adviser, winner, loser):
    """Record a duel in the Floor's adviser, with one of its two players on show."""
    press(adviser, "Record a duel")
    press(adviser, f"{winner} won against {loser}")


def give_name(adviser, name):
    """Name the player on show in the Floor's adviser."""
    field = adviser.get_by_role("textbox", name="Name", exact=True)
    field.fill(name)
    field.blur()


def follow_an_episode(adviser):
    """Use each kind of control in turn, and count them. test_tonight.py checks the figures."""
    adviser.get_by_text("Start a new floor").click()
    adviser.get_by_label("Rows").select_option("1")
    actions = [lambda name=name: press(adviser, name) for name in ("New game", "1")]
    actions += [lambda: record(adviser, "No. 2", "No. 1"), lambda: press(adviser, "Undo")]
    actions += [lambda: give_name(adviser, "Ann")]
    for action in actions:
        before = picture(adviser)
        action()
        assert picture(adviser) != before
    expect(adviser.locator(".pb-verdict")).to_contain_text("Ann should challenge")
    return len(actions)


def edit_a_deck(editor):
    """Use each pane in turn, and count them."""
    verdict = editor.locator(".pb-advice")
    expect(verdict).to_contain_text(
        "Best opening: facial hair.Going first, with a pack each, you win 55/96"
    )
    editor.get_by_role("checkbox", name="Alex").click()
    expect(editor.get_by_role("button", name="bald 6")).to_be_visible()
    press(editor, "Start from nothing")
    editor.get_by_role("textbox").fill("Ann, Bob, Cy")
    press(editor, "Add")
    expect(verdict).to_contain_text(
        "Best opening: guess.Going first, with a pack each, you win 1/3"
    )
    press(editor, "Paste a table")
    editor.get_by_role("textbox").fill("name,hat\nAnn,yes\nBob,no")
    press(editor, "Use this table")
    expect(verdict).to_contain_text("you win 1/2")
    return 3


def watch_a_large_game(game):
    """Use each kind of control in turn, and count them."""
    caption, slider = game.locator(".pb-caption"), game.get_by_role("slider")
    actions = [lambda: slider.press("ArrowLeft"), lambda: press(game, "New game")]
    others = game.get_by_role("radio", checked=False).element_handles()
    actions += [radio.check for radio in others]
    for action in actions:
        before = picture(game)
        action()
        assert picture(game) != before
    game.get_by_role("radio", name="champion").check()
    slider.press("End")
    expect(caption).to_contain_text("and 0 rivals")
    press(game, "Play")
    press(game, "Pause")
    expect(caption).not_to_contain_text("and 0 rivals")
    return len(actions) + 1
