// The unseen tiles and, once the bag is empty, the best ending.

import { button, fill, h, setText } from "../dom.js";
import { t } from "../language.js";
import { nameOf, signed } from "./scrabble-words.js";

/** @import { Move, Position } from "../answers.js" */

/**
 * @param {import("../types.js").Page<import("./scrabble.js").Field>} page
 * @param {(moves: Move[]) => void} showMoves shows the board after the first moves of the ending
 */
export function bagPanel(page, showMoves) {
  const heading = h("h2"), tiles = h("p", { id: "unseen", class: "unseen-tiles" }), verdict = h("p", { id: "ending", role: "status" }), line = h("ol", { id: "line", class: "words" });
  /** @type {Position | undefined} */
  let position;
  const solve = button(t("Solve the endgame", "Решить эндшпиль"), () => page.act(async (ask) => {
    const asked = position;
    if (!asked) return;
    const { value, moves, exact } = await ask("endgame", asked);
    if (asked !== position) return;
    setText(verdict, exact ? t(`With the best play of both: ${signed(value)}.`, `При лучшей игре обоих: ${signed(value)}.`)
      : t(`The best line found in the time, which is not exact: ${signed(value)}.`, `Лучшее, что найдено за отведённое время (не точно): ${signed(value)}.`));
    fill(line, ...moves.map((move, i) => h("li", {}, button(`${i % 2 ? t("they", "соперник") : t("you", "вы")}: ${nameOf(move)} ${move.score}`, () => showMoves(moves.slice(0, i + 1))))));
  }));
  const root = h("section", { class: "stack", hidden: true }, heading, tiles, h("div", {}, solve), verdict, line);

  return {
    root,
    /** @type {(shown: Position, ask: import("../types.js").Ask) => Promise<void>} */
    async show(shown, ask) {
      if (JSON.stringify(shown) !== JSON.stringify(position)) {
        position = shown;
        setText(verdict, "");
        fill(line);
      }
      const unseen = await ask("unseen", shown), all = unseen.tiles.match(/\[.*?\]|./gu) ?? [];
      root.hidden = false;
      setText(heading, unseen.reason ? t("Unseen tiles", "Невидимые фишки") : t(`Unseen tiles: ${all.length}, with ${unseen.bag} in the bag`, `Невидимых фишек: ${all.length}, в мешке ${unseen.bag}`));
      setText(tiles, unseen.reason || all.map((tile, i) => (i > 0 && tile !== all[i - 1] ? ` ${tile}` : tile)).join(""));
      solve.hidden = unseen.bag > 0 || all.length === 0 || !shown.rack.trim();
    },
  };
}
