"""A chapter's results, typeset as formulas."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import sympy as sp
from IPython.display import Math

from puzzlebook.display._engine.numbers import percent


def fraction(chance: Any, places: int = 1) -> str:
    r"""An exact chance in TeX, with its percentage.

    >>> print(fraction(Fraction(31, 63)))
    \frac{31}{63} \approx 49.2\%
    """
    rounded = percent(chance, places)
    sign = "=" if Fraction(rounded[:-1]) / 100 == chance else r"\approx"
    return f"{_tex(chance)} {sign} {_tex(rounded)}"


def equations(rows: Mapping[Any, Any], sign: str = "=", *, boxed: bool = False) -> Math:
    r"""A line for each name and its value. A name that is a string is words, and a value is TeX.

    >>> print(equations({"an end": Fraction(3, 8)}).data)
    \begin{aligned} \text{an end} &= \frac{3}{8} \end{aligned}
    """
    lines = (f"{_words(name)} &{sign} {_tex(value)}" for name, value in rows.items())
    aligned = _environment("aligned", r" \\[0.5em] ".join(lines))
    return _math(rf"\boxed{{\;{aligned}\;}}" if boxed else aligned)


def steps(name: Any, *values: Any) -> Math:
    r"""A derivation: `name` equals each value in turn, one to a line. Strings are as above.

    A pair, `(value, "words")`, gives a line its reason. That goes under it, so as to fit a phone.

    >>> print(steps("$W$", r"1 - \frac49", Fraction(5, 9)).data)
    \begin{aligned} \text{$W$} &= 1 - \frac49 \\[0.5em] &= \frac{5}{9} \end{aligned}
    """
    lines = r" \\[0.5em] ".join(map(_step, values))
    return _math(_environment("aligned", f"{_words(name)} {lines}"))


def _step(line: Any) -> str:
    match line:
        case (value, str(reason)):
            return rf"&= {_tex(value)} \\ &\quad {{\small {_words(f'({reason})')}}}"
    return f"&= {_tex(line)}"


def table(head: Sequence[Any], rows: Iterable[Sequence[Any]], *, small: bool = False) -> Math:
    r"""A ruled table. A string is words, with any TeX in `$…$`; the rest is typeset by SymPy.

    >>> print(table(["$d$", "end"], [[1, Fraction(1, 2)]]).data)
    \begin{array}{c|c} \text{$d$} & \text{end} \\ \hline ...1 & \frac{1}{2} \end{array}
    """
    top, *lines = (" & ".join(map(_words, row)) for row in (head, *rows))
    # Fractions need room, above the first row as well as between the others.
    strut = r"\rule[-0.6em]{0pt}{1.9em}" if any(r"\frac" in line for line in lines) else ""
    body = r" \\ ".join(strut + line for line in lines)
    array = _environment("array", rf"{top} \\ \hline {body}", f"{{c|{'c' * (len(head) - 1)}}}")
    return _math(r"\small" * small + array)


def long_sum(
    polynomial: Any, symbol: Any, per_row: int, *, small: bool = False, name: Any = None
) -> Math:
    """A sum in rising powers of `symbol`, folded into rows that fit a phone, after `name =`."""
    terms = sorted(sp.Add.make_args(polynomial), key=lambda term: term.as_powers_dict()[symbol])
    parts = (sp.Add(*terms[i : i + per_row], evaluate=False) for i in range(0, len(terms), per_row))
    first, *rest = (sp.latex(part, order="none") for part in parts)
    rows = [first, *(row if row.startswith("-") else f"+ {row}" for row in rest)]
    start = "&" if name is None else f"{_words(name)} = {{}} &"
    return _math(r"\small" * small + _environment("aligned", start + r" \\[0.3em] &".join(rows)))


def _tex(value: Any) -> str:
    if isinstance(value, str):
        return value.replace(r"\%", "%").replace("%", r"\%")
    return str(sp.latex(sp.sympify(value)))


def _words(value: Any) -> str:
    # Inside \text, one typesetter wants a per cent sign escaped and another does not.
    if isinstance(value, str):
        return r"\%".join(rf"\text{{{part}}}" if part else "" for part in value.split("%"))
    return _tex(value)


def _environment(name: str, body: str, columns: str = "") -> str:
    return rf"\begin{{{name}}}{columns} {body} \end{{{name}}}"


def _math(tex: str) -> Math:
    return Math(tex)  # type: ignore[no-untyped-call]
