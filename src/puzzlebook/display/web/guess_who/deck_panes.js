// Two panes of the deck editor: the names, and who has what.

import { button, buttonRow, enable, fill, focus, html, redraw, statusLine } from "../engine/dom.js";
import { isIn, looksOf, MAX_FACES, MAX_FEATURES, members, newId, setOf } from "./deck.js";
import { sizeOf } from "../engine/numbers.js";
import { nameReading } from "./name_reading.js";
import { cardList, resized } from "./parts.js";
import { layersOf } from "./portraits.js";
import { namesIn, NO_RULINGS } from "./read_names.js";
import { tidy } from "./read_table.js";

export const NAMING = 0;
export const TICKING = 1;
export const PASTING = 2;

const LONGEST_NAME = 4; // Words.

/** In full screen, a pane stands beside the rest. */
export const pane = (/** @type {Node[]} */ ...parts) =>
  html("div", { class: "pb-pane", "data-pb-main": "" }, ...parts);

/**
 * A field and its Add button. The field keeps the focus, so a phone keeps its keyboard up.
 * @param {Host<Editing>} host
 * @param {"newNames" | "newFeatures"} draft
 * @param {string} label
 * @param {(state: Editing) => string[]} read
 * @param {(entry: string, place: number) => boolean} add Says whether there was room.
 */
function adder(host, draft, label, read, add) {
  /** @type {HTMLTextAreaElement} */
  const field = html("textarea", {
    "aria-label": label,
    placeholder: label,
    autocapitalize: draft === "newNames" ? "words" : "none",
    enterkeyhint: "enter",
    spellcheck: "false",
    input: () => host.look({ [draft]: field.value }),
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      submit();
    },
  });
  function take() {
    const rest = read(host.state).filter((entry, place) => !add(entry, place));
    host.look({ [draft]: rest.join("\n"), ...NO_RULINGS });
  }
  function submit() {
    take();
    field.focus();
  }
  const addButton = button("Add", submit);
  function show(/** @type {string} */ text) {
    fill(field, text);
    field.rows = Math.min(6, text.split("\n").length);
  }
  return { element: html("div", { class: "pb-entry" }, field, addButton), addButton, show, take };
}

/** @param {Host<Editing>} host */
export function namesPane(host) {
  const list = html("div", { class: "pb-name-list" });
  const note = statusLine("pb-hint");
  const reading = nameReading(host.look);
  const read = (/** @type {Editing} */ state) =>
    namesIn({ ...state, text: state.newNames }, LONGEST_NAME);
  const entry = adder(
    host,
    "newNames",
    "Add a name, or several",
    (it) => read(it).names,
    (name) => {
      const { names, faceIds } = host.state;
      if (names.length < MAX_FACES) {
        host.change({ names: [...names, name], faceIds: [...faceIds, newId(faceIds)] });
      }
      return host.state.names.length > names.length;
    },
  );

  /** @param {number} face */
  function remove(face) {
    const { names, faceIds, features } = host.state;
    const without = (/** @type {number} */ set) =>
      setOf(members(set).filter((each) => each !== face).map((each) => each - Number(each > face)));
    host.change({
      names: names.filter((_, place) => place !== face),
      faceIds: faceIds.filter((_, place) => place !== face),
      features: features.map(({ name, having }) => ({ name, having: without(having) })),
    });
    if (face === names.length - 1) focus(entry.addButton);
  }

  /** @param {number} face */
  function row(face) {
    const field = html("input", {
      "aria-label": `Name ${face + 1}`,
      spellcheck: "false",
      input() {
        host.change({ names: host.state.names.map((old, i) => i === face ? field.value : old) });
      },
    });
    return html("div", { class: "pb-entry" }, field, button("×", () => remove(face)));
  }

  /** @param {Editing} state */
  function show(state) {
    const { names, newNames } = state;
    entry.show(newNames);
    reading.show(read(state));
    list.style.setProperty("--longest", `${Math.max(0, ...names.map(({ length }) => length))}ch`);
    resized(list, names.length, row).forEach(({ children: [field, cross] }, face) => {
      fill(/** @type {HTMLInputElement} */ (field), names[face]);
      cross.ariaLabel = `Remove ${names[face]}`;
    });
    note.textContent = names.length === MAX_FACES
      ? `That is ${MAX_FACES} faces, which is the most that this page takes.`
      : `The deck has ${names.length} so far. Press Enter after each name, or put commas between them.`;
  }

  const onward = button("Next: who has what", () => {
    entry.take();
    host.change({ pane: TICKING });
  });
  return { element: pane(list, entry.element, reading.element, note, buttonRow(onward)), show };
}

