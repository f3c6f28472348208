// A game's course as a chart: the first player's lead after each turn, and the turns that cost most.

import { button, fill, h } from "../dom.js";
import { t } from "../language.js";
import { tenths } from "./scrabble-words.js";

/** The equity that a turn must lose to be called costly. */
const costly = 10;

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => SVGElement} */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/** @param {(turn: number) => void} go */
export function courseChart(go) {
  const root = h("div", { id: "course", class: "course" }), cursor = shape("line", { y1: 0, y2: 120, class: "now" });
  let step = 0;
  const left = 34, width = 320;
  return {
    root,
    /** @param {import("../answers.js").Replay} replay */
    draw({ turns, players }) {
      const leads = [0];
      for (const { player, score } of turns) leads.push(leads[leads.length - 1] + (player === players[0].name ? score : -score));
      const most = Math.max(20, ...leads.map(Math.abs)), dear = turns.flatMap(({ lost = 0, player }, i) => (lost >= costly ? [{ i, lost, player }] : []));
      step = (width - left - 8) / Math.max(turns.length, 1);
      /** @param {number} i */
      const y = (i) => 60 - (50 * leads[i]) / most;
      const chart = shape("svg", { viewBox: `0 0 ${width} 120`, role: "img", "aria-label": t(`The lead of ${players[0]?.name} after each turn`, `Перевес игрока ${players[0]?.name} после каждого хода`) });
      chart.append(shape("line", { x1: left, x2: width, y1: 60, y2: 60 }), cursor,
        ...[most, 0, -most].map((lead, i) => shape("text", { x: left - 4, y: 14 + 50 * i, "text-anchor": "end" }, `${Math.abs(lead)}`)),
        ...players.slice(0, 2).map(({ name }, i) => shape("text", { x: left + 4, y: 14 + 100 * i }, t(`${name} leads`, `ведёт ${name}`))),
        shape("polyline", { points: leads.map((_, i) => `${left + i * step},${y(i)}`).join(" ") }),
        ...dear.map(({ i, lost }) => shape("circle", { cx: left + (i + 1) * step, cy: y(i + 1), r: Math.min(Math.sqrt(lost) * 0.8, 7) })));
      chart.addEventListener("click", ({ offsetX }) => go(Math.min(Math.max(Math.round(((offsetX * width) / chart.clientWidth - left) / step) - 1, 0), turns.length)));
      fill(root, chart, h("ul", { class: "words", "aria-label": t("Costly turns", "Дорогие ошибки") },
        ...dear.sort((a, b) => b.lost - a.lost).slice(0, 6).map(({ i, lost, player }) => h("li", {}, button(`${i + 1}. ${player}: −${tenths(lost)}`, () => go(i))))));
    },
    /** @param {number} turn */
    mark(turn) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${left + (turn + 1) * step}`);
    },
  };
}
