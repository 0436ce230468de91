"""Runs the page's readers under Deno, with no browser."""

import json
import os
import subprocess
from pathlib import Path

from deno import find_deno_bin

WEB = (Path(__file__).parents[2] / "src/puzzlebook/display/web").as_uri()


def map_in_deno(imports, function, inputs):
    """What a JavaScript function gives for each input. `imports` maps a script to its names."""
    lines = [f'import {{ {names} }} from "{WEB}/{path}";' for path, names in imports.items()]
    lines.append("const inputs = await new Response(Deno.stdin.readable).json();")
    lines.append(f"console.log(JSON.stringify(inputs.map({function})));")
    done = subprocess.run(
        [find_deno_bin(), "eval", "--no-config", "\n".join(lines)],
        input=json.dumps(inputs),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "DENO_NO_UPDATE_CHECK": "1"},
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def faces_in(box):
    return [
        (name, {each["name"] for each in box["features"] if each["having"] >> face & 1})
        for face, name in enumerate(box["names"])
    ]


def read_decks(cases):
    """For each text and arguments of `from_csv`: the faces in order, or the refusal's message."""
    imports = {
        "guess_who/deck_columns.js": "readFaces",
        "guess_who/read_table.js": "splitColumns, splitRows",
    }
    function = r"""([typed, options]) => {
      const text = typed.replace(/^\ufeff/, "");
      try {
        const split = splitColumns(splitRows(text), text.includes("\t"));
        return readFaces(split, { names: null, ignore: [], ...options, text });
      } catch (error) {
        if (error instanceof RangeError) return error.message;
        throw error;
      }
    }"""
    return [
        read if isinstance(read, str) else faces_in(read)
        for read in map_in_deno(imports, function, cases)
    ]


def likeliest_arguments(cases):
    """For each text and arguments of `from_csv`: those that the page would try."""
    imports = {
        "guess_who/table_judge.js": "likeliestReading",
        "guess_who/read_table.js": "splitColumns, splitRows",
    }
    function = r"""([text, options]) => {
      const split = splitColumns(splitRows(text), text.includes("\t"));
      const { needed } = likeliestReading(split, { names: null, ignore: [], ...options, text });
      return { names: needed.names, ignore: needed.ignore, features: needed.features };
    }"""
    return [
        {name: value for name, value in needed.items() if value not in (None, [])}
        for needed in map_in_deno(imports, function, cases)
    ]


def read_floors(texts, is_kept=False):
    """For each text: the holder of each square, or the refusal's message."""
    function = """([text, isKept]) => {
      try {
        return readFloor(text, isKept);
      } catch (error) {
        if (error instanceof RangeError) return error.message;
        throw error;
      }
    }"""
    inputs = [(text, is_kept) for text in texts]
    return map_in_deno({"floor/read_text.js": "readFloor"}, function, inputs)
