import { choices } from "../choices.js";
import { button, clickedOnce, enable, field, fileButton, form, h, mistakeFor, row, select, setText, verbatim } from "../dom.js";
import { count, digits, points, scriptOf, t } from "../language.js";
import { usesOwnList } from "../settings.js";
import { Mistake } from "../solver.js";
import { bagPanel } from "./scrabble-bag.js";
import { games, gameSelect, tileSelect, tileSets } from "./scrabble-games.js";
import { isBoard, packed, scrabbleBoard, unpacked, withMove } from "./scrabble-board.js";
import { recordPanel } from "./scrabble-record.js";
import { nameOf, tenths } from "./scrabble-words.js";

/** @import { Move } from "../answers.js" */

/**
 * bonus and lexicon are what the file that was opened names, if it names them.
 * @typedef {"rack" | "board" | "game" | "tiles" | "bonus" | "lexicon" | "move" | "rank" | "has" | "distinct" | "record" | "turn"} Field
 */

const examples = {
  en: { rack: "CHOMSE?", distinct: "1", board: "15/15/15/7Q7/7U7/7I7/4W2T7/3GARDEN6/4L10/4T10/4Z10/15/15/15/15" },
  ru: { rack: "ОСТИНЛ?", distinct: "1", board: "15/15/15/15/8Р6/8Е6/5З2К6/3ПРАВДА6/5М9/5О9/5К9/15/15/15/15" },
};

/** Tells a move from the others, in any language. @param {Move} move */
const keyOf = (move) => (move.tiles ? nameOf(move) : `-${move.exchange}`);

/** @param {Record<Field, string>} state */
function noteOn({ bonus, lexicon }) {
  return [
    bonus && t(`This position gives ${points(Number(bonus))} for laying a full rack.`, `Премия за все фишки в этой позиции: ${points(Number(bonus))}.`),
    lexicon && !usesOwnList() && t(`The lexicon “${lexicon}” is not built in, so other words are used. “My list” opens its file.`,
      `Словарь «${lexicon}» не встроен, поэтому взяты другие слова. Его файл открывает кнопка «Мой список».`),
  ].filter(Boolean).join(" ");
}

