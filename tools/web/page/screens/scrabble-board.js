// The Scrabble board, and the tiles to tap onto it. A capital is a tile, and a small letter a blank.

import { button, fill, h, mistakeFor, row } from "../dom.js";
import { capital, cellsOf, edited, Grid, resized, sizeOf } from "../grid.js";
import { t } from "../language.js";

/** @import { Layout, Move } from "../answers.js" */

/**
 * Shortens a board for the address as CGP does, with a number for each run of empty squares. An empty board is "".
 * @param {string} rows
 */
export const packed = (rows) => (/\p{L}/u.test(rows) ? rows.replace(/\.+/g, (run) => `${run.length}`) : "");

/** @type {(board: string, side: number) => string} */
export const unpacked = (board, side) => (board ? board.replace(/\d{1,2}/g, (n) => ".".repeat(Number(n))) : resized("", side, side));

/** @type {(board: string, side: number) => boolean} */
export function isBoard(board, side) {
  const size = sizeOf(unpacked(board, side));
  return /^([\p{L}\d./]|\[\p{L}+\])*$/u.test(board) && size?.rows === side && size.cols === side;
}

/** @type {(letters: string, isBlank?: boolean) => string} */
function squareText(letters, isBlank) {
  const text = isBlank ? letters.toLowerCase() : capital(letters);
  return [...text].length > 1 ? `[${text}]` : text;
}

/** @type {(rows: string, move: Move) => string} */
export const withMove = (rows, move) => edited(rows, move.placed.map((p) => ({ ...p, text: squareText(p.letter, p.blank) })));

/** @param {{edit(rows: string, run?: string): void, complain(text: string): void, paste(text: string): void}} options */
export function scrabbleBoard({ edit, complain, paste }) {
  let rows = "";
  /** @type {Layout | undefined} */
  let layout;
  /** @type {Move | undefined} */
  let move;

  /** @param {import("../grid.js").At} at */
  const read = ({ row, col }) => cellsOf(rows)[row][col];
  const grid = new Grid("board", {
    label: t("Board", "Поле"), read, complain, paste, moved: draw,
    // A word that is typed through a blank leaves it a blank.
    write: (edits, run) => edit(edited(rows, edits.map((e) => ({ ...e, text: squareText(e.text, read(e) === squareText(e.text, true)) }))), run),
    sign: (sign) => sign === "?" && (switchBlank(), true),
  });
  const tiles = h("div", { class: "tiles" });
  const palette = h("details", { id: "palette" }, h("summary", {}, t("Tap tiles onto the board", "Выложить фишки касанием")), tiles,
    row(button(t("Blank", "Пустая"), switchBlank), button(t("Erase", "Стереть"), () => grid.erase()), button(t("Across or down", "Вправо или вниз"), () => grid.turn())));
  const frame = h("div", { class: "scrabble-board" }, grid.root);
  palette.addEventListener("toggle", () => {
    grid.touchKeyboard = !palette.open;
    draw();
  });
  palette.addEventListener("mousedown", (event) => event.preventDefault()); // the board keeps the focus
  for (const type of ["focusin", "focusout"]) grid.root.addEventListener(type, draw);

  /** Makes a blank of the tile that was just typed, or else of the cursor's, or makes it a tile again. */
  function switchBlank() {
    const { row, col, down } = grid.cursor, before = down ? { row: Math.max(row - 1, 0), col } : { row, col: Math.max(col - 1, 0) };
    const at = grid.lastTyped ?? (read(grid.cursor) === "." ? before : grid.cursor), letters = read(at).replace(/[[\]]/g, "");
    if (letters === ".") complain(t("Lay the letter first, and then make it a blank.", "Сначала выложите букву, а потом сделайте её пустой фишкой."));
    else edit(edited(rows, [{ ...at, text: squareText(letters, letters !== letters.toLowerCase()) }]));
  }

  function draw() {
    if (!rows) return;
    // A move is not shown while the player types on the board, where it would look like their own tiles.
    const before = cellsOf(rows), after = cellsOf(move && !grid.hasFocus ? withMove(rows, move) : rows), side = before.length;
    const premiums = layout?.premiums.length === side ? layout.premiums : undefined;
    const values = new Map(layout?.tiles.map((tile) => [tile.letter, tile.points]));
    frame.classList.toggle("tapping", palette.open);
    grid.draw(side, side, ({ row, col }) => {
      const name = `${String.fromCharCode(65 + col)}${row + 1}`, letters = after[row][col].replace(/[[\]]/g, "");
      if (letters !== ".") {
        const isBlank = letters === letters.toLowerCase(), isNew = before[row][col] === ".";
        return {
          text: letters, corner: isBlank ? "" : `${values.get(letters.toLowerCase()) ?? ""}`, look: ["tile", isBlank && "blank", isNew && "new", letters.length > 1 && "long"],
          label: `${name}, ${letters}${isBlank ? t(", blank", ", пустая фишка") : ""}`,
        };
      }
      const [letter, word] = premiums?.[row][col] ?? [1, 1], isStart = premiums && layout?.start[0] === row && layout.start[1] === col;
      const [text, look, meaning] = word > 1 ? [word + t("W", "С"), `word${word}`, t(`word times ${word}`, `слово на ${word}`)]
        : letter > 1 ? [letter + t("L", "Б"), `letter${letter}`, t(`letter times ${letter}`, `буква на ${letter}`)] : ["", "", t("empty", "пусто")];
      return { text: isStart ? "★" : text, look: [look, isStart && "start"], label: `${name}, ${meaning}` };
    });
  }

  return {
    root: h("div", { class: "stack" }, frame, mistakeFor("board"), palette, h("p", { id: "board-hint", class: "hint" },
      t("Choose a square and type. Space turns, and ? makes the last tile a blank.", "Выберите клетку и печатайте. Пробел меняет направление, ? делает фишку пустой."))),
    get side() {
      return rows.split("/").length;
    },
    /** @param {string} shown */
    show(shown) {
      if (shown !== rows) move = undefined;
      if (!rows) grid.cursor = { row: cellsOf(shown).length >> 1, col: cellsOf(shown).length >> 1, down: false };
      rows = shown;
      draw();
    },
    /** @param {Move} [chosen] */
    preview(chosen) {
      move = chosen;
      draw();
    },
    /** @param {Layout} game */
    layOut(game) {
      if (game === layout) return;
      layout = game;
      fill(tiles, ...game.tiles.map(({ letter }) => button(capital(letter), () => grid.type([letter]))));
      draw();
    },
  };
}
