// The deck editor's pane for a pasted table. The reader settles any doubt by a tap.

import { button, buttonRow, enable, fill, focus, html } from "../engine/dom.js";
import { upTo } from "../engine/numbers.js";
import { MAX_FACES, MAX_FEATURES } from "./deck.js";
import { readFaces } from "./deck_columns.js";
import { pane, TICKING } from "./deck_panes.js";
import { refusal, splitColumns, splitRows, widthOf } from "./read_table.js";
import { answerAt, likeliestReading, putting } from "./table_judge.js";

/** @type {Pasted} */
export const NOTHING_PASTED = { text: "", names: null, ignore: [] };

export const isPasted = (/** @type {Pasted} */ { text, ignore }) =>
  typeof text === "string" && Array.isArray(ignore);

/** As much as can be made of a pasted table. @param {Pasted} pasted */
export function readPasted(pasted) {
  // A text field has lost the line endings of a file that we wrote.
  const text = pasted.text.replace(/^\ufeff/, "").replace(/\r?\n/g, "\r\n");
  let rows, split;
  try {
    rows = splitRows(text);
    const used = rows.filter(({ number }) => pasted.isFace?.[number] !== false);
    split = splitColumns(used, text.includes("\t"));
    const box = readFaces(split, { ...pasted, text });
    const [faces, features] = [box.names, box.features.map(({ name }) => name)];
    const counts = `${faces.length} faces and ${features.length} feature${
      features.length === 1 ? "" : "s"
    }`;
    if (faces.length > MAX_FACES || features.length > MAX_FEATURES) {
      throw refusal(`That has ${counts}. This page takes up to ${MAX_FACES} and ${MAX_FEATURES}.`);
    }
    const message = `Read ${counts}: ${features.join(", ")}. The first face is ${faces[0]}. ` +
      "Tap a heading or a row’s number to change what is read.";
    return { rows, top: split.top, box, message };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const { message, place } = /** @type {ReturnType<typeof refusal>} */ (error);
    return { rows, top: split?.top, split, message, place };
  }
}

/** What a tap on a heading, a row's number or a settled cell offers. @type {(place: Place) => Remedy[]} */
function everyChoiceAt({ row, heading }) {
  if (heading === undefined) return row ? ["useRow", "skipRow"] : [];
  return row ? ["yes", "no"] : ["names", "features", "ignore"];
}

/** @type {(pasted: Pasted, place: Place) => Record<Remedy, [string, Partial<Pasted>]>} */
function tapsAt(pasted, { row = 0, heading = "" }) {
  const others = (pasted.answers ?? [])
    .filter((answer) => answer.row !== row || answer.heading !== heading);
  return {
    names: ["These are the names", putting(pasted, heading, "names")],
    features: ["Use this column", putting(pasted, heading, "features")],
    ignore: ["Skip this column", putting(pasted, heading, "ignore")],
    useRow: ["Use this row", { isFace: { ...pasted.isFace, [row]: true } }],
    skipRow: ["Skip this row", { isFace: { ...pasted.isFace, [row]: false } }],
    yes: ["Yes", { answers: [...others, { row, heading, word: "yes" }] }],
    no: ["No", { answers: [...others, { row, heading, word: "no" }] }],
    blanks: ["No, for every blank in this column", putting(pasted, heading, "features")],
  };
}

/**
 * What the reader can say of a row, a column or a cell, less whatever would change nothing.
 * @param {Pasted} pasted @param {Partial<Doubt>} place
 */
export function choicesAt(pasted, place) {
  const choices = place.choices ?? everyChoiceAt(place);
  if (!choices.length) return [];
  const taps = tapsAt(pasted, place);
  const outcome = (fields = {}) => JSON.stringify(readPasted({ ...pasted, ...fields }));
  const now = outcome();
  return choices.map((choice) => taps[choice]).filter(([, fields]) => outcome(fields) !== now);
}

/**
 * One tap for all that Python's refusal would ask for, if that is more than one thing.
 * @param {Pasted} pasted
 * @returns {[string, Partial<Pasted>][]}
 */
export function choiceForAll(pasted) {
  const { split, place } = readPasted(pasted);
  if (!split || !place?.argument) return [];
  const { settled, needed } = likeliestReading(split, pasted);
  if (settled.length < 2) return [];
  const steps = [...new Set(settled.map(verbFor))].map((verb) => {
    const headings = settled.filter((doubt) => verbFor(doubt) === verb).map((each) => each.heading);
    return `${verb} “${headings.join("”, “")}”`;
  });
  return [[`All at once: ${steps.join("; ")}`, needed]];
}

/** @param {Doubt} doubt */
function verbFor({ argument, choices }) {
  if (argument === "names") return "take the names from";
  if (argument === "ignore") return "skip";
  return choices.includes("blanks") ? "take blanks for no in" : "use";
}

