// The bot's lines as elements.

import { make } from "./elements.js";

/** @import { Line, Part, Words } from "./protocol.js" */

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_FORMATS = {
  second: { timeStyle: "medium" },
  minute: { timeStyle: "short" },
  day: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "numeric" },
};

/**
 * @param {Part} part
 * @param {Words} words
 * @returns {Node | string}
 */
function written(part, words) {
  if ("text" in part) return part.text;
  if ("name" in part) return make("bdi", "", part.name);
  if ("bold" in part) return make("strong", "", ...write(part.bold, words));
  if ("moment" in part) {
    return new Date(part.moment.at).toLocaleString(words.language, TIME_FORMATS[part.moment.precision]);
  }
  if ("spoiler" in part) {
    const cover = make("button", "spoiler", "?");
    cover.addEventListener("click", () => cover.replaceWith(...write(part.spoiler, words)));
    return cover;
  }
  const piece = make("span", `piece ${part.piece}`);
  piece.role = "img";
  piece.ariaLabel = words[part.piece];
  return piece;
}

/**
 * @param {Line} line
 * @param {Words} words
 */
export const write = (line, words) => line.map((part) => written(part, words));

/**
 * @param {Line[]} lines
 * @param {Words} words
 */
export const paragraphs = (lines, words) => lines.map((line) => make("p", "", ...write(line, words)));

/**
 * A line as a screen reader should say it.
 * @param {Line} line
 * @param {Words} words
 */
export function spoken(line, words) {
  const said = line.map((part) => ("piece" in part ? words[part.piece] : written(part, words)));
  return make("p", "", ...said).textContent ?? "";
}
