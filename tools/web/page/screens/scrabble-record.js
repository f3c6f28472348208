// Stepping through a game record.

import { button, enable, field, fill, h, row, select, setText } from "../dom.js";
import { points, t } from "../language.js";
import { courseChart } from "./scrabble-course.js";
import { nameOf, signed, tenths } from "./scrabble-words.js";

/** @import { Replay, Turn } from "../answers.js" */

/** @param {Turn} turn */
function deedOf({ kind, move }) {
  return move ? `${move.at} ${move.tiles}` : {
    play: "", withdrawal: t("play withdrawn", "ход снят"), pass: t("pass", "пас"), exchange: t("exchange", "обмен"),
    challenge: t("challenge bonus", "премия за протест"), time: t("time penalty", "штраф за время"), end: t("tiles left", "остаток фишек"),
  }[kind];
}

/** @param {Turn} turn */
const hasWrongTotal = ({ total, sum }) => total !== undefined && total !== sum;

/** Names the turns whose score or running total the record has wrong. @param {Turn[]} turns */
function faultsOf(turns) {
  const numbers = turns.flatMap((turn, i) => (turn.recorded !== turn.score || hasWrongTotal(turn) ? [i + 1] : []));
  const listed = numbers.slice(0, 10).join(", ") + (numbers.length > 10 ? ", …" : ".");
  return numbers.length === 0 ? "" : t(`Turns with a wrong score or total in the record: ${listed}`, `Ходы, где в записи неверны очки или итог: ${listed}`);
}

/** @param {Turn} turn */
function verdictOn({ advice, equity = 0, lost = 0, endgame, exact }) {
  if (!advice) return "";
  const name = nameOf(advice), how = exact ? t("Exactly", "Точно") : t("By a short search", "По короткому перебору");
  if (!endgame) return lost > 0 ? t(`By equity, ${name} is ${tenths(lost)} better.`, `С учётом остатка ход «${name}» лучше на ${tenths(lost)}.`) : t("By equity, no move is better.", "С учётом остатка лучше хода нет.");
  return t(`${how}, this ending is worth ${signed(equity)}`, `${how}, эта концовка даёт ${signed(equity)}`)
    + (lost > 0 ? t(`, and ${name} ${signed(equity + lost)}.`, `, а ход «${name}» — ${signed(equity + lost)}.`) : t(", and none is better.", ", и лучше нет."));
}

/** @param {Turn} turn */
function storyOf(turn) {
  const { player, score, recorded, total, sum, best, missed, withdrawn, unknown } = turn;
  return [
    `${player}: ${deedOf(turn)}, ${points(score)}.`,
    recorded !== score && t(`The record says ${recorded}.`, `В записи стоит ${recorded}.`),
    hasWrongTotal(turn) && t(`The record's total is ${total}, but its scores add up to ${sum}.`, `Итог в записи — ${total}, а сумма её очков — ${sum}.`),
    withdrawn && t("The play was withdrawn, so it scores nothing.", "Ход был снят и очков не приносит."),
    best && withdrawn && t(`${best.at} ${best.tiles} would have scored ${best.score}.`, `Ход ${best.at} ${best.tiles} дал бы ${best.score}.`),
    best && !withdrawn && (missed > 0 ? t(`${best.at} ${best.tiles} scores ${missed} more.`, `${best.at} ${best.tiles} даёт на ${missed} больше.`) : t("No move scores more.", "Больше очков не набрать.")),
    verdictOn(turn),
    unknown && t(`Not in the dictionary: ${unknown.join(", ")}.`, `Нет в словаре: ${unknown.join(", ")}.`),
  ].filter(Boolean).join(" ");
}

/**
 * @param {import("../types.js").Page<import("./scrabble.js").Field>} page
 * @param {() => {board: string, rack: string}} position what is on show
 */
export function recordPanel(page, position) {
  /** @type {Replay | undefined} */
  let drawn;
  let at = 0; // the last turn on show; the one after the record's last is the end of the game
  /** @param {number} turn */
  const go = (turn) => page.change({ turn: `${turn}`, move: "", board: "", rack: "" }, "turn");
  const turns = select([]), story = h("p", { id: "story", role: "status" }), totals = h("p", { class: "hint" }), faults = h("p", { id: "record-faults", class: "mistake" });
  const back = button("←", () => go(page.state.turn ? at - 1 : at)), next = button("→", () => go(at + 1));
  back.ariaLabel = t("Previous turn", "Предыдущий ход");
  next.ariaLabel = t("Next turn", "Следующий ход");
  turns.addEventListener("change", () => go(turns.selectedIndex));
  const close = button(t("Close", "Закрыть"), () => {
    page.open({ ...page.state, ...position(), record: "", turn: "" });
    document.getElementById("rack")?.focus();
  });
  const course = courseChart(go);
  const root = h("div", { class: "record", hidden: true }, row(back, field("turn", t("Turn of the record", "Ход в записи"), turns), next), story, course.root, faults, row(totals, close));

  return {
    root,
    /**
     * Returns the position of the chosen turn, unless the player has left the record for one of their own.
     * @type {(replay?: Replay) => Pick<Turn, "board" | "rack" | "move"> | undefined}
     */
    show(replay) {
      root.hidden = !replay;
      if (!replay) return undefined;
      if (replay !== drawn) {
        drawn = replay;
        fill(turns, ...replay.turns.map((turn, i) => h("option", {}, `${i + 1}. ${turn.player}: ${deedOf(turn)}`)), h("option", {}, t("End of the game", "Конец партии")));
        course.draw(replay);
        setText(faults, faultsOf(replay.turns));
        setText(totals, replay.players.map(({ name, score, missed, lost }) => `${name}: ${score} (${t("missed", "упущено")} ${missed}, ${t("by equity", "с учётом остатка")} ${tenths(lost)})`).join(" · "));
      }
      const isOwn = page.state.turn === "";
      at = Math.min(isOwn ? at : Number(page.state.turn), replay.turns.length);
      const turn = replay.turns.at(at);
      turns.selectedIndex = isOwn ? -1 : at;
      course.mark(at);
      enable(back, at > 0 || isOwn);
      enable(next, turn !== undefined);
      setText(story, isOwn ? t("You have left the record. Choose a turn to go back to it.", "Вы отошли от записи. Выберите ход, чтобы вернуться.") : turn ? storyOf(turn) : "");
      return isOwn ? undefined : (turn ?? { board: replay.final, rack: "", move: null });
    },
  };
}
