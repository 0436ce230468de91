// The types that Guess Who's scripts share. A set of faces has a bit for each.

type Box = { names: string[]; features: { name: string; having: number }[] }; // As it is typed.

/** A feature's id, or the name in "Does it come before …?". Python's features go by their names. */
type Topic = number | string;

/** Of each face and feature of a box, in order. An id outlives a new name or place. */
type Ids = { faceIds: number[]; featureIds: Topic[] };

interface Deck extends Box, Partial<Ids> {
  openings: number[][]; // For each rule that is solved, the wins of a guess and of each feature.
  id?: string; // Of its document, if it is the reader's own.
}

type Owning = { deck: Deck | null }; // A state that may have the reader's own deck.

/** A question in a menu, after "You asked", and as advice. */
type Wording = { label: string; asked: string; advice: string };

/** `name` is its feature's. If it is turned, the answer is yes for those who lack that. */
type Question = Wording & Box["features"][0] & { isTurned: boolean };
type Asking = { about: Topic; isTurned: boolean };
type Move = { feature?: Question & { opposite: Question }; wins: number }; // A guess has none.
type Named = { id: number; name: string };

/** Whether a space or comma ends a name, and the first line is a heading. Null leaves it to us. */
type Rulings = { atSpaces: boolean | null; atCommas: boolean; hasHeading: boolean | null };

/**
 * `whose` is the face whose name was said. It is not before that name, however it is respelt. With
 * `last`, the question was about the names from `about` to that one, and both faces are among them.
 */
type Said = { side: number; about: Topic; isYes: boolean; whose?: number; last?: RunEnd };
type RunEnd = { name: string; whose?: number };
type Tapped = { side: number; face: number; isUp: boolean }; // Put down, or back, by hand.
type Recorded = Said | Tapped;

/** What both advisers keep. A guess, by the player whose turn it is, ends the game. */
interface Progress {
  rule: number;
  turn: number; // 1 on theirs.
  guess: "" | "right" | "wrong";
  isOnePack: boolean | null; // Null while the reader is being asked.
  card: number | null; // A face's id.
  record: Recorded[];
}

/** The state of the adviser for any split. */
interface TableGame extends Progress, Rulings {
  text: string;
  known: Named[]; // The list as it was at the last move, which gives each name its id.
  mine: number | null; // Faces left, or null for the whole board. Names overrule it.
  theirs: number | null;
  seed: number | null; // Of this game's draws. It is drawn when the reader says which card is theirs.
}

type Answer = { label: string; fields: object; isPlain?: boolean }; // A way to end the turn.
type Advice = { lines?: string[]; answers?: Answer[]; help?: string; shouldGuess?: boolean };

type Boards = { mine: number[]; theirs: number[] };
type Turn = { words: string; chance: number; cost?: number; best?: string };

interface Match extends Boards {
  secret: number;
  yours: number;
  start: number;
  turns: Turn[];
  news: string;
  isOver: boolean;
}

/** The state of a game against the computer. `first` is 1 if they have the first turn. */
type Contest = { opponent: number; first: number; match: Match; chosen: number[]; feature: string };

/** Every chance is yours, in per cent. A move is the faces that it asks about: none for a guess. */
interface Referee {
  opponent: string;
  questions?: Question[]; // If a question must be about one feature.
  yourTurn: (boards: Boards) => { chance: number; best: string; after(about: number[]): number };
  theirTurn: (boards: Boards) => { chance: number; about: number[]; topic: string };
  /** For a referee that has to solve a position first. It says how that is going. */
  prepare?(boards: Boards, ready: () => void, say: (words: string) => void): void;
  stop?(): void;
}

type Column = string[]; // A heading, and then the cells under it.
type PastedRow = { number: number; cells: string[] }; // Rows count from 1.
type Place = { row?: number; heading?: string };
type Argument = "names" | "ignore" | "features";
type Remedy = Argument | "useRow" | "skipRow" | "yes" | "no" | "blanks";

/** A table in columns. `facesAbove` are the rows over `top` that do not look like titles. */
type PastedTable = { top: PastedRow; rows: number[]; table: Column[]; facesAbove: number[] };

interface Doubt extends Place {
  words: string;
  choices: Remedy[]; // The taps that make sense.
  argument?: Argument; // Where the heading most likely belongs, unless the table needs mending.
}

/** A table, and the arguments of `Deck.from_csv`. */
interface Pasted {
  text: string;
  names: string | null;
  ignore: string[];
  features?: string[];
  isFace?: Record<number, boolean>; // What the reader says of a row, by its number.
  answers?: (Place & { word: string })[]; // The "yes" or "no" that they say a cell means.
}

/** The deck editor's state. */
interface Editing extends Box, Ids, Rulings {
  pane: number;
  feature: number; // The place of the one being ticked.
  pasted: Pasted;
  newNames: string;
  newFeatures: string;
}
