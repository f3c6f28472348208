// What the page's modules share.

import type { Kinds } from "./answers.js";

export type Language = "en" | "ru";

/** What a document holds is named strings, as a link has them. */
export type State<Field extends string = string> = Record<Field, string>;

/** What all screens have. dict is en, ru, own, en-own or ru-own. rude is empty, "none" as for --family, or "allow" as for --rude. */
export type Settings = State<"lang" | "dict" | "common" | "rude">;

/** Asks the solver. It fails with a Mistake, or with an AbortError once the answer is no longer wanted. */
export type Ask = <K extends keyof Kinds>(kind: K, question: Kinds[K][0], file?: Blob) => Promise<Kinds[K][1]>;

export interface Screen<Field extends string = string> {
  name: string;
  title(): string;
  /** Each field's value in a blank document, and what a link may have for it. A link leaves out the blank ones but the first. */
  fields: Record<Field, [blank: string, valid?: RegExp]>;
  /** The fields that a link leaves out. */
  unshared?: Field[];
  /** What a link without v=2 means by the fields that it lacks, where that is not their blank. */
  inOlderLinks?: Partial<Record<Field, string>>;
  /** Checks what the patterns cannot. */
  isWhole?(state: State<Field>): boolean;
  example(words: Language): Partial<State<Field>>;
  /** What a blank document takes over from the one before, such as its size. */
  blank?(state: State<Field>): Partial<State<Field>>;
  /** Names a document in the list of them. */
  describe(state: State<Field>): string;
  /** Takes back the request for a search that the player has stopped. */
  withoutSearch?(state: State<Field>): Partial<State<Field>>;
  /** The text whose script tells which words the state is for. A screen that needs no dictionary has none. */
  letters?(state: State<Field>): string;
  mount(page: Page<Field>): View<Field>;
}

export interface View<Field extends string = string> {
  root: HTMLElement;
  /** The field beside which a mistake goes if it names none. */
  mainField: string;
  /** Takes away the answers that no longer hold, after a mistake or a stopped search. */
  clear(): void;
  /** Called after every change. The next call ends this one at its next question. */
  show(state: State<Field>, ask: Ask): Promise<void>;
}

export type Warn = (text: string, offer?: { label: string; action(): void; takesFocus?: boolean }) => void;

/** What a screen can do with its open document. */
export interface Page<Field extends string = string> {
  readonly state: State<Field>;
  /** Whether the document is an example that the player has not changed. */
  readonly isExample: boolean;
  /** Changes the state, as a step to undo. Changes in a row with the same run, such as the letters of a word, make one step. */
  change(patch: Partial<State<Field>>, run?: string): void;
  /** Changes the state with no step, for the solver's answer or the choice of which answer is on show. */
  note(patch: Partial<State<Field>>): void;
  /** Opens a new document. The one before stays in the list. */
  open(fields: Partial<State<Field>>): void;
  /** Shows the same state again. */
  refresh(): void;
  /** Does a job that needs the solver, and shows its mistake if it has one. */
  act(action: (ask: Ask) => Promise<void>): void;
  /** Shows a message beside a field until the next change. */
  complain(field: string, text: string): void;
  /** Shows a message, perhaps with a button, until the next change. */
  offer(text: string, label?: string, action?: () => void): void;
}
