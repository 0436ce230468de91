// Just enough of a browser to run a game's own script under Deno, and to press its buttons.

/** A browser's storage, which takes `room` characters and then `writes` more writes. */
export function newStorage() {
  const limits = { room: Infinity, writes: Infinity };
  return Object.create({
    limits,
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      const size = Object.values({ ...this, [key]: value }).join("").length;
      if (size > limits.room || limits.writes-- <= 0) throw new Error("full");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

export const put = (name, value) =>
  Object.defineProperty(globalThis, name, { value, configurable: true });

export function seeded(state) {
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

const nothing = () => {};

/** Events do not bubble, and a selector is a tag's name or a class. */
class Element {
  attributes = {};
  listeners = [];
  nodes = [];
  value = "";
  isConnected = true;
  style = { setProperty: nothing };
  classList = { toggle: nothing };
  focus = nothing;
  scrollIntoView = nothing;
  scrollTo = nothing;
  contains = () => false;
  closest = () => null;

  constructor(tag) {
    this.tag = tag;
  }

  get children() {
    return this.nodes.filter((node) => node instanceof Element);
  }
  get lastElementChild() {
    return this.children.at(-1);
  }
  get textContent() {
    return this.nodes.map((node) => node.textContent ?? node).join("");
  }
  set textContent(text) {
    this.replaceChildren(text);
  }
  get className() {
    return this.attributes.class ?? "";
  }
  get ariaLabel() {
    return this.attributes["aria-label"];
  }
  set ariaLabel(label) {
    this.attributes["aria-label"] = label;
  }
  get ariaDisabled() {
    return this.attributes["aria-disabled"];
  }

  setAttribute(name, value) {
    this.attributes[name] = value;
  }
  addEventListener(type, listener) {
    this.listeners.push({ type, listener });
  }
  dispatchEvent(event) {
    const heard = this.listeners.filter(({ type }) => type === event.type);
    return Promise.all(heard.map(({ listener }) => listener(event)));
  }
  click() {
    this.dispatchEvent({ type: "click" });
  }

  insert(place, nodes) {
    for (const node of nodes) if (node instanceof Element) node.parentNode = this;
    this.nodes.splice(place, 0, ...nodes);
  }
  append(...nodes) {
    this.insert(this.nodes.length, nodes);
  }
  prepend(...nodes) {
    this.insert(0, nodes);
  }
  after(...nodes) {
    this.parentNode.insert(this.parentNode.nodes.indexOf(this) + 1, nodes);
  }
  remove() {
    this.parentNode?.nodes.splice(this.parentNode.nodes.indexOf(this), 1);
    this.parentNode = undefined;
  }
  replaceWith(...nodes) {
    this.after(...nodes);
    this.remove();
  }
  replaceChildren(...nodes) {
    this.children.forEach((child) => (child.parentNode = undefined));
    this.nodes = [];
    this.append(...nodes);
  }

  querySelectorAll(selector) {
    const fits = ({ tag, className }) => tag === selector || `.${className}` === selector;
    return this.children.flatMap((child) => [
      ...(fits(child) ? [child] : []),
      ...child.querySelectorAll(selector),
    ]);
  }
  querySelector(selector) {
    return this.querySelectorAll(selector)[0] ?? null;
  }
}

/** An empty page. No timer ever fires in it, so no solver runs. Gives the files that it downloads. */
export function newPage() {
  const downloads = [];
  const page = new Element("html");
  page.createElement = (tag) => new Element(tag);
  page.createElementNS = (_, tag) => new Element(tag);
  put("document", page);
  put("Option", function (label, value) {
    return Object.assign(new Element("option"), { label, value });
  });
  put("IntersectionObserver", function () {
    return { observe: nothing };
  });
  put("setTimeout", nothing);
  URL.createObjectURL = (file) => downloads.push(file);
  return downloads;
}
