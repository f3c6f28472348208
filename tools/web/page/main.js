// Keeps the address, the screen and the solver in step.

import { addressOf, placeFor, readAddress, shippedIn } from "./address.js";
import { setText } from "./dom.js";
import { frame } from "./frame.js";
import { language, scriptOf, t } from "./language.js";
import { keepList, keptList } from "./ownlist.js";
import { boggle } from "./screens/boggle.js";
import { crossword } from "./screens/crossword.js";
import { magic } from "./screens/magic.js";
import { rectangles } from "./screens/rectangles.js";
import { scrabble } from "./screens/scrabble.js";
import { words } from "./screens/words.js";
import { Mistake, Solver } from "./solver.js";

/** @import { Kinds } from "./answers.js" */
/** @import { Place } from "./address.js" */
/** @import { OwnList } from "./messages.js" */
/** @import { Ask, Page, Screen, State, View } from "./types.js" */

const screens = /** @type {Screen[]} */ (/** @type {unknown} */ ([boggle, scrabble, crossword, rectangles, words, magic]));
const spoken = navigator.language.startsWith("ru") ? "ru" : "en";
const solver = new Solver((progress) => shown.frame.showProgress(progress));
/** The state in which each screen was left. @type {Map<Screen, State>} */
const left = new Map();

/** @type {Place} */
let place;
/** @type {{frame: ReturnType<typeof frame>, view: View, screen: Screen}} */
let shown;
let list = await keptList();
let task = new AbortController();
/** @type {string | undefined} */
let lastRun;
/** Messages go only when the next answer is in, so that one which still holds does not flicker. @type {Set<Element>} */
let oldMistakes = new Set();

/** @type {Page} */
const page = {
  get state() {
    return place.state;
  },
  get canUndo() {
    return history.state?.canUndo === true;
  },
  change(patch, run) {
    const state = /** @type {State} */ ({ ...place.state, ...patch });
    // Letters of the other language bring its words, as in the command.
    const script = scriptOf(place.screen.letters?.(state) ?? ""), words = shippedIn(place.settings);
    const dict = script && words ? place.settings.dict.replace(words, script) : place.settings.dict;
    go({ screen: place.screen, settings: { ...place.settings, dict }, state }, run);
  },
  refresh: () => render(),
  async act(action) {
    const { signal, mistake } = await start(action);
    if (signal.aborted) return;
    render();
    if (mistake) page.complain(mistake.field, mistake.message);
  },
  complain(field, text) {
    const message = document.getElementById(`${field}-mistake`) ?? document.getElementById(`${shown.view.mainField}-mistake`);
    if (field === "page" || !message) return shown.frame.warn(text);
    oldMistakes.delete(message);
    setMistake(message, text);
  },
};

/** @type {import("./frame.js").Controls} */
const controls = {
  choose: (patch) => go(placeFor(place.screen, { ...place.settings, ...patch }, place.state)),
  visit: (screen) => go(placeFor(screen, place.settings, left.get(screen))),
  addressOf: (screen) => addressOf(placeFor(screen, place.settings, left.get(screen))),
  stop() {
    task.abort();
    solver.stop();
    shown.frame.setBusy(false);
    shown.view.clear();
    const { state } = place;
    shown.view.stopped?.();
    shown.frame.offer(t("The search was stopped.", "Поиск остановлен."), t("Search again", "Искать снова"), () => page.change(state, "again"));
  },
  async readList(candidate) {
    /** @type {Kinds["list"][1] | undefined} */
    let report;
    const { signal, mistake } = await start(async (ask) => void (report = await ask("list", {})), candidate);
    if (report) await controls.useList(candidate);
    else if (!signal.aborted) render();
    return report ?? mistake?.message;
  },
  async useList(chosen) {
    list = chosen;
    const { dict } = place.settings;
    controls.choose({ dict: chosen ? (dict.endsWith("own") ? dict : "own") : (shippedIn(place.settings) ?? language()) });
    await keepList(chosen);
  },
};

