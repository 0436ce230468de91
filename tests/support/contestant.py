"""Playing the television chapter's game, as a reader would."""

from playwright.sync_api import expect


def button(game, name):
    return game.get_by_role("button", name=name)


def wait_for_a_choice(game):
    """Deal until a choice is the reader's. Say whether there is one, or the game is over."""
    while button(game, "Next pick").is_enabled():
        button(game, "Next pick").click()
    return button(game, "Challenge").count() > 0


def make_choices(game):
    """Use each kind of control in turn, and count them."""
    rule, caption = game.locator(".pb-hint"), game.locator(".pb-caption")
    for attack in "70%", "90%", "50%":
        game.get_by_role("radio", name=attack).check()
        expect(rule).to_contain_text(f"as if you won {attack} of your attacks")
    assert wait_for_a_choice(game)
    button(game, "Challenge").first.click()
    expect(caption).to_contain_text("You beat No.")
    button(game, "Go back").click()
    expect(caption).to_have_text("You go back to the floor.")
    expect(game.get_by_role("table")).to_contain_text("Go back (chosen)")
    button(game, "New game").click()
    expect(caption).to_contain_text("Start the duels.")
    return 7
