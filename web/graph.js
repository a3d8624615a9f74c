// A review's graph: a bar for each position, up if White wins it and down if Black does, and taller the sooner.

import { byId } from "./elements.js";

/** @import { Point, Words } from "./protocol.js" */

const [WIDTH, HEIGHT] = [300, 60];

const graph = byId("graph");
const picture = /** @type {SVGSVGElement} */ (graph.querySelector("svg"));
export const slider = /** @type {HTMLInputElement} */ (graph.querySelector("input"));

/**
 * @param {string} className
 * @param {{ x: number, y: number, width: number, height: number }} box
 */
function rectangle(className, box) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  for (const [name, value] of Object.entries({ class: className, ...box })) element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {Point[]} points
 * @param {Words} words
 */
export function showGraph(points, words) {
  graph.hidden = byId("caption").hidden = points.length < 2;
  const step = WIDTH / points.length;
  const shapes = points.flatMap(({ winner, plies, slip, shown }, ply) => {
    const height = winner ? (HEIGHT / 2 - 4) * (0.3 + 4.2 / (6 + (plies ?? 0))) : 2;
    const y = HEIGHT / 2 - { white: height, black: 0, draw: 1 }[winner ?? "draw"];
    const bar = { x: (ply + 0.12) * step, width: 0.76 * step };
    return [
      ...(shown ? [rectangle("shown", { x: ply * step, y: 0, width: step, height: HEIGHT })] : []),
      rectangle(winner ?? "draw", { ...bar, y, height }),
      // A mistake is marked on the empty side of the line.
      ...(slip ? [rectangle("slip", { ...bar, y: winner === "black" ? 20 : 35, height: 5 })] : []),
    ];
  });
  picture.replaceChildren(...shapes, rectangle("draw", { x: 0, y: HEIGHT / 2 - 0.5, width: WIDTH, height: 1 }));
  byId("caption").textContent = slider.ariaLabel = words.graph;
  graph.style.setProperty("--points", String(points.length));
  slider.max = String(points.length - 1);
  slider.value = String(points.findIndex((point) => point.shown));
}
