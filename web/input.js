// Choosing a square: by a tap, a drag or the arrow keys.

import { buttons, frame, nudge, position } from "./board.js";
import { towardsHole } from "./position.js";

/** The part of a square that a counter must be dragged across to be played. */
const FAR_ENOUGH = 0.3;
/** A finger that moves by less than this part of a square has only tapped. */
const STILL = 0.12;

/** @type {Record<string, { x: number, y: number } | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {number} square */
const isMovable = (square) => buttons[square].hasAttribute("data-movable");

/**
 * @param {(square: number) => void} choose
 * @param {(by: number) => boolean} step Turns a review by so many plies, and says whether there is one.
 */
export function listen(choose, step) {
  /** @type {{ square: number, x: number, y: number, progress: number, hasMoved: boolean } | null} */
  let drag = null;
  /** A drag can end in a click, which must not count as a tap. */
  let wasDragged = false;

  buttons.forEach((button, square) => {
    button.addEventListener("click", (event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard || !wasDragged) choose(square);
    });
    button.addEventListener("pointerdown", (event) => {
      wasDragged = false;
      if (!isMovable(square) || event.button !== 0) return;
      drag = { square, x: event.clientX, y: event.clientY, progress: 0, hasMoved: false };
      button.setPointerCapture(event.pointerId);
    });
  });

  frame.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const size = buttons[0].offsetWidth;
    const [x, y] = [(event.clientX - drag.x) / size, (event.clientY - drag.y) / size];
    const way = towardsHole(position, drag.square);
    drag.hasMoved ||= Math.hypot(x, y) > STILL;
    drag.progress = Math.min(1, Math.max(0, x * way.x + y * way.y));
    nudge(drag.square, way.x * drag.progress, way.y * drag.progress);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    frame.addEventListener(type, () => {
      if (!drag) return;
      const { square, progress, hasMoved } = drag;
      [drag, wasDragged] = [null, hasMoved];
      nudge(square, 0, 0);
      if (type === "pointerup" && progress >= FAR_ENOUGH) choose(square);
    });
  }

  document.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    const fitting = buttons.filter((_, square) => {
      const way = towardsHole(position, square);
      return isMovable(square) && way.x === arrow.x && way.y === arrow.y;
    });
    if (fitting.length === 1 && !event.repeat) {
      choose(buttons.indexOf(fitting[0]));
    } else if (fitting.length > 1) {
      // Several counters can slide that way, so the key goes through them, and Enter plays one.
      const focused = fitting.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
      fitting[(focused + 1) % fitting.length].focus();
    } else if (!arrow.x || !step(arrow.x)) {
      return;
    }
    event.preventDefault();
  });
}
