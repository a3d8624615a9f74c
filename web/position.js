// The geometry of a slide, for drawing one. Which slides are legal is for the bot to say.

/** @import { Position } from "./protocol.js" */

/** The squares' names, in the order of a position. */
export const SQUARES = [5, 4, 3, 2, 1].flatMap((row) => [..."abcde"].map((column) => column + row));

/** @param {number} square */
export const columnOf = (square) => square % 5;
/** @param {number} square */
export const rowOf = (square) => Math.floor(square / 5);

/**
 * One step from a square towards the hole, in columns and rows.
 * @param {Position} position
 * @param {number} from
 */
export function towardsHole(position, from) {
  const hole = position.indexOf("hole");
  return { x: Math.sign(columnOf(hole) - columnOf(from)), y: Math.sign(rowOf(hole) - rowOf(from)) };
}

/**
 * The squares whose counters slide with the one on `from`, the nearest to the hole first. None if it is not in line.
 * @param {Position} position
 * @param {number} from
 */
export function sliding(position, from) {
  const { x, y } = towardsHole(position, from);
  if (Math.abs(x) + Math.abs(y) !== 1) return [];
  const squares = [];
  for (let square = from; position[square] !== "hole"; square += x + 5 * y) squares.unshift(square);
  return squares;
}

/**
 * @param {Position} position
 * @param {number} from
 * @returns {Position}
 */
export function slid(position, from) {
  const after = [...position];
  let hole = position.indexOf("hole");
  for (const square of sliding(position, from)) {
    [after[hole], after[square], hole] = [position[square], "hole", square];
  }
  return after;
}

/**
 * @param {Position} one
 * @param {Position} other
 */
export const isSame = (one, other) => one.every((piece, square) => piece === other[square]);

/**
 * @param {Position} before
 * @param {Position} after
 */
export const isOneSlide = (before, after) =>
  !isSame(before, after) && isSame(slid(before, after.indexOf("hole")), after);
