"""The browser tests' own guards: a fault is noticed, and one test leaves nothing for the next."""

import pytest

from editions import BLANK

pytestmark = pytest.mark.browser

STATE = """() => [
  localStorage.length, sessionStorage.length, innerWidth, Math.random(),
  ...["print", "(prefers-color-scheme: dark)"].map((query) => matchMedia(query).matches),
]"""


def test_an_outside_request_is_stopped_and_fails_the_test(visitors, served):
    """The tests' own server stands for the outside, under another name."""
    address = served.replace("127.0.0.1", "localhost") + BLANK
    fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'stopped')"
    with (
        pytest.raises(AssertionError, match=f"outside request: {address}"),
        visitors.guarded_pages() as new_page,
    ):
        outcome = new_page(served + BLANK).evaluate(fetch, address)
    assert outcome == "stopped"


@pytest.mark.parametrize("script", ["console.error('oops')", "oops()"])
def test_an_error_in_any_tab_fails_the_test(visitors, served, script):
    with pytest.raises(AssertionError, match="oops"), visitors.guarded_pages() as new_page:
        new_page(served + BLANK).context.new_page().set_content(f"<script>{script}</script>")


def test_a_browser_that_is_used_again_has_forgotten_its_last_test(visitors, served):
    with visitors.guarded_pages() as new_page:
        first = new_page(served + BLANK)
        fresh = first.evaluate(STATE)
        first.evaluate("localStorage.a = sessionStorage.a = 1")
        first.set_viewport_size({"width": 500, "height": 500})
        first.emulate_media(media="print", color_scheme="dark")
        first.route("**", lambda route: route.abort())
        first.context.new_page()
        with pytest.raises(RuntimeError, match="would outlast the test"):
            first.add_init_script("window.left = true")
    with visitors.guarded_pages() as new_page:
        second = new_page(served + BLANK)
        assert second.context.pages == [first]
        assert second.evaluate(STATE) == fresh
        assert new_page(served + BLANK).context != second.context