/** @type {import("../types.js").Screen<Field>} */
export const scrabble = {
  name: "scrabble",
  title: () => t("Scrabble", "Скрэббл"),
  fields: {
    rack: [""], board: [""], game: ["scrabble", new RegExp(`^(${Object.keys(games).join("|")})$`)], tiles: ["", new RegExp(`^(|${tileSets.join("|")})$`)],
    bonus: ["", /^\d{0,3}$/], lexicon: [""], move: [""], rank: ["", /^(equity|)$/], has: [""], distinct: ["", /^1?$/], record: [""], turn: ["", /^\d{0,4}$/],
  },
  isWhole: ({ board, game }) => isBoard(board, games[game].side),
  example: (language) => examples[language],
  blank: ({ game, tiles, distinct, rank }) => ({ game, tiles, distinct, rank }),
  describe: ({ rack, board, record }) => (record ? [...new Set(record.match(/(?<=^>)[^:\n]*/gm))].join(" – ") : [rack, ...(board.match(/\p{L}{2,}/gu) ?? [])].join(" ")),
  letters: ({ rack, board, game, record }) => (record ? record.replace(/^[^:\n]*:?|\S*\d\S*|\(\w+\)/gm, "") : rack + board + games[game].letter),

  mount(page) {
    const controls = form(page);
    /** The position on show, which is a record's while a turn is chosen. */
    let position = { board: "", rack: "" };
    /** @type {Move | undefined} */
    let chosen;

    /** @type {(patch: {board?: string, rack?: string}, run?: string) => void} */
    const edit = (patch, run) => page.change({ ...position, ...patch, move: "", turn: "" }, run);
    /** @param {Blob} file */
    const open = (file) => page.act(async (ask) => {
      const opened = await ask("position", { game: page.state.game, tiles: page.state.tiles }, file);
      if (opened.record) await ask("replay", { game: opened.game, tiles: opened.tiles, record: opened.record }); // a bad one leaves the board as it is
      page.open({
        ...opened, bonus: `${opened.bonus ?? ""}`, board: packed(opened.board), rack: opened.rack || position.rack, distinct: page.state.distinct, rank: page.state.rank, turn: opened.record && "0",
      });
    });
    function play() {
      if (chosen) edit({ board: packed(withMove(unpacked(position.board, games[page.state.game].side), chosen)), rack: chosen.leave });
    }

    const board = scrabbleBoard({
      edit: (rows, run) => edit({ board: packed(rows) }, run),
      complain: (text) => page.complain("board", text),
      paste: (text) => open(new Blob([text])),
    });
    const record = recordPanel(page, () => position);
    const bag = bagPanel(page, (moves) => board.preview({ ...moves[0], placed: moves.flatMap((move) => move.placed) }));
    const playButton = clickedOnce(button(t("Play", "Сыграть"), play, "primary"));
    const summary = h("p", { id: "summary", class: "summary", role: "status" }), note = h("p", { id: "position-note", class: "hint", role: "status" });
    const list = choices("moves", { label: t("Moves", "Ходы"), look: "lines", onChoose: (move) => page.note({ move }), onUse: play });
    const heads = h("p", { class: "move heads", "aria-hidden": "true" },
      ...[t("At", "Где"), t("Word", "Слово"), t("Leaves", "Остаток"), t("Points", "Очки"), t("Equity", "Оценка")].map((text) => h("span", {}, text)));

    // A record is scored again under the chosen game. A position that the game cannot hold stays a document of its own.
    const gameChoice = gameSelect();
    gameChoice.addEventListener("change", () => {
      const { state } = page, game = gameChoice.value, { side, letter } = games[game], rules = { game, tiles: "", move: "" };
      const suitsLetters = !letter || scriptOf(letter + position.rack + position.board), suitsBoard = !position.board || side === games[state.game].side;
      if (state.turn || (suitsLetters && suitsBoard)) page.change(rules);
      else page.open({ ...rules, distinct: state.distinct, rack: suitsLetters ? position.rack : examples[scriptOf(letter) ?? "en"].rack });
    });

    board.root.append(bag.root);
    const moveBox = h("div", { class: "first" }, heads, list.root);
    const root = h("div", { class: "columns wide scrabble" },
      board.root,
      h("div", { class: "panel" },
        note, record.root,
        h("div", { class: "beside first" }, controls.field("rack", t("Rack, with ? for a blank", "Фишки, ? — пустая"), h("input", { type: "text", class: "letters", ...verbatim }),
          { patch: (rack) => ({ ...position, rack, move: "", turn: "" }) }), row(playButton)),
        summary, moveBox,
        row(controls.field("rank", t("Order", "Порядок"), select([["", t("By score", "По очкам")], ["equity", t("By equity: score and the tiles kept", "По оценке: очки и остаток")]]))),
        row(controls.field("has", t("Only words with", "Только слова с"), h("input", { type: "text", ...verbatim })),
          controls.field("distinct", t("Each word once", "Слова без повторов"), h("input", { type: "checkbox" }))),
        row(field("game", t("Game", "Игра"), gameChoice), controls.field("tiles", t("Tiles", "Набор фишек"), tileSelect())),
        row(fileButton(t("Open a game…", "Открыть партию…"), open),
          button(t("Clear the board", "Очистить поле"), () => edit({ board: "" }))),
        mistakeFor("file")));

    /** @type {(move: Move, wasPlayed: boolean) => import("../choices.js").Choice} */
    const line = (move, wasPlayed) => ({
      value: keyOf(move),
      content: [h("span", { class: "move" }, h("span", {}, move.at), " ",
        h("span", {}, h("span", { class: "word" }, move.tiles ?? nameOf(move)), wasPlayed && h("i", {}, t(" played", " сыграно"))), " ",
        h("span", {}, move.leave && h("span", { class: "unseen" }, t("leaves ", "остаток ")), move.leave), " ",
        h("b", {}, digits(move.score), h("span", { class: "unseen" }, points(move.score).replace(digits(move.score), ""))),
        move.equity !== undefined && h("span", {}, h("span", { class: "unseen" }, t(", equity ", ", оценка ")), tenths(move.equity)))],
    });

    /** @param {Move} [move] */
    function preview(move) {
      chosen = move;
      list.choose(move && keyOf(move));
      enable(playButton, Boolean(move));
      board.preview(move);
    }

    function clear() {
      list.draw(undefined, () => []);
      setText(summary, "");
      heads.hidden = true;
      preview(undefined);
    }

    return {
      root,
      mainField: "rack",
      clear,
      async show(state, ask) {
        const setup = { game: state.game, tiles: state.tiles, bonus: state.bonus ? Number(state.bonus) : undefined }, { side } = games[state.game];
        chosen = undefined; // it may be of another position
        gameChoice.value = state.game;
        setText(note, noteOn(state));
        if (!state.turn || side !== board.side) draw(state);
        board.layOut(await ask("game", setup));
        const replay = state.record ? await ask("replay", { ...setup, record: state.record }).catch((error) => {
          if (error instanceof Mistake) record.show(undefined); // its turns are those of other rules
          throw error;
        }) : undefined;
        const turn = record.show(replay);
        draw(turn ?? state);
        const asked = { ...setup, board: unpacked(position.board, side), rack: position.rack };
        await bag.show(asked, ask);
        moveBox.classList.toggle("by-equity", state.rank !== "");
        if (!position.rack.trim()) {
          clear();
          return setText(summary, turn ? "" : t("Type your rack to see the moves.", "Введите свои фишки, чтобы увидеть ходы."));
        }
        const found = await ask("moves", { ...asked, has: state.has, distinct: state.distinct !== "", equity: state.rank !== "" });
        const played = turn?.move && (found.moves.find((move) => turn.move && keyOf(move) === keyOf(turn.move)) ?? turn.move);
        const moves = [...(played ? [played] : []), ...found.moves.filter((move) => move !== played)];
        list.draw(found, () => [{ items: moves.map((move) => line(move, move === played)) }]);
        heads.hidden = moves.length === 0;
        setText(summary, count(found.count, "legal move|legal moves", "ход|хода|ходов")
          + (found.moves.length < found.count ? t(`; ${digits(found.moves.length)} listed`, `; показано ${digits(found.moves.length)}`) : ""));
        preview(moves.find((move) => keyOf(move) === state.move) ?? (turn && !played ? undefined : moves[0]));

        /** @param {{board: string, rack: string}} shown */
        function draw(shown) {
          position = { board: packed(shown.board), rack: shown.rack };
          controls.show({ ...state, rack: shown.rack });
          board.show(unpacked(shown.board, side));
        }
      },
    };
  },
};
