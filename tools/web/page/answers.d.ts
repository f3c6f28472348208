// The questions that ../internal/ask takes, and its answers.

export interface Setup { game: string; tiles: string; bonus?: number }
export interface Tile { letter: string; points: number; missing?: boolean }
export interface WordList { count: number; words: string[]; common: string[] }
export interface DeadEnd { reason: string; fault: string[] }

export interface BoggleBoard { board: string; rules: string; rows: number; cols: number }
export interface BoggleWord { word: string; score: number; path: [number, number][] }
export interface BoggleSolution { score: number; count: number; longest: string; words: BoggleWord[]; common: string[] }

export interface Layout { premiums: [letter: number, word: number][][]; start: [number, number]; tiles: Tile[] }
export interface Move {
  /** An exchange and a pass have no word. */
  word: string; at: string; score: number; tiles?: string; leave: string; exchange?: string; equity?: number;
  placed: { row: number; col: number; letter: string; blank?: boolean }[];
}
export interface Turn {
  player: string; kind: "play" | "withdrawal" | "pass" | "exchange" | "challenge" | "time" | "end";
  rack: string; score: number; recorded: number; total?: number; sum: number; board: string;
  move: Move | null; best: Omit<Move, "leave"> | null; missed: number; withdrawn?: boolean; unknown?: string[];
  /** These are there if the turn could be judged. */
  equity?: number; advice?: Move; lost?: number; endgame?: boolean; exact?: boolean;
}
export interface Replay { turns: Turn[]; players: { name: string; score: number; missed: number; lost: number }[]; final: string }
export interface Position extends Setup { board: string; rack: string }
export interface Ending { value: number; moves: Move[]; exact: boolean }

/** marks has a word for each circle, bar and number of a file's own, as in "0.0o 2.0r 1.3b 0.1n12". */
export interface Crossword { grid: string; marks: string }
export interface GridPictures { puzzle: string; solution: string }
export interface Draft extends Crossword { title: string; author: string; copyright: string; notes: string; clues: Record<string, string>; source: string }
export interface FillSearch { seed?: number; theme?: string; avoid: string[] }
export interface Filled extends DeadEnd { fill: string; grid: string; notes: string }
export interface Flaw { kind: string; entries: string[]; cells?: [number, number][]; reason: string }
export interface Rectangles { rows: number; cols: number; pattern: string; distinct: boolean; symmetric: boolean }

export interface WordReport {
  known?: boolean; common: boolean; foreign: string;
  score?: { score: number; tiles?: Tile[] };
  suggestions?: WordList; completions?: WordList; matches?: WordList; anagrams?: WordList;
}

/** A list that was saved before the reader asked questions has no answers, and no foldYo. */
export interface ListOptions { name: string; encoding: string; format: string; column: string; weight: string; foldYo?: boolean; answers?: object }
export interface ListReport { count: number; sample: string[]; isRussian: boolean; isBaked: boolean; hasWarnings: boolean; report: string[] }
export interface Reading {
  flag: "format" | "encoding" | "column" | "separator" | "fields" | "header" | "no-header" | "skip" | "comment" | "all-rows" | "locale" | "empty";
  arg: string; options: ListOptions; preview: string[];
}
export interface ListQuestion {
  doubt: "encoding" | "format" | "separator" | "column" | "header" | "data" | "quotes" | "cut" | "decimal" | "empty";
  line: number; text: string; readings: Reading[];
}

export interface Kinds {
  list: [{}, ListReport];
  boggle: [BoggleBoard, BoggleSolution];
  path: [BoggleBoard & { path: [number, number][] }, { svg: string; unsolved: string }];
  roll: [BoggleBoard & { seed: number }, { board: string }];
  game: [Setup, Layout];
  moves: [Position & { has: string; distinct: boolean; equity: boolean }, { count: number; moves: Move[] }];
  unseen: [Position, { tiles: string; bag: number; reason: string }];
  endgame: [Position, Ending];
  position: [Setup, Setup & { board: string; rack: string; record: string; lexicon: string }];
  replay: [Setup & { record: string }, Replay];
  pictures: [Crossword, GridPictures];
  fill: [Crossword & FillSearch & { near?: string; refill?: string }, Filled];
  make: [FillSearch & { rows: number; cols: number }, Filled];
  fits: [Crossword & { entry: string; near: string; avoid: string[] }, DeadEnd & WordList];
  check: [Crossword & { clued: string[] }, Flaw[]];
  puzzle: [{}, Draft];
  /** The file is in Base64. */
  save: [Draft & { puz: boolean }, { file: string }];
  rectangle: [Rectangles & { anyWords: boolean; seed: number; seen: string[] }, { rows: string[]; reason: string; isLast: boolean }];
  count: [Rectangles, { count: string }];
  words: [Setup & { text: string; anyOrder: boolean; only: string; without: string; contains: string; minLen: number }, WordReport];
  magic: [{ words: string; k: number }, { count: string; examples: string[][]; notes: string[] }];
  spectrum: [{ words: string }, { k: number; count: string }[]];
}
