// @ts-check
// The browser's storage, as JSON under a prefix. A browser may refuse it, or be full.

/** @param {"sessionStorage" | "localStorage"} kind @param {string} prefix */
export function storage(kind, prefix) {
  /** @template T @param {(store: Storage) => T} use @param {T} otherwise */
  function attempt(use, otherwise) {
    try {
      return use(globalThis[kind]);
    } catch {
      return otherwise;
    }
  }

  /** @type {(key: string) => any} Null if there is nothing that can be read. */
  const get = (key) => attempt((store) => JSON.parse(store.getItem(prefix + key) ?? "null"), null);

  /** Says whether it was kept. @param {string} key @param {unknown} value */
  function set(key, value) {
    return attempt((store) => {
      store.setItem(prefix + key, JSON.stringify(value));
      return true;
    }, false);
  }

  function listKeys() {
    const all = attempt(Object.keys, []);
    return all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** @type {(key: string) => void} */
  const remove = (key) => attempt((store) => store.removeItem(prefix + key), undefined);

  return { get, set, listKeys, remove };
}
