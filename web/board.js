// The board: 25 buttons that are always up to date, under counters that slide to catch up with them.

import { byId, make } from "./elements.js";
import { columnOf, isOneSlide, isSame, rowOf, SQUARES, slid, sliding } from "./position.js";

/** @import { Position, Words } from "./protocol.js" */

/** As long as `--slide` in the style sheet. */
const SLIDE_MILLIS = 170;
/** With more slides than this waiting, the counters jump instead. */
const MOST_WAITING = 4;

export const frame = byId("board");
export const buttons = SQUARES.map((name) => {
  const button = make("button", "square");
  button.dataset.square = name;
  return button;
});
const layer = make("div", "counters");
/** @param {string} names @param {string} className */
const ruler = (names, className) => make("div", className, ...[...names].map((name) => make("span", "", name)));
const rulers = [ruler("54321", "ruler rows"), ruler("abcde", "ruler columns")];
for (const decoration of [layer, ...rulers]) decoration.ariaHidden = "true";
frame.append(make("div", "well", ...buttons, layer), ...rulers);

/** What the buttons say. @type {Position} */
export let position = [];
/** What the counters show, and the element on each square. @type {Position} */
let drawn = [];
/** @type {(HTMLElement | null)[]} */
let counters = [];
/** @type {Position[]} */
let waiting = [];
let isSliding = false;

/**
 * @param {HTMLElement} counter
 * @param {number} square
 */
function place(counter, square) {
  counter.style.setProperty("--x", String(columnOf(square)));
  counter.style.setProperty("--y", String(rowOf(square)));
}

function drawNext() {
  const next = waiting.shift();
  isSliding = next !== undefined;
  if (!next) return;
  if (drawn.length && isOneSlide(drawn, next)) {
    let hole = drawn.indexOf("hole");
    for (const square of sliding(drawn, next.indexOf("hole"))) {
      [counters[hole], counters[square], hole] = [counters[square], null, square];
    }
  } else {
    counters = next.map((piece) => (piece === "hole" ? null : make("div", `counter ${piece}`)));
    layer.replaceChildren(...counters.filter((counter) => counter !== null));
  }
  for (const [square, counter] of counters.entries()) if (counter) place(counter, square);
  drawn = next;
  setTimeout(drawNext, SLIDE_MILLIS);
}

/**
 * @param {Position} next
 * @param {{ movable: number[], moved: number[] }} marks `moved` ends with the farthest from the hole.
 * @param {Words} words
 */
export function showPosition(next, { movable, moved }, words) {
  if (!position.length || !isSame(position, next)) {
    // Two moves can arrive together, as when the computer answers. Undoing the last gives the position between them.
    const between = moved.length ? slid(next, moved[moved.length - 1]) : next;
    if (waiting.length >= MOST_WAITING) waiting = [];
    else if (position.length && isOneSlide(position, between) && !isOneSlide(position, next)) waiting.push(between);
    waiting.push(next);
    if (!isSliding) drawNext();
  }
  position = next;
  frame.ariaLabel = words.board;
  buttons.forEach((button, square) => {
    const canSlide = movable.includes(square);
    button.dataset.holds = next[square];
    button.toggleAttribute("data-movable", canSlide);
    button.classList.toggle("moved", moved.includes(square));
    button.tabIndex = canSlide ? 0 : -1;
    button.ariaLabel = [SQUARES[square], words[next[square]], ...(canSlide ? [words.movable] : [])].join(", ");
  });
}

/**
 * Draws the counters that would slide with the one on `from` part of the way there, in squares.
 * @param {number} from
 * @param {number} x
 * @param {number} y
 */
export function nudge(from, x, y) {
  const held = (x || y) && isSame(drawn, position) ? sliding(position, from) : [];
  counters.forEach((counter, square) => {
    const isHeld = held.includes(square);
    counter?.classList.toggle("held", isHeld);
    counter?.style.setProperty("--held-x", String(isHeld ? x : 0));
    counter?.style.setProperty("--held-y", String(isHeld ? y : 0));
  });
}
