// The two players above the board: whose turn it is, and how long they have.

import { byId, make } from "./elements.js";

/** @import { Board, Side, Words } from "./protocol.js" */

/** A deadline further off than this is only written out, in the lines under the board. */
const COUNTED_FROM = 3_600_000;
/** Under this, a time has tenths and a warning. */
const LITTLE = 10_000;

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
/** The reader's own turn, with when it runs out by this page's clock. */
let own = { turn: "", flagAt: 0, until: Infinity };

/** @param {number} millis */
function inFigures(millis) {
  const tenths = Math.floor(Math.max(0, millis) / 100);
  const seconds = Math.floor(tenths / 10);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${millis < LITTLE ? `.${tenths % 10}` : ""}`;
}

/**
 * When the mover's time runs out, by `performance.now()`. The reader's own turn is counted from when it reached this
 * page, since their move takes as long again to go back.
 * @param {Board} board
 * @param {number} clockOffset By how much the bot's clock is ahead of this page's.
 */
function runsOutAt({ times, flag_at, deadline, mover, own_side, holds }, clockOffset) {
  if (!times) return (deadline ?? Infinity) - clockOffset;
  if (!flag_at || !mover || mover !== own_side) return (flag_at ?? Infinity) - clockOffset;
  const turn = JSON.stringify([times, holds]);
  // A later flag means that time has been given back.
  if (own.turn !== turn || flag_at > own.flagAt) own.until = performance.now() + times[SIDES.indexOf(mover)];
  own = { turn, flagAt: flag_at, until: Math.min(own.until, flag_at - clockOffset) };
  return own.until;
}

/** Stops counting while the connection is down. The bot says afterwards how much time there is. */
export function stopCounting() {
  clearTimeout(ticker);
}

/**
 * @param {Board} board
 * @param {number} clockOffset
 * @param {Words} words
 */
export function showPlayers(board, clockOffset, words) {
  clearTimeout(ticker);
  byId("players").hidden = !board.players;
  const moversLeft = runsOutAt(board, clockOffset) - performance.now();
  let warning = "";
  plates.forEach(({ side, name, time, plate }, index) => {
    const isRunning = board.mover === side && moversLeft < (board.times ? Infinity : COUNTED_FROM);
    // A time stands still while it waits for its player's board.
    const left = isRunning ? Math.min(moversLeft, board.times?.[index] ?? Infinity) : board.times?.[index];
    const isLow = board.mover !== null && left !== undefined && left < LITTLE;
    name.textContent = board.players?.[index] ?? "";
    time.textContent = left === undefined ? "" : inFigures(left);
    plate.classList.toggle("to-move", board.mover === side);
    plate.classList.toggle("winner", board.winner === side);
    plate.classList.toggle("low", isLow);
    if (isLow && side === board.own_side) warning = words.lowTime;
  });
  if (byId("warning").textContent !== warning) byId("warning").textContent = warning;
  // The next change of a figure: each tenth near the end, and each second before that.
  const step = moversLeft < LITTLE + 1000 ? 100 : 1000;
  const wait = (moversLeft % step) + 1;
  if (moversLeft > 0 && moversLeft < Infinity) ticker = setTimeout(() => showPlayers(board, clockOffset, words), wait);
}
