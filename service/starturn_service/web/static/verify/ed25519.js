/** The rule of docs/log-proofs.md for players' and notaries' keys and signatures. Browsers check less. */

import { fromHex, isSigned, toHex } from "./crypto.js";
import { hex } from "./findings.js";

/** @typedef {[bigint, bigint, bigint]} Point Projective: x and y are the first two, over the third. */

const P = 2n ** 255n - 19n;
const L = 2n ** 252n + 27742317777372353535851937790883648493n;

/** @param {bigint} value */
const mod = (value) => ((value % P) + P) % P;

/** @type {(base: bigint, exponent: bigint) => bigint} */
function power(base, exponent) {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = mod(result * result * (bit === "1" ? base : 1n));
  return result;
}

const D = mod(-121665n * power(121666n, P - 2n));
const ROOT_OF_MINUS_ONE = power(2n, (P - 1n) / 4n);

/** @param {string} digits */
const littleEndian = (digits) => BigInt(`0x${toHex(fromHex(digits).reverse())}`);

/** Without the top bit, which is the sign of x. @param {string} point */
const yOf = (point) => littleEndian(point) % 2n ** 255n;

/** Those of the points of order 1, 2, 4 and 8. */
const LOW_ORDER_YS = [
  1n,
  0n,
  yOf("c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"),
].flatMap((y) => [y, mod(-y)]);

/** Whether it is canonical, and not of low order. @param {bigint} y */
const isAllowed = (y) => y < P && !LOW_ORDER_YS.includes(y);

/** The curve's addition law, which also doubles. @type {(one: Point, other: Point) => Point} */
function add([x1, y1, z1], [x2, y2, z2]) {
  const [z, xx, yy] = [mod(z1 * z2), mod(x1 * x2), mod(y1 * y2)];
  const bend = mod(D * xx * yy);
  const [less, more] = [mod(z * z - bend), mod(z * z + bend)];
  return [mod(z * less * (x1 * y2 + y1 * x2)), mod(z * more * (yy + xx)), mod(less * more)];
}

/** Whether it is the canonical encoding of a point of order exactly L. @param {any} key */
export function isValidKey(key) {
  if (!hex(64)(key) || !isAllowed(yOf(key))) return false;
  const y = yOf(key);
  const square = mod((y * y - 1n) * power(mod(D * y * y + 1n), P - 2n));
  const root = power(square, (P + 3n) / 8n);
  // A point and its negative have the same order, so either root will do.
  const x = [root, mod(root * ROOT_OF_MINUS_ONE)].find((each) => mod(each * each) === square);
  if (x === undefined) return false;
  /** @type {Point} */
  let sum = [0n, 1n, 1n];
  for (const bit of L.toString(2)) {
    sum = add(sum, sum);
    if (bit === "1") sum = add(sum, [x, y, 1n]);
  }
  return sum[0] === 0n && sum[1] === sum[2];
}

/**
 * The browser checks the equation. Null if it has no Ed25519.
 * @param {string} key One that `isValidKey` has passed.
 * @param {any} signature
 * @param {import("./crypto.js").Bytes} message
 */
export async function isValidSignature(key, signature, message) {
  if (!hex(128)(signature)) return false;
  if (!isAllowed(yOf(signature.slice(0, 64))) || littleEndian(signature.slice(64)) >= L) return false;
  return isSigned(fromHex(key), fromHex(signature), message);
}
