// What the bot and the page say to each other. `src/platform/web/snapshot.rs` and `socket.rs` have the same shapes.

export type Side = "white" | "black";
export type Piece = Side | "hole";
/** What each square holds, from a5 to e1. */
export type Position = Piece[];

export type Part =
  | { text: string }
  | { name: string }
  | { bold: Part[] }
  | { spoiler: Part[] }
  | { piece: Piece }
  | { moment: { at: number; precision: "second" | "minute" | "day" } };
export type Line = Part[];

export type Words = Record<
  | Piece
  | "language"
  | "direction"
  | "title"
  | "board"
  | "movable"
  | "keys"
  | "graph"
  | "ahead"
  | "chooseAhead"
  | "aheadDropped"
  | "cancel"
  | "lowTime"
  | "connecting"
  | "reconnecting",
  string
>;

export interface Tap {
  square: string;
  action: string;
  movable: boolean;
}

/** One position of a reviewed game: who wins it with best play, and in how many plies. */
export interface Point {
  winner: Side | null;
  plies: number | null;
  slip: boolean;
  shown: boolean;
  action: string;
}

export interface Board {
  holds: Position;
  /** Empty unless the reader may move. */
  taps: Tap[];
  /** Where the counters of the last move stand now, from the nearest to the hole. */
  moved: string[];
  announcement: string | null;
  players: [white: string, black: string] | null;
  mover: Side | null;
  winner: Side | null;
  /** In the bot's milliseconds. */
  deadline: number | null;
  /** With a clock for the whole game, each side's milliseconds as of the last move, and when the mover's run out. */
  times: [white: number, black: number] | null;
  flag_at: number | null;
  /** The reader's side, if they may choose a move while their opponent thinks. */
  own_side: Side | null;
  graph: Point[];
}

export interface Screen {
  type: "screen";
  lines: Line[];
  board: Board | null;
  controls: { label: Line; action: string }[];
  /** Whether the bot wants to hear at once if the page is in sight. */
  awaits_sight: boolean;
  /** Whether this answers the page's press, which is then on disk or refused. */
  answers: boolean;
  notice: Line[] | null;
}

export type FromBot =
  | Screen
  | { type: "welcome"; key: string; words: Words; now: number }
  | { type: "ping"; now: number }
  | { type: "finished" }
  | { type: "ended"; lines: Line[]; words: Words };

export interface Hello {
  type: "hello";
  key?: string;
  telegram?: string;
  open?: string | null;
  language: string;
}

export type FromPage = Hello | { type: "press"; action: string } | { type: "sight"; visible: boolean };