/**
 * Ends the task in hand, and runs another.
 * @type {(work: (ask: Ask) => Promise<void>, own?: OwnList) => Promise<{signal: AbortSignal, mistake?: Mistake}>}
 */
async function start(work, own = place.settings.dict.endsWith("own") ? list : undefined) {
  task.abort();
  const { signal } = (task = new AbortController());
  const { dict, common } = place.settings;
  /** @type {Ask} */
  const ask = async (kind, question, file) => {
    if (file && file.size > 2 ** 20) throw new Mistake({ field: "file", text: t("The file is over the limit of 1 MB.", "Файл больше предела в 1 МБ.") });
    const job = { question: { ...question, kind, lang: language(), dict, common: common !== "" }, file, list: own };
    const answer = await solver.ask(job, signal);
    signal.throwIfAborted();
    return /** @type {Kinds[typeof kind][1]} */ (answer);
  };
  shown.frame.setBusy(true);
  try {
    await work(ask);
    return { signal };
  } catch (error) {
    if (!(error instanceof Mistake) && !signal.aborted) throw error;
    return { signal, mistake: error instanceof Mistake ? error : undefined };
  } finally {
    if (!signal.aborted) shown.frame.setBusy(false);
  }
}

async function render() {
  const { screen, settings, state } = place, lang = settings.lang || spoken;
  left.set(screen, state);
  if (!shown || lang !== language() || screen !== shown.screen) {
    const isNewFrame = !shown || lang !== language();
    document.documentElement.lang = lang;
    shown = { frame: isNewFrame ? frame(screens, controls) : shown.frame, view: screen.mount(page), screen };
    shown.frame.showScreen(screen, shown.view.root);
  }
  shown.frame.showSettings(settings, list);
  oldMistakes = new Set(document.querySelectorAll("main .mistake"));
  const { signal, mistake } = await start((ask) => shown.view.show(state, ask));
  if (signal.aborted) return;
  if (mistake) {
    shown.view.clear();
    page.complain(mistake.field, mistake.message);
  }
  for (const message of oldMistakes) setMistake(message, "");
}

/** @type {(message: Element, text: string) => void} */
function setMistake(message, text) {
  setText(message, text);
  const control = document.getElementById(message.id.replace(/-mistake$/, ""));
  if (control) control.ariaInvalid = text ? "true" : null;
}

/** @type {(next: Place, run?: string) => void} */
function go(next, run) {
  const address = addressOf(next), isStep = run !== "quiet" && (!run || run !== lastRun) && address !== addressOf(place);
  try {
    if (isStep) history.pushState({ canUndo: next.screen === place.screen }, "", address);
    else history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses more than ten changes a second. The next one writes the whole state.
  }
  if (run !== "quiet") {
    lastRun = run;
    shown.frame.warn("");
  }
  place = next;
  render();
}

function followAddress() {
  const read = readAddress(location.hash, screens, spoken), lacksList = read.settings.dict.endsWith("own") && !list;
  if (lacksList) read.settings.dict = shippedIn(read.settings) ?? scriptOf(read.screen.letters?.(read.state) ?? "") ?? "en";
  place = read;
  lastRun = undefined;
  const rendered = render();
  shown.frame.warn(
    read.damaged ? t("This link is damaged or cut short, so here is an example instead.", "Эта ссылка повреждена или обрезана, поэтому здесь показан пример.")
    : lacksList ? t("This link is for a word list that is not open here, so the built-in words are used. “My list” opens one.", "Эта ссылка сделана для списка слов, который здесь не открыт, поэтому взяты встроенные слова. Список открывает кнопка «Мой список».")
    : "");
  return rendered;
}

addEventListener("popstate", followAddress);
await followAddress();

// The files are kept after the first answer, which so has the connection to itself. An
// open page follows a new version at once, as its files must not be mixed with the new ones.
if (navigator.serviceWorker) {
  let isKept = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => (isKept ? location.reload() : (isKept = true)));
  navigator.serviceWorker.register("offline.js").then((registration) => registration.update()).catch(() => {}); // it fails offline
}
