// The list above a game, where its documents are opened, renamed, downloaded and deleted.

import { button, buttonRow, download, focus, hint, html, statusLine } from "./dom.js";
import { deleteDocument, isAllKept, listDocuments, retrySaving, VERSION } from "./library.js";

const FILE_VERSIONS = [3, VERSION];
const MOST_BYTES = 1_000_000;
const TABLE_FILE = /\.(csv|tsv|txt)$/i;
const UNREADABLE_LETTER = "\ufffd";
const NOT_UNICODE = "has letters that are not saved as UTF-8. Save it again as “CSV UTF-8”, or " +
  "copy its cells and paste them.";
export const LONGEST_TITLE = 60;
const MAY_CLEAR = "They are in this browser only. It may clear them, as Safari can after a week " +
  "away, so download any that you want to be sure of.";

/** @type {Promise<boolean> | undefined} */
let asked;

/** Firefox asks the reader, so this waits until they have made something. */
export function askToKeep() {
  asked ??= navigator.storage?.persist?.().catch(() => false);
}

/**
 * A warning at the foot of the window, for as long as any of the stage is in sight.
 * @param {HTMLElement} stage
 * @param {Children} contents
 */
function storageWarning(stage, ...contents) {
  const warning = html("div", { class: "pb-warning", role: "alert" }, ...contents);
  let isInSight = false;
  function update() {
    if (!isInSight || isAllKept()) warning.remove();
    else if (!warning.isConnected) document.body.append(warning);
  }
  new IntersectionObserver((entries) => {
    isInSight = entries[entries.length - 1].isIntersecting;
    update();
  }).observe(stage);
  return update;
}

/** Unlike `file.text()`, a FileReader heeds a byte-order mark. @type {(file: File) => Promise<string>} */
const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = reject;
    reader.readAsText(file);
  });

/**
 * @param {HTMLElement} stage
 * @param {Documented} about
 * @param {OpenDocument} opened
 * @param {{add(fields: Fields): void, adopt(arrival: Arrival): boolean,
 *   completed(fields: Fields): Fields, resume(): void, backup(): Fields}} playing
 */
export function documentList(stage, about, opened, playing) {
  const { kind, noun = kind, describe, openTable, renew = () => playing.add({}) } = about;

  /** @param {Partial<Saved>} saved */
  function titleOf({ title, fields }) {
    try {
      return title || describe(playing.completed(fields ?? {}));
    } catch {
      return "From another edition";
    }
  }

  function save() {
    const title = opened.saved()?.title ?? "";
    const file = { puzzlebook: VERSION, kind, title, state: playing.backup() };
    const name = titleOf({ title, fields: file.state }).match(/[\p{L}\p{N}×]+/gu)?.join("-") ??
      noun;
    download(`${name}.json`, JSON.stringify(file), "application/json");
  }

  /** Says whether it could. @param {string} text */
  function openDownload(text) {
    try {
      const { puzzlebook: version, kind: itsKind, state, title } = JSON.parse(text);
      return FILE_VERSIONS.includes(version) && itsKind === kind &&
        playing.adopt({ state, title, version });
    } catch {
      return false;
    }
  }

  /** Gives the reason, if it cannot. @param {File} file */
  async function openFile(file) {
    const wrong = `is not a ${noun} that was downloaded from this list` +
      (openTable ? ", or a table saved as CSV." : ".");
    const isTable = openTable && TABLE_FILE.test(file.name);
    if (file.size > MOST_BYTES) return isTable ? "is too large: the limit is 1 MB." : wrong;
    const text = await readText(file);
    if (openDownload(text)) return undefined;
    if (!isTable) return wrong;
    if (text.includes(UNREADABLE_LETTER)) return NOT_UNICODE;
    if (!text.trim()) return "is empty.";
    openTable(text);
  }

  async function fileChosen() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const reason = await openFile(file).catch(() => "could not be read.");
    fileProblem.textContent = reason ? `“${file.name}” ${reason}` : "";
    if (reason) fileProblem.scrollIntoView({ block: "nearest" });
    else fold();
    picker.value = "";
  }

  function fold() {
    list.open = false;
    playing.resume();
    focus(summary);
  }

  /** @param {Saved} saved */
  function row(saved) {
    const title = titleOf(saved);
    const open = button(title, () => {
      opened.open(saved.id);
      fold();
    }, { "aria-current": `${saved.id === opened.saved()?.id}` });
    const time = new Date(saved.when).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    open.append(html("small", {}, time));
    const keep = button("Keep", () => {
      show();
      focus(summary);
    });
    const confirm = button("Delete for good", () => {
      deleteDocument(saved);
      focus(summary);
    });
    // "Keep" takes the place of "Delete", so that one tap too many loses nothing.
    const ask = button("Delete", () => {
      ask.replaceWith(confirm, keep);
      if (about.ifDeleted) keep.after(hint(about.ifDeleted(saved.id)));
      focus(keep);
    }, { "aria-label": `Delete ${title}` });
    return html("li", { class: "pb-buttons" }, open, ask);
  }

  const picker = html("input", { type: "file", hidden: "", change: fileChosen });
  const titleField = html("input", {
    "aria-label": `This ${noun}’s title`,
    maxlength: LONGEST_TITLE,
    input() {
      opened.rename(titleField.value.trim());
      playing.resume();
    },
  });
  const [summary, rows] = [html("summary"), html("ul")];
  const [notice, fileProblem] = [statusLine(), statusLine()];
  const list = html("details", { toggle: () => show() }, summary);
  const contents = [
    html("label", { class: "pb-buttons" }, "Title", titleField),
    buttonRow(
      button("New", () => {
        renew();
        fold();
      }),
      button("Download", save),
      button("Open a file", () => picker.click()),
    ),
    picker,
    fileProblem,
    rows,
    hint(MAY_CLEAR),
  ];
  const updateWarning = storageWarning(
    stage,
    `This browser’s storage is full or blocked, so it may not keep your ${noun}.`,
    buttonRow(button(`Download this ${noun}`, save)),
  );

  function show() {
    const all = listDocuments(kind);
    const heading = html("strong", {}, `Your ${noun}s (${all.length})`);
    const saved = opened.saved();
    summary.replaceChildren(heading, saved ? ` · ${titleOf(saved)}` : "");
    updateWarning();
    if (!list.open) {
      fileProblem.textContent = "";
      return contents.forEach((each) => each.remove());
    }
    if (!rows.parentNode) list.append(...contents);
    const title = saved?.title ?? "";
    if (titleField.value.trim() !== title) titleField.value = title;
    titleField.placeholder = titleOf({ fields: saved?.fields });
    rows.replaceChildren(...all.map(row));
  }

  retrySaving();
  const apart = hint(`Your ${noun}s are saved in this browser, and not in the notebook.`);
  apart.classList.add("pb-in-jupyter");
  const element = html("div", { class: "pb-documents" }, list, apart, notice);
  return { element, notice, show, save };
}
