// How moves and equities are put into words.

import { language, t } from "../language.js";

/** @param {Pick<import("../answers.js").Move, "at" | "tiles" | "exchange">} move */
export const nameOf = ({ at, tiles, exchange }) => (tiles ? `${at} ${tiles}` : exchange ? `${t("exchange", "обмен")} ${exchange}` : t("pass", "пас"));

/** @param {number} equity */
export const tenths = (equity) => equity.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} value */
export const signed = (value) => value.toLocaleString(language(), { signDisplay: "exceptZero" });
