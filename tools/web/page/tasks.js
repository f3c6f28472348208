// Who may use the solver, and when. Showing a screen gives way to anything newer.
// An action that the player asked for, such as opening a file, runs to its end unless the player stops it.

import { language, t } from "./language.js";
import { settings } from "./settings.js";
import { Mistake, Solver } from "./solver.js";

/** @import { Kinds } from "./answers.js" */
/** @import { OwnList, Progress } from "./messages.js" */
/** @import { Ask } from "./types.js" */

/** @typedef {(ask: Ask) => Promise<void>} Work */
/** @typedef {{signal: AbortSignal, mistake?: Mistake}} Outcome */

export class Tasks {
  #showing = new AbortController();
  #acting = new AbortController();
  /** Settles when every action so far has ended. */
  #actions = Promise.resolve();
  #running = 0;
  #solver;
  #onBusy;

  /** @param {(progress: Progress) => void} onProgress @param {(busy: boolean) => void} onBusy */
  constructor(onProgress, onBusy) {
    this.#solver = new Solver(onProgress);
    this.#onBusy = onBusy;
  }

  /** @type {(work: Work, list?: OwnList) => Promise<Outcome>} */
  show(work, list) {
    this.#showing.abort();
    this.#showing = new AbortController();
    return this.#run(work, this.#showing.signal, list);
  }

  /** @type {(work: Work, list?: OwnList) => Promise<Outcome>} */
  act(work, list) {
    this.#showing.abort();
    const outcome = this.#run(work, this.#acting.signal, list);
    this.#actions = Promise.allSettled([this.#actions, outcome]).then(() => {});
    return outcome;
  }

  stop() {
    this.#showing.abort();
    this.#acting.abort();
    this.#acting = new AbortController();
    this.#solver.stop();
  }

  /** Starts the work at once. Its questions wait for the actions before it. @type {(work: Work, signal: AbortSignal, list?: OwnList) => Promise<Outcome>} */
  async #run(work, signal, list) {
    const earlier = this.#actions, { dict, common, rude } = settings;
    /** @type {Ask} */
    const ask = async (kind, question, file) => {
      if (file && file.size > 2 ** 20) throw new Mistake({ field: "file", text: t("The file is over the limit of 1 MB.", "Файл больше предела в 1 МБ.") });
      await earlier;
      const answer = await this.#solver.ask({ question: { ...question, kind, lang: language(), dict, common: common !== "", rude }, file, list }, signal);
      signal.throwIfAborted();
      return /** @type {Kinds[typeof kind][1]} */ (answer);
    };
    this.#onBusy(++this.#running > 0);
    try {
      await work(ask);
      return { signal };
    } catch (error) {
      if (!(error instanceof Mistake) && !signal.aborted) throw error;
      return { signal, mistake: error instanceof Mistake ? error : undefined };
    } finally {
      this.#onBusy(--this.#running > 0);
    }
  }
}
