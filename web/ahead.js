// A move ahead: one counter that is chosen while the opponent thinks, and slid at once if it then can be.

import { buttons } from "./board.js";
import { byId } from "./elements.js";
import { SQUARES } from "./position.js";

/** @import { Side, Words } from "./protocol.js" */

/** @type {number | undefined} */
let chosen;
/** The reader's side, while they are waiting. @type {Side | null} */
let waitingSide = null;
/** @type {Words | undefined} */
let words;

function draw() {
  buttons.forEach((button, square) => {
    const isOwn = button.dataset.holds === waitingSide;
    button.toggleAttribute("data-ahead", square === chosen);
    button.ariaPressed = isOwn ? String(square === chosen) : null;
    if (isOwn) button.tabIndex = 0;
  });
  const cancel = byId("cancel-ahead");
  byId("ahead").hidden = !waitingSide;
  cancel.hidden = chosen === undefined;
  byId("ahead-hint").hidden = chosen !== undefined;
  byId("ahead-hint").textContent = words?.chooseAhead ?? "";
  if (words && chosen !== undefined) cancel.textContent = `${words.ahead}: ${SQUARES[chosen]} · ${words.cancel}`;
}

/**
 * Lets `side` choose a counter. With `null` the wait is over, and the counter that was chosen is returned.
 * @param {Side | null} side
 * @param {Words} inWords
 */
export function offerAhead(side, inWords) {
  const taken = side ? undefined : chosen;
  [waitingSide, words, chosen] = [side, inWords, side ? chosen : undefined];
  draw();
  return taken;
}

/**
 * Chooses the counter on a square. Any other square, or the same one again, cancels. Says whether the reader is waiting.
 * @param {number} [square]
 */
export function chooseAhead(square) {
  const isOwn = square !== undefined && buttons[square].dataset.holds === waitingSide;
  chosen = isOwn && square !== chosen ? square : undefined;
  draw();
  return waitingSide !== null;
}

byId("cancel-ahead").addEventListener("click", () => chooseAhead());
document.addEventListener("keydown", (event) => event.key === "Escape" && chooseAhead());
