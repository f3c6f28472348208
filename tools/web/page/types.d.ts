// What the page's modules share.

import type { Kinds } from "./answers.js";

export type Language = "en" | "ru";

/** A screen's state is named strings, as the address has them. */
export type State<Field extends string = string> = Record<Field, string>;

/** What all screens have. dict is en, ru, own, en-own or ru-own. */
export type Settings = State<"lang" | "dict" | "common">;

/** Asks the solver. It fails with a Mistake, or with an AbortError once the answer is no longer wanted. */
export type Ask = <K extends keyof Kinds>(kind: K, question: Kinds[K][0], file?: Blob) => Promise<Kinds[K][1]>;

export interface Screen<Field extends string = string> {
  name: string;
  title(): string;
  /** Each field's value when the address leaves it out, and what it may be. The first is always written. */
  fields: Record<Field, [blank: string, valid?: RegExp]>;
  /** Checks what the patterns cannot. */
  isWhole?(state: State<Field>): boolean;
  example(words: Language): Partial<State<Field>>;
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
  /** Called when the player stops a search, to take back what asked for it. */
  stopped?(): void;
}

export interface Page<Field extends string = string> {
  readonly state: State<Field>;
  /**
   * Changes the state, as a step that Back undoes. Changes in a row with the same run,
   * such as the letters typed into one field, make one step. The run "quiet" makes none.
   */
  change(patch: Partial<State<Field>>, run?: string): void;
  /** Shows the same state again. */
  refresh(): void;
  /** Does a job that needs the solver, and shows its mistake if it has one. */
  act(action: (ask: Ask) => Promise<void>): void;
  /** Shows a message beside a field until the next change. */
  complain(field: string, text: string): void;
  /** Whether the step before this one was on the same screen. */
  readonly canUndo: boolean;
}
