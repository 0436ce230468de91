"""Using explorables in a built page, as a reader would."""


def picture(explorable):
    """All that is drawn: the figure and any tally, but not the caption or the controls."""
    parts = explorable.locator(".pb-picture svg, .pb-tally")
    return parts.evaluate_all("parts => parts.map(part => part.innerHTML).join()")


def try_every_control(explorable):
    """Assert that each control changes the picture, and return how many there were."""
    tried = 0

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
    for checkbox in explorable.get_by_role("checkbox").all()[:-1]:
        changes(checkbox.click)
        checkbox.click()
    # The last stays changed, so that a button has something to undo.
    for checkbox in explorable.get_by_role("checkbox").all()[-1:]:
        changes(checkbox.click)
    # Backwards, so that one that starts checked has been unchecked by the time of its turn.
    for radio in reversed(explorable.get_by_role("radio").all()):
        changes(radio.check)
    # Some buttons wake only after another has been pressed.
    waiting = explorable.get_by_role("button").all()
    while waiting:
        button = next(button for button in waiting if button.is_enabled())
        if button.inner_text() == "Back":
            explorable.get_by_role("button", name="Finish").click()
        changes(button.click)
        waiting.remove(button)
    assert tried == explorable.locator("input, button, select, textarea").count()
    for drawing in explorable.locator("svg[tabindex]").all():
        changes(drawing.press, "ArrowRight")
    return tried
