"""The helpers that format a chapter's results. Their docstrings have the plain cases."""

from fractions import Fraction

import sympy as sp

from puzzlebook.display import equations, fraction, long_sum, steps, table


def test_a_percentage_is_called_equal_only_if_it_is():
    assert fraction(Fraction(3, 8)) == r"\frac{3}{8} = 37.5\%"
    assert fraction(Fraction(3, 8), 0) == r"\frac{3}{8} \approx 38\%"
    assert fraction(sp.Rational(9, 16), 2) == r"\frac{9}{16} = 56.25\%"


def test_a_per_cent_sign_is_escaped_once_and_stays_outside_words():
    assert r"\text{50}\% & \text{1}\%\text{ off}" in table(["a", "b"], [["50%", "1% off"]]).data
    assert equations({"a": r"5\% + 6%"}).data.count(r"\%") == 2


def test_a_long_sum_keeps_every_term_and_sign_in_rising_powers():
    x = sp.Symbol("x")
    tex = long_sum(sp.expand((1 - x) ** 4), x, per_row=3).data
    assert r"&1 - 4 x + 6 x^{2} \\[0.3em] &- 4 x^{3} + x^{4}" in tex


def test_a_long_sum_can_be_named():
    x = sp.Symbol("x")
    tex = long_sum(1 + x + x**2, x, per_row=2, name=sp.Symbol("G")).data
    assert r"G = {} &1 + x \\[0.3em] &+ x^{2}" in tex


def test_a_pair_with_words_gives_a_line_its_reason():
    tex = steps("$W$", (r"1 - \frac49", "one of them wins, 100%"), Fraction(5, 9)).data
    assert r"&= 1 - \frac49 \\ &\quad {\small \text{(one of them wins, 100}\%\text{)}}" in tex
    assert tex.count("&=") == 2


def test_a_pair_of_numbers_is_still_a_value():
    assert r"\left( 1, \  2\right)" in steps("the point", (1, 2)).data
