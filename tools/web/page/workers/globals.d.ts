// What the workers have that their own source does not declare.

/** From Go's wasm_exec.js, which the build writes at the top of solver.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Go sets ask, and calls the other two. */
declare var ask: (question: string, file: Uint8Array) => void;
declare var progress: (stage: "words" | "search", done: number, total: number) => void;
declare var reply: (json: string) => void;

/** The build writes these at the top of offline.js. */
declare const version: string;
declare const indexHTML: string;
/** For each other file, as the integrity attribute has it. */
declare const checksums: Record<string, string>;
