// The types that Guess Who's scripts share. A set of faces has a bit for each.

type Box = { names: string[]; features: { name: string; having: number }[] }; // As it is typed.

interface Deck extends Box {
  openings: number[][]; // For each rule that is solved, the wins of a guess and of each feature.
  id?: string; // Of its document, if it is the reader's own.
}

type Owning = { deck: Deck | null }; // A state that may have the reader's own deck.

interface Wording {
  topic: string;
  question: string;
  opposite: string;
  isLack?: boolean; // If so, it is the opposite that a person would ask.
}

type Question = Wording & Box["features"][0];
type Move = { feature?: Question; wins: number }; // A guess has no feature.
type Named = { id: number; name: string };

/** Whether a space or comma ends a name, and the first line is a heading. Null leaves it to us. */
type Rulings = { atSpaces: boolean | null; atCommas: boolean; hasHeading: boolean | null };

/** What both advisers keep. A guess, by the player whose turn it is, ends the game. */
interface Progress {
  rule: number;
  turn: number; // 1 on theirs.
  guess: "" | "right" | "wrong";
  isOnePack: boolean | null; // Null while the reader is being asked.
  card: number | null;
  tapped: number[]; // The faces that the reader has put down by hand, and not by an answer.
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
interface Editing extends Box, Rulings {
  pane: number;
  feature: number; // The place of the one being ticked.
  pasted: Pasted;
  newNames: string;
  newFeatures: string;
}
