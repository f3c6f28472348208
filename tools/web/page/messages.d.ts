// What passes between the page and the solver's worker.

import type { Kinds, ListOptions } from "./answers.js";

export interface OwnList {
  id: string;
  file: Blob;
  options: ListOptions;
}

export interface Job {
  question: { kind: keyof Kinds; lang: "en" | "ru"; dict: string; common: boolean; rude: string };
  file?: Blob;
  list?: OwnList;
}

export interface Progress { stage: "loading" | "words" | "search"; done: number; total: number }
export type FromWorker = { json: string } | { progress: Progress } | { crashed: true };
