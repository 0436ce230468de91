// The types that the engine shares with its hosts and games. docs/games.md explains Host and Game.

// deno-lint-ignore no-explicit-any
type Json = any;
// deno-lint-ignore no-var
declare var MathJax: Json, puzzlebookMemory: Map<string, unknown>;
type Fields = Record<string, Json>;
type Children = (Node | string)[]; // Strings become text, never markup.
type Control = { element: HTMLElement; show(index: number): void };
type AskPython = (question: unknown) => Promise<{ answer?: Json; message?: string }>;

interface Host<State = Json> {
  state: State;
  change(fields: Partial<State>): void;
  amend(fields: Partial<State>): void;
  look(fields: Partial<State>): void;
  follow(fields: Partial<State>): void;
  forgetSteps(): void;
  add(fields: Partial<State>): void;
  documentId?: string;
  hasSteps: boolean;
  undo: HTMLElement;
  send(topic: string, value: unknown): void;
  askPython?: AskPython;
}

interface Game<State = Json> {
  parts: Node[];
  start(given: Partial<State>): State;
  fits(state: State): boolean;
  show(state: State): void;
  variant?: string;
  document?: Documented;
  view?: (keyof State & string)[];
  sentView?: (keyof State & string)[];
  drafts?: (keyof State & string)[];
  secret?: (keyof State & string)[];
  pruned?(state: State): Partial<State>;
  welcome?(state: State): Partial<State>;
  receive?(topic: string, value: Json): void;
}

type Script<Data = Json, State = Json> = (data: Data, host: Host<State>) => Game<State>;

interface Documented {
  kind: string;
  noun?: string;
  describe(fields: Json): string;
  openTable?(text: string): void;
  renew?(): void;
  ifDeleted?(id: string): string;
  upgrade?: Upgrade;
}

/** Today's fields for an older version's. A step for Undo also gets the state next to it. */
type Upgrade = (old: Fields, next?: Fields) => Fields;

/** What a link or a file brings. */
type Arrival = { state: Fields; title?: string; version?: number };

/** What a host provides. */
interface Services {
  games: Record<string, Script>;
  history: StateHistory;
  typeset(formula: Element): unknown;
  askPython?: AskPython;
  afterShow?(): void;
  opened?(playing: Playing): void; // Called as a game goes on stage.
}

interface Frame {
  svg?: string;
  caption?: string;
  alt?: string;
  html?: string;
  message?: string;
  game?: string | { name: string; data: unknown }; // Format 2 packs it as JSON.
}

type Parts = Record<string, Fields>; // One for the controls, and one for each game.
type Steps = { past: Parts[]; future?: Parts[] };
type Contents = Steps & { now: Parts };

/** A deleted document leaves its `id` and `when`, so that no older copy can bring it back. */
interface Saved {
  id: string;
  when: number; // The time of its last change. It rises with each, so it tells copies apart.
  kind?: string;
  title?: string;
  fields?: Fields;
  left?: Fields; // The view and drafts that an older version kept with it.
  from?: string; // That version's key in local storage, which goes once this is safe.
}

type StateHistory = ReturnType<typeof import("./history.js").openHistory>;
type OpenDocument = ReturnType<typeof import("./open_document.js").openDocument>;
type Playing = ReturnType<typeof import("./play.js").play>;
type Outcome = { label: string; tone: string }; // A row of a tally.
