// The two players above the board: whose turn it is, and how long they have.

import { byId, make } from "./elements.js";

/** @import { Board, Side } from "./protocol.js" */

/** A deadline further off than this is only written out, in the lines under the board. */
const COUNTED_FROM = 3_600_000;

/** @type {Side[]} */
const SIDES = ["white", "black"];
const plates = SIDES.map((side) => {
  const [name, time] = [make("bdi", "name"), make("span", "time")];
  time.role = "timer";
  return { side, name, time, plate: make("div", "player", make("span", `piece ${side}`), name, time) };
});
byId("players").append(...plates.map(({ plate }) => plate));

/** @type {number | undefined} */
let ticker;

/** @param {number} millis */
function inFigures(millis) {
  const seconds = Math.ceil(Math.max(0, millis) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Board} board
 * @param {() => number} now The bot's time.
 */
export function showPlayers(board, now) {
  clearTimeout(ticker);
  byId("players").hidden = !board.players;
  plates.forEach(({ side, name, time, plate }, index) => {
    name.textContent = board.players?.[index] ?? "";
    plate.classList.toggle("to-move", board.mover === side);
    plate.classList.toggle("winner", board.winner === side);
    const left = board.mover === side && board.deadline ? board.deadline - now() : Infinity;
    time.textContent = left < COUNTED_FROM ? inFigures(left) : "";
  });
  if (board.deadline) ticker = setTimeout(() => showPlayers(board, now), 250);
}
