/** Pointy-top hexes, and the frame of a map made of them. */

import { svg } from "../dom.js";
import { starfield } from "./hex-art.js";

/** @typedef {{x: number, y: number}} Point */

const HALF_WIDTH = Math.sqrt(3) / 2;

/** A hex's corners on the lattice, clockwise from the top. */
export const CORNERS = [
  { x: 0, y: -2 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: 0, y: 2 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/**
 * Where an axial hex lies on the lattice, on which all centres and corners are whole numbers.
 * @param {{q: number, r: number}} hex
 */
export function latticeOf({ q, r }) {
  return { x: 2 * q + r, y: 3 * r };
}

/**
 * Where to draw a point of the lattice.
 * @param {Point} point
 * @param {number} side
 */
export function plot({ x, y }, side) {
  return { x: rounded(x * side * HALF_WIDTH), y: rounded((y * side) / 2) };
}

/**
 * The `points` of a hex about the origin.
 * @param {number} side
 */
export function hexPoints(side) {
  return pointList(CORNERS.map((corner) => plot(corner, side)));
}

/** @param {Point[]} points */
export function pointList(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(other.x - one.x, other.y - one.y);
}

/**
 * In degrees, clockwise from straight up.
 * @param {Point} from
 * @param {Point} to
 */
export function bearing(from, to) {
  return rounded((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
}

/**
 * A starry map that takes in all the points.
 * @param {string} label
 * @param {Point[]} points
 * @param {number} margin
 * @param {(Element | null | undefined | false)[]} layers
 */
export function starMap(label, points, margin, layers) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [width, height] = [Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
  const viewBox = [x, y, width, height].map(rounded).join(" ");
  return svg(
    "svg",
    { class: "zoomable hx-map", viewBox, role: "group", "aria-label": label },
    starfield(x, y, width, height),
    layers,
  );
}

/** @param {number} value */
function rounded(value) {
  return Math.round(value * 100) / 100;
}