/** The top row becomes the names. Titles stay above it. @param {Pasted} pasted */
export function swapSides(pasted) {
  const { rows = [], top = rows[0] } = readPasted(pasted);
  const [titles, table] = [rows.slice(0, rows.indexOf(top)), rows.slice(rows.indexOf(top))];
  const columns = upTo(Math.max(...table.map(widthOf)))
    .map((i) => table.map(({ cells }) => cells[i] ?? "")).filter((cells) => cells.some(Boolean));
  const lines = [...titles.map(({ cells }) => [cells.join(" ").trim()]), ...columns];
  const text = lines.map((cells) =>
    cells.map((cell) => cell[0] === '"' ? `"${cell.replaceAll('"', '""')}"` : cell).join("\t")
  ).join("\n");
  return { text, names: columns[0][0], ignore: [] };
}

/** @param {Host<Editing>} host */
export function pastePane(host) {
  /** @type {Place | undefined} */
  let tapped;

  /** @param {Partial<Pasted>} fields */
  function change(fields, base = host.state.pasted) {
    tapped = undefined;
    host.look({ pasted: { ...base, ...fields } });
  }

  /** @type {HTMLTextAreaElement} */
  const field = html("textarea", {
    rows: 5,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "A table, with a row for each face",
    placeholder: "name, hat, hair\nAnn, yes, red\nBob, no, black",
    // An edit may renumber the rows.
    input: () =>
      change(
        { text: field.value, isFace: {}, answers: [] },
        field.value ? undefined : NOTHING_PASTED,
      ),
  });
  const swap = button(
    "Swap rows and columns",
    () => change(swapSides(host.state.pasted), NOTHING_PASTED),
  );
  const take = button("Use this table", () => {
    const { box = {} } = readPasted(host.state.pasted);
    host.look({ pasted: NOTHING_PASTED, pane: TICKING });
    host.add(box);
  }, { class: "pb-primary" });
  const note = html("p", { class: "pb-caption", role: "status", tabindex: -1 });
  const [preview, offers] = [html("div", { class: "pb-read" }), buttonRow()];

  /** A button that is drawn anew when it is pressed. @type {(label: string, act: () => void) => Node} */
  const passingButton = (label, act) =>
    button(label, () => {
      act();
      focus(note);
    });

  /** @param {string} label @param {Place} place */
  const picker = (label, place) =>
    passingButton(label, () => {
      tapped = place;
      show(host.state);
    });

  /** A cell that the reader has settled can be tapped again. @param {string} cell @param {Place} place */
  function shown(cell, place) {
    const answer = answerAt(host.state.pasted, place);
    return answer ? picker(answer, place) : cell;
  }

  /** @param {{pasted: Pasted}} state */
  function show({ pasted }) {
    const { rows = [], top, box, message, place: doubt } = readPasted(pasted);
    const place = tapped ?? doubt ?? {};
    const headings = upTo(Math.max(0, ...rows.map(widthOf))).map((i) => top?.cells[i] ?? "");
    const lines = rows.map(({ number: row, cells }) =>
      html(
        "tr",
        {
          "data-asked": `${row === place.row}`,
          "data-skipped": `${pasted.isFace?.[row] === false}`,
        },
        html("th", {}, picker(`${row}`, { row })),
        ...headings.map((heading, i) =>
          html(
            "td",
            {
              "data-asked": `${heading === place.heading}`,
              "data-skipped": `${pasted.ignore.includes(heading)}`,
            },
            row === top?.number
              ? picker(heading || "…", { heading })
              : shown(cells[i] ?? "", { row, heading }),
          )
        ),
      )
    );
    fill(field, pasted.text);
    preview.replaceChildren(html("table", {}, ...lines));
    if (doubt && !tapped) {
      const [line, cell] = ["tr", "td"].map((
        tag,
      ) => /** @type {HTMLElement | null} */ (preview.querySelector(`${tag}[data-asked=true]`)));
      preview.scrollTo(cell ? cell.offsetLeft - 100 : 0, line ? line.offsetTop - 100 : 0);
    }
    note.textContent = pasted.text.trim()
      ? message
      : "Copy the cells from a spreadsheet, with their headings, and paste them here.";
    const forAll = doubt && !tapped ? choiceForAll(pasted) : [];
    const choices = [...choicesAt(pasted, place), ...forAll];
    offers.replaceChildren(
      ...choices.map(([label, fields]) => passingButton(label, () => change(fields))),
    );
    enable(rows.length > 0, swap);
    enable(Boolean(box), take);
  }

  return { element: pane(field, preview, note, offers, buttonRow(swap, take)), show };
}
