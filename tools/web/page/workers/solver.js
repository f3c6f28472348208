// The worker that runs the Go solver. Its first message is the compiled module, and the rest are jobs.

/** @type {Promise<void>} */
let started;
/** The player's list that Go has now. */
let listId = "";

/** @param {MessageEvent<WebAssembly.Module | import("../messages.js").Job>} event */
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) started = start(data);
  else work(data).then((json) => send({ json }), crash);
};

/** @param {import("../messages.js").FromWorker} message */
function send(message) {
  postMessage(message);
}

function crash() {
  send({ crashed: true });
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(crash, crash);
}

/** @param {import("../messages.js").Job} job */
async function work({ question, file, list }) {
  await started;
  if (list && (list.id !== listId || question.kind === "list")) {
    const json = await askGo({ ...question, ...list.options, kind: "list" }, list.file);
    if (json.startsWith('{"mistake"')) return json;
    listId = list.id;
    if (question.kind === "list") return json;
  }
  return askGo(question, file);
}

/**
 * @param {object} question
 * @param {Blob} [file]
 * @returns {Promise<string>}
 */
async function askGo(question, file) {
  const bytes = new Uint8Array(file ? await file.arrayBuffer() : new ArrayBuffer(0));
  let last = { stage: "", time: 0 };
  self.progress = (stage, done, total) => {
    if (stage === last.stage && performance.now() < last.time + 100) return;
    last = { stage, time: performance.now() };
    send({ progress: { stage, done, total } });
  };
  return new Promise((resolve) => {
    self.reply = resolve;
    ask(JSON.stringify(question), bytes);
  });
}
