// The page's side of the solver's worker.

import { t } from "./language.js";

/** @import { FromWorker, Job, Progress } from "./messages.js" */

/** What the player should mend. An empty field is the screen's main one, and "page" is none. */
export class Mistake extends Error {
  /** @param {{field: string, text: string, question?: import("./answers.js").ListQuestion}} mistake */
  constructor({ field, text, question }) {
    super(text);
    this.field = field;
    this.question = question;
  }
}

const notLoaded = () => t("The solver could not be loaded. Check the connection, and reload the page.", "Не удалось загрузить решатель. Проверьте связь и обновите страницу.");

/** How long an unwanted search may go on, in milliseconds. Ending it loses what the worker has derived. */
const grace = 1000;

/**
 * Runs one job at a time, and only the newest is wanted. Go cannot be interrupted
 * in a browser, so a search is stopped by ending its worker.
 */
export class Solver {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{key: string, kind: string, searchStart?: number} | undefined} */
  #running;
  /** @type {{key: string, job: Job, resolve(answer: object): void, reject(error: Error): void} | undefined} */
  #wanted;
  /** The last answer of each kind. @type {Map<string, {key: string, answer: object}>} */
  #answers = new Map();
  #files = 0;
  #onProgress;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * The same question twice in a row gets the same object, so a screen can tell that it has drawn it.
   * @param {Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<object>}
   */
  async ask(job, signal) {
    signal.throwIfAborted();
    const key = JSON.stringify([job.question, job.list?.id, job.file && ++this.#files]);
    const last = this.#answers.get(job.question.kind);
    if (last?.key === key) return last.answer;
    return new Promise((resolve, reject) => {
      const wanted = (this.#wanted = { key, job, resolve, reject });
      signal.addEventListener("abort", () => {
        if (this.#wanted === wanted) this.#wanted = undefined;
        reject(signal.reason);
        setTimeout(() => this.#next());
      });
      this.#next();
    });
  }

  /** Ends the job in hand at once. */
  stop() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }

  #next() {
    const wanted = this.#wanted, start = this.#running?.searchStart;
    if (start !== undefined && this.#running?.key !== wanted?.key) {
      const left = start + grace - performance.now();
      if (left > 0) setTimeout(() => this.#next(), left);
      else this.stop();
    }
    if (this.#running || !wanted) return;
    const running = (this.#running = { key: wanted.key, kind: wanted.job.question.kind });
    this.#compile().then((module) => {
      if (this.#running === running) (this.#worker ??= this.#start(module)).postMessage(wanted.job);
    }, () => {
      this.#module = undefined;
      this.#fail(notLoaded());
    });
  }

  #compile() {
    return (this.#module ??= fetch(new URL("workers/solver.wasm", import.meta.url)).then((response) => {
      this.#onProgress({ stage: "loading", done: 0, total: 0 });
      // Not every host knows the type.
      return WebAssembly.compileStreaming(new Response(response.body, { headers: { "Content-Type": "application/wasm" } }));
    }));
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const worker = new Worker(new URL("workers/solver.js", import.meta.url));
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = () => worker === this.#worker && this.#fail(notLoaded());
    worker.postMessage(module);
    return worker;
  }

  /** @param {FromWorker} message */
  #hear(message) {
    const running = this.#running;
    if ("crashed" in message || !running) {
      this.#fail(t("The solver stopped, perhaps for lack of memory. Try a smaller puzzle or list.", "Решатель остановился, возможно, из-за нехватки памяти. Возьмите задачу или список поменьше."));
      return;
    }
    if ("progress" in message) {
      this.#onProgress(message.progress);
      if (message.progress.stage !== "search" || running.searchStart !== undefined) return;
      running.searchStart = performance.now();
    } else {
      /** @type {{answer: object} | {mistake: ConstructorParameters<typeof Mistake>[0]}} */
      const reply = JSON.parse(message.json);
      if ("answer" in reply) this.#answers.set(running.kind, { key: running.key, answer: reply.answer });
      if (this.#wanted?.key === running.key) {
        if ("answer" in reply) this.#wanted.resolve(reply.answer);
        else this.#wanted.reject(new Mistake(reply.mistake));
        this.#wanted = undefined;
      }
      this.#running = undefined;
    }
    this.#next();
  }

  /** @param {string} text */
  #fail(text) {
    this.stop();
    this.#wanted?.reject(new Mistake({ field: "page", text }));
    this.#wanted = undefined;
  }
}
