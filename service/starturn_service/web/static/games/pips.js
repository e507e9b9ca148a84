/** A six-sided die, for the boards that roll them. */

import { svg } from "../dom.js";

/** Each face's pips, as places in a three by three grid. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * A die that shows `face`, or a blank one for 0. The board's CSS sizes and colours it.
 * @param {number} face
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function d6(face, attributes = {}) {
  const label = face ? `A die showing ${face}` : "A die not yet rolled";
  return svg(
    "svg",
    { viewBox: "-12 -12 24 24", role: "img", "aria-label": label, ...attributes },
    svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 5 }),
    FACES[face].map((at) =>
      svg("circle", { cx: ((at % 3) - 1) * 5.6, cy: (Math.floor(at / 3) - 1) * 5.6, r: 2.2 }),
    ),
  );
}
