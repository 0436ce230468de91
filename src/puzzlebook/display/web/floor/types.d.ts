// The types that The Floor's scripts share.

type Rows = string[][]; // The holder of each square, or HOLE.
type Rivals = number[][]; // Each territory's rivals, by their numbers.
type Dealt = number[]; // A duel's challenger, opponent and winner.

/** An owner for every square, and the duel before. */
interface Position {
  owners: number[];
  duel?: {
    challenger: number;
    opponent: number;
    winner: number;
    loser: number;
    border: number[][];
  };
}

/** One player's place on a floor, for the adviser to weigh. */
interface Standing {
  rivals: Rivals;
  fresh: number[]; // Those who have not duelled. They are picked first.
  you: number;
  odds: { attack: number; defend: number };
}

type Figure = { mean: number; error: number }; // A chance, and its standard error.

interface Chances {
  now: Figure; // Just before a pick.
  after: Figure[]; // Once you have beaten each of your rivals.
  games: number; // Behind each figure, or 0 if they are exact.
  isFinal: boolean;
}

/** The adviser's state. Chances are per cent. */
interface Tonight {
  floor: string; // As text, before any of the duels.
  duels: number[][];
  player: number; // Who is on show, or -1.
  against: number[][]; // Each is a player, a rival, and the first's chance in their duel.
  attack: number;
  defend: number;
  picksAnyone: boolean; // Even while some are fresh.
  draft: string; // A floor that is still being typed.
  typedNames: Record<number, string | undefined>; // Not yet saved, by player.
  oldNumbers?: Record<number, string>; // The numbers that names have replaced, by player.
}

type Season = ReturnType<typeof import("./tonight_season.js").seasonOf>;