/**
 * @param {Host<Editing>} host
 * @param {Record<string, string>} outlines
 * @param {string[]} usual Features to offer, so that they need not be typed.
 */
export function featuresPane(host, outlines, usual) {
  const chips = html("div", { class: "pb-chips", role: "group", "aria-label": "Features" });
  const offers = html("div", { class: "pb-chips pb-offers" });
  const cards = cardList(
    "Who has it",
    (face) => edit(({ having }) => ({ having: having ^ 1 << face })),
    outlines,
  );
  const note = statusLine("pb-hint");

  /** Says whether there was room. The first of several comes to hand. @param {string} name */
  function add(name, place = 0) {
    const { features, featureIds, feature } = host.state;
    if (features.length < MAX_FEATURES) {
      host.change({
        features: [...features, { name, having: 0 }],
        featureIds: [...featureIds, newId(featureIds)],
        feature: place ? feature : features.length,
      });
    }
    return host.state.features.length > features.length;
  }

  /** Changes the feature in hand. @param {(old: Editing["features"][0]) => object} changes */
  function edit(changes) {
    const { features, feature } = host.state;
    Object.assign(features[feature], changes(features[feature]));
    host.change({ features });
  }

  function remove() {
    const { features, featureIds, feature } = host.state;
    features.splice(feature, 1);
    featureIds.splice(feature, 1);
    const nearest = Math.max(0, Math.min(feature, features.length - 1));
    host.change({ features, featureIds, feature: nearest });
  }

  /** @type {HTMLInputElement} */
  const title = html("input", {
    "aria-label": "This feature's name",
    autocapitalize: "none",
    input: () => edit(() => ({ name: title.value })),
  });
  const next = button("Next", () => host.change({ feature: host.state.feature + 1 }), {
    "aria-label": "Next feature",
    "data-repeats": "",
  });
  const cross = button("×", remove, { "aria-label": "Remove this feature" });
  const inHand = html("div", { class: "pb-entry pb-in-hand" }, title, cross, next);
  const read = (/** @type {Editing} */ { newFeatures }) =>
    newFeatures.split(/[,;\t\n]/).map(tidy).filter(Boolean);
  const entry = adder(host, "newFeatures", "Add a feature", read, add);
  offers.append(...usual.map((name) =>
    button(`+ ${name}`, () => {
      add(name);
      cards.element.querySelector("input")?.focus(); // This button has gone, and the ticking comes next.
    })
  ));

  /** @param {Editing} state */
  function show({ names, features, feature, newNames, newFeatures }) {
    entry.show(newFeatures);
    const chip = (/** @type {number} */ place) => button("", () => host.change({ feature: place }));
    resized(chips, features.length, chip).forEach((each, place) => {
      const { name, having } = features[place];
      redraw(each, [name, having], () => [name, html("small", {}, ` ${sizeOf(having)}`)]);
      each.ariaPressed = `${place === feature}`;
    });
    offers.querySelectorAll("button").forEach((offer, place) => {
      offer.hidden = features.some(({ name }) => tidy(name).toLowerCase() === usual[place]);
    });
    cards.show(names.map((name, face) => ({
      name,
      layers: layersOf(face, looksOf(features, face)),
      checked: isIn(features[feature]?.having, face),
      disabled: !features.length,
    })));
    inHand.hidden = !features.length;
    fill(title, features[feature]?.name ?? "");
    enable(feature + 1 < features.length, next);
    const progress = `Feature ${feature + 1} of ${features.length}.`;
    if (newNames.trim()) note.textContent = "Some names are not added yet. They are under Names.";
    else if (!names.length) note.textContent = "Add some names first.";
    else if (!features.length) note.textContent = "Add a feature below, then tap who has it.";
    else note.textContent = `Tap everyone who has it. ${progress}`;
  }

  const parts = [inHand, note, cards.element, chips, entry.element, offers];
  return { element: html("div", { class: "pb-pane" }, ...parts), show };
}
