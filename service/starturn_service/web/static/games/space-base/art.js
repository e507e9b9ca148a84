/** The picture on each card. It follows from the card's id, so a card always looks the same. */

import { svg } from "../../dom.js";
import { isColony } from "./model.js";

/** The upper halves of hulls, from starters to level 3. Each is mirrored about its keel. */
const HULLS = [
  ["M-13 0V-4L-8-6H6L14-2V0Z", "M-12 0V-3L-6-7H2L13 0Z"],
  [
    "M-16 0V-3L-19-10L-8-8L-3-4L10-3L21 0Z",
    "M-15 0V-4H-9L-12-11H-4L2-4Q16-4 19 0Z",
    "M-17 0V-5L-6-4L4-10H11L6-3L20 0Z",
  ],
  [
    "M-24 0V-4H-18V-7H-26V-11H-4L0-8H-8V-5H12L27-1V0Z",
    "M-23 0V-6L-27-12L-12-10L-6-5H6L10-8H18L26 0Z",
    "M-24 0V-5H-14L-18-12H-8L4-6L18-5L28 0Z",
  ],
  [
    "M-32 0V-5L-35-8V-12H-14L-9-8H8L12-11H20L24-6L36-2V0Z",
    "M-31 0V-6L-35-13L-16-12L10-7L37 0Z",
    "M-32 0V-7H-26V-12H-6V-8H4L10-12H34L20-6H26L31 0Z",
  ],
];

/** @param {string} id */
function hash(id) {
  return [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
}

/** @param {import("./model.js").Card} card */
export function picture(card) {
  const seed = hash(card.id);
  const sky = Array.from(
    { length: 12 },
    (_, star) => `M${((seed + star * star * 37) % 130) - 65} ${((seed * (star + 3)) % 29) - 14}h0`,
  );
  const subject = isColony(card)
    ? world(card.kind === "alien_colony", seed)
    : card.sector
      ? ship(card.level ?? 0, seed)
      : machine(seed);
  return svg(
    "svg",
    { class: "sb-picture", viewBox: "-42 -15 84 30", "aria-hidden": "true" },
    svg("path", { d: sky.join(""), class: "sb-sky" }),
    subject,
  );
}

/** @type {(level: number, seed: number) => SVGElement[]} */
function ship(level, seed) {
  const d = HULLS[level][seed % HULLS[level].length];
  const stern = Number.parseInt(d.slice(1), 10);
  return [
    svg("path", { d: `M${stern + 1}-3L${stern - 11} 0L${stern + 1} 3Z`, class: "sb-exhaust" }),
    svg("path", { d, class: "sb-hull" }),
    svg("path", { d, class: "sb-keel", transform: "scale(1 -1)" }),
    svg("path", { d: `M${stern + 3}-1.2h${-stern * 0.8}v2.4h${stern * 0.8}z`, class: "sb-trim" }),
    svg("ellipse", { cx: -stern * 0.45, rx: 3 + level / 2, ry: 1.6, class: "sb-canopy" }),
  ];
}

/** @type {(alien: boolean, seed: number) => SVGElement[]} */
function world(alien, seed) {
  const hue = alien ? 270 + ((seed * 17) % 70) : 10 + ((seed * 47) % 200);
  const [light, dark] = [`hsl(${hue} 62% 62%)`, `hsl(${hue} 55% 38%)`];
  const tilt = `rotate(${((seed * 13) % 36) - 18})`;
  return [
    svg("ellipse", { rx: 25, ry: 5, transform: tilt, class: "sb-halo" }),
    svg("circle", { r: 13, fill: light }),
    svg("path", { d: "M8-10.2A13 13 0 1 1-10.2 8A14 14 0 0 0 8-10.2Z", fill: dark }),
    svg("path", { d: "M-25 0A25 5 0 0 0 25 0", transform: tilt, class: "sb-halo" }),
  ];
}

/** @param {number} seed */
function machine(seed) {
  return [
    svg("path", { d: "M-34-6H-20L-15 0H15L20 6H34M-34 6H-24M34-6H24", class: "sb-halo" }),
    svg("circle", { r: 11, class: "sb-cog", "stroke-dasharray": 3 + (seed % 4) }),
    svg("circle", { r: 9, class: "sb-keel" }),
    svg("circle", { r: 5, class: "sb-trim" }),
  ];
}
