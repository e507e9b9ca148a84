/** The pieces' drawings. Each is centred on the origin, and a block is 40 units wide. */

import { svg } from "../../dom.js";

/** @type {(d: string, name: string) => SVGElement} */
export const shape = (d, name) => svg("path", { d, class: name });

/** @type {(text: string | number, x: number, y: number, name: string) => SVGElement} */
export const label = (text, x, y, name) => svg("text", { x, y, class: name }, text);

/** A drawing for use beside text. */
export const icon = (/** @type {SVGElement[]} */ ...parts) =>
  svg("svg", { class: "bn-icon", viewBox: "-22 -22 44 44", "aria-hidden": "true" }, parts);

/** Each colour has its own surface too: bands, craters or continents. */
const SURFACES = /** @type {Record<string, string>} */ ({
  yellow:
    "M-15-10Q0-6 15-10L17-6Q0-2-17-6ZM-18 0Q0 4 18 0L17.5 3Q0 7.5-17.5 3ZM-15.5 9Q0 13 15.5 9L13.5 12Q0 15.5-13.5 12Z",
  red: "M-12-6a4 4 0 1 0 0-.1ZM4-11a2.5 2.5 0 1 0 0-.1ZM3 7a5 5 0 1 0 0-.1ZM-11 7a3 3 0 1 0 0-.1ZM10-3a2 2 0 1 0 0-.1Z",
  green:
    "M-14-9Q-8-17-1-15Q3-11-3-8Q-2-2-8-1Q-9 5-14 2Q-18-3-14-9ZM4-2Q10-9 15-4Q18 2 13 7Q11 14 5 14Q0 10 4 6Q0 2 4-2Z",
});

/** @param {string} colour */
export function globe(colour) {
  return svg(
    "g",
    { class: `bn-${colour}` },
    svg("circle", { r: 18, class: "bn-globe" }),
    shape(SURFACES[colour], "bn-surface"),
    shape("M11-14.2A18 18 0 1 1-14.2 11A19.5 19.5 0 0 0 11-14.2Z", "bn-night"),
  );
}

export const crown = () => shape("M-8 4L-9-5L-4-1L0-7L4-1L9-5L8 4Z", "bn-crown");

/** The south's Ships are darts that point north, and the north's are crescents that point south. */
const HULLS = [
  "M0-20Q7-13 9-3L18 8V16L9 12L6 15H-6L-9 12L-18 16V8L-9-3Q-7-13 0-20Z",
  "M0 21L6 8L11 4L16 13L19-4L13-15L8-10L5-15H-5L-8-10L-13-15L-19-4L-16 13L-11 4L-6 8Z",
];
const FLAMES = ["M-4 15L0 23L4 15Z", "M-4-15L0-23L4-15Z"];

/** @type {(seat: number, damaged?: boolean) => SVGElement} */
export function hull(seat, damaged = false) {
  return svg(
    "g",
    { class: `seat-${seat}` },
    shape(FLAMES[seat], "bn-flame"),
    shape(HULLS[seat], "bn-hull"),
    damaged && shape("M-19-16L-11-13L-12-21L-6-14L-1-17L-5-9L-9-5L-12-9L-20-7L-15-12Z", "bn-blast"),
  );
}

export function burst() {
  const points = Array.from({ length: 20 }, (_, index) => {
    const [radius, angle] = [index % 2 ? 9 : 21 - (index % 3) * 3, (index * Math.PI) / 10];
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return svg("polygon", { points: points.join(" "), class: "bn-blast" });
}

/** @param {string} kind radioactive, unexplored or explored */
export function zone(kind) {
  const blade = (/** @type {number} */ turn) =>
    svg("path", { d: "M-2-3.5L-5.5-9.5A11 11 0 0 1 5.5-9.5L2-3.5Z", transform: `rotate(${turn})` });
  return svg(
    "g",
    { class: `bn-zone bn-${kind}` },
    svg("circle", { r: 19, class: "bn-haze" }),
    svg("circle", { r: 14, class: "bn-core" }),
    kind === "radioactive"
      ? [blade(60), blade(180), blade(300), svg("circle", { r: 2.2 })]
      : label(kind === "explored" ? "✓" : "?", 0, 0, "bn-sign"),
  );
}

/** A body and its highlight, for each resource and building. */
const EMBLEMS = /** @type {Record<string, string[]>} */ ({
  metal: ["M-19 11L-12-9H12L19 11Z", "M-12-9H12L14-3H-14Z"],
  gas: ["M0-19Q14-2 14 6A14 13 0 0 1-14 6Q-14-2 0-19Z", "M-9 5Q-8 13 0 14Q-5 10-5 4Z"],
  crystal: ["M0-20L13-6L8 14L0 20L-8 14L-13-6Z", "M0-20L3-4L0 20L-8 14L-13-6Z"],
  academy: [
    "M0-19L19-7V-3H15V11H19V17H-19V11H-15V-3H-19V-7Z",
    "M-10-2H-5V11H-10ZM-2.5-2H2.5V11H-2.5ZM5-2H10V11H5Z",
  ],
  hangar: ["M-20 16V4A20 20 0 0 1 20 4V16Z", "M0-8L5 4L12 10V13H-12V10L-5 4Z"],
  laboratory: ["M-7-19H7V-15H5V-6L17 13Q18 18 13 18H-13Q-18 18-17 13L-5-6V-15H-7Z", "M-7 5H7L12 14H-12Z"],
});

/** @param {string} name a resource or a building */
export function emblem(name) {
  const [body, detail] = EMBLEMS[name];
  return icon(svg("g", { class: `bn-${name}` }, shape(body, "bn-emblem"), shape(detail, "bn-detail")));
}

export const paused = () => shape("M-19 8v11M-14 8v11", "bn-paused");
