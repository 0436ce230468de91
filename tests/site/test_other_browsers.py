"""A smoke test of each page in Firefox and in WebKit, from file://."""

import pytest

import firefox
import webkit
from books import NAMES, chapter, stored_pictures

BROWSERS = {"Firefox": firefox, "WebKit": webkit}

# Whether each explorable changes when one of its controls is used.
RESPONDS = """[...document.querySelectorAll(".explorable")].map((figure) => {
  const shown = () => [...figure.querySelectorAll(".pb-stage")].map((it) => it.innerHTML).join();
  const controls = figure.querySelectorAll(":is(input, button):enabled");
  if (figure.querySelector("svg[tabindex]")) {
    const before = figure.innerHTML;
    const key = new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true});
    figure.querySelector("svg[tabindex]").dispatchEvent(key);
    if (!controls.length) return figure.innerHTML !== before;
  }
  return [...controls].some((control) => {
    const before = shown();
    if (control.type === "range") {
      control.value = control.value === control.max ? control.min : control.max;
      control.dispatchEvent(new Event("input", {bubbles: true}));
    } else control.click();
    return shown() !== before;
  });
})"""

# The word that has the focus, once one has, and whether it is on the screen.
LANDING = """new Promise(function look(done) {
  const word = document.activeElement;
  if (!word.matches("mark")) return requestAnimationFrame(() => look(done));
  const {top, bottom} = word.getBoundingClientRect();
  done([word.textContent, top > 0 && bottom < innerHeight]);
})"""


@pytest.fixture(scope="module", params=BROWSERS)
def running(request, tmp_path_factory):
    with BROWSERS[request.param].launch(tmp_path_factory.mktemp(request.param)) as tab:
        yield tab


@pytest.fixture
def tab(running):
    running.problems.clear()
    yield running
    assert running.problems == []


def count(tab, selector):
    return tab.evaluate(f"document.querySelectorAll({selector!r}).length")


@pytest.mark.browser
@pytest.mark.parametrize("name", NAMES)
def test_a_chapter_is_typeset_and_its_explorables_respond(tab, site, name):
    tab.open(f"{site.as_uri()}/chapters/{name}.html")
    tab.evaluate("window.MathJax?.startup?.promise.then(() => true)")
    assert count(tab, ".math mjx-container") == count(tab, ".math")
    assert count(tab, "mjx-merror") == 0
    assert count(tab, ".explorable, .picture") == len(stored_pictures(chapter(name)))
    assert set(tab.evaluate(RESPONDS)) == {True}


@pytest.mark.browser
@pytest.mark.parametrize(
    ("word", "address"), [("Poisson", "tic-tac-toe.html"), ("Windows", "run-the-code.html")]
)
def test_a_search_result_lands_on_its_word(tab, site, word, address):
    tab.open(f"{site.as_uri()}/search.html?q={word}")
    tab.open(tab.evaluate(f"document.querySelector('.search a[href*=\"{address}\"]').href"))
    assert tab.evaluate(LANDING) == [word, True]


@pytest.mark.browser
def test_a_scripts_error_is_noticed(tab, tmp_path):
    (tmp_path / "broken.html").write_text("<button onclick='missing()'></button>")
    tab.open((tmp_path / "broken.html").as_uri())
    tab.evaluate("document.querySelector('button').click()")
    tab.evaluate("true")
    assert len(tab.problems) == 1
    tab.problems.clear()


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
@pytest.mark.parametrize("name", BROWSERS)
def test_with_no_browser_the_tests_skip_except_under_ci(monkeypatch, tmp_path, name, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    stops = pytest.skip.Exception, pytest.fail.Exception
    with pytest.raises(stops, match=f"need {name}") as raised, BROWSERS[name].launch(tmp_path):
        pass
    assert raised.type is outcome.Exception
