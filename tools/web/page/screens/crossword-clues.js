// A crossword's clues. Each remembers the answer that it was written for, and is stale while its entry has another.

import { button, fill, h, onTyping, setText } from "../dom.js";
import { capital } from "../grid.js";
import { t } from "../language.js";
import { entriesOf, withFill, wordsIn } from "./crossword-entries.js";

/** @typedef {import("./crossword.js").State} State */
/** @typedef {import("./crossword-entries.js").Entry} Entry */

/**
 * The fields clues and answers have a line for each entry: its place, a space and the text.
 * @type {(text: string) => Record<string, string>}
 */
export const byPlace = (text) => Object.fromEntries([...text.matchAll(/(\S+) ([^\n]*)/g)].map(([, place, line]) => [place, line]));

/** @param {Record<string, string>} texts */
export const linesOf = (texts) => Object.entries(texts).filter(([, text]) => text).map(([place, text]) => `${place} ${text.replace(/[\r\n]+/g, " ")}`).join("\n");

/** @param {Entry} entry */
export const titleOf = ({ number, down }) => `${number} ${down ? t("down", "по вертикали") : t("across", "по горизонтали")}`;

/** @type {(state: State, shown: string) => Record<string, string>} */
function wordsByPlace(state, shown) {
  const wordOf = wordsIn(shown);
  return Object.fromEntries(entriesOf(state).map((entry) => [entry.place, wordOf(entry)]));
}

/**
 * Returns the answers of the clues. A clue that has none yet takes its entry's word, if that is complete.
 * @type {(state: State) => Record<string, string>}
 */
export function answersOf(state) {
  const known = byPlace(state.answers), words = wordsByPlace(state, withFill(state.grid, state.fill));
  return Object.fromEntries(Object.keys(byPlace(state.clues)).map((place) => [place, known[place] ?? words[place] ?? ""]).filter(([, word]) => /^[^.]+$/.test(word)));
}

/**
 * Returns the clues that hold for the grid on show.
 * @type {(state: State, shown: string) => Record<string, string>}
 */
export function heldClues(state, shown) {
  const answers = answersOf(state), words = wordsByPlace(state, shown);
  return Object.fromEntries(Object.entries(byPlace(state.clues)).filter(([place]) => {
    const word = [...(words[place] ?? "")], answer = [...(answers[place] ?? word)];
    return place in words && word.length === answer.length && word.every((cell, i) => cell === "." || cell === answer[i]);
  }));
}

/**
 * The list of all clues, to write in.
 * @param {{write(place: string, text: string, run?: string): void, visit(entry: Entry): void}} actions
 */
export function clueList({ write, visit }) {
  const lists = [h("ol"), h("ol")];
  const root = h("div", { id: "clues", class: "clue-list" },
    ...[t("Across", "По горизонтали"), t("Down", "По вертикали")].map((heading, i) => h("section", {}, h("h2", {}, heading), lists[i])));
  /** @type {Map<string, ReturnType<typeof newRow>>} */
  let rows = new Map();
  let drawn = "", currentPlace = "";

  /** @param {Entry} entry */
  function newRow(entry) {
    const id = `clue-${entry.name}`, word = h("span", { class: "word" }), was = h("span", { id: `${id}-stale` });
    const input = h("input", { type: "text", id, "aria-describedby": was.id });
    const stale = h("p", { class: "mistake" }, was, " ", button(t("It still fits", "Подходит"), () => (write(entry.place, input.value), input.focus())));
    onTyping(input, (run) => write(entry.place, input.value, run));
    input.addEventListener("focus", () => visit(entry));
    const label = h("label", { for: id }, h("b", { "aria-hidden": "true" }, `${entry.number}`), h("span", { class: "unseen" }, titleOf(entry)), " ", word);
    return { item: h("li", {}, label, input, stale), word, input, stale, was };
  }

  return {
    root,
    /** @type {(state: State, shown: string, entries: Entry[], current?: Entry) => void} */
    show(state, shown, entries, current) {
      const shape = entries.map((entry) => entry.name + entry.place).join();
      if (shape !== drawn) {
        [drawn, rows] = [shape, new Map(entries.map((entry) => [entry.place, newRow(entry)]))];
        lists.forEach((list, i) => fill(list, ...entries.filter((entry) => Number(entry.down) === i).map((entry) => rows.get(entry.place)?.item)));
      }
      const clues = byPlace(state.clues), held = heldClues(state, shown), answers = answersOf(state), words = wordsByPlace(state, shown);
      for (const [place, { item, word, input, stale, was }] of rows) {
        const isStale = place in clues && !(place in held);
        if (input.value !== (clues[place] ?? "")) input.value = clues[place] ?? "";
        setText(word, capital(words[place]).replaceAll(".", "·"));
        setText(was, isStale ? t(`Stale: written for ${capital(answers[place])}.`, `Устарело: написано для ${capital(answers[place])}.`) : "");
        [stale.hidden, input.ariaInvalid, item.className] = [!isStale, isStale ? "true" : null, place === current?.place ? "current" : ""];
      }
      const item = rows.get(current?.place ?? "")?.item;
      if (item?.parentElement && current?.place !== currentPlace && !root.contains(document.activeElement)) item.parentElement.scrollTop = item.offsetTop - 40;
      currentPlace = current?.place ?? "";
    },
  };
}
