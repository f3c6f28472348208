import { boggle } from "./boggle.js";
import { crossword } from "./crossword.js";
import { magic } from "./magic.js";
import { rectangles } from "./rectangles.js";
import { scrabble } from "./scrabble.js";
import { words } from "./words.js";

/** The screens, in the order of their tabs. */
export const screens = /** @type {import("../types.js").Screen[]} */ (/** @type {unknown} */ ([boggle, scrabble, crossword, rectangles, words, magic]));
