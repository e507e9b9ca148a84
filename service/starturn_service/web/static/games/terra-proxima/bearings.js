/** The pack names a plain space by its coordinates, which no board shows. Here it is named from a landmark. */

/** @typedef {import("./view.js").Space} Space */
/** @typedef {{spaces: Space[], pads: string[]}} Content */

const COORDINATES = / -?\d+,-?\d+$/;
/** Clockwise, so that any hex is some steps in one direction and then some in the next. */
const DIRECTIONS = [
  { q: 1, r: 0, word: "east" },
  { q: 0, r: 1, word: "south-east" },
  { q: -1, r: 1, word: "south-west" },
  { q: -1, r: 0, word: "west" },
  { q: 0, r: -1, word: "north-west" },
  { q: 1, r: -1, word: "north-east" },
];

/** @type {WeakMap<Content, {content: Content, names: Map<string, string>}>} */
const charted = new WeakMap();

/**
 * The content with its plain spaces renamed, and each old name's new one.
 * @param {Content} content
 */
export function chartOf(content) {
  let chart = charted.get(content);
  if (!chart) {
    const landmarks = content.spaces.filter(({ name }) => !COORDINATES.test(name));
    const spaces = content.spaces.map((space) => ({ ...space, name: bearing(space, landmarks) }));
    const names = new Map(content.spaces.map(({ name }, index) => [name, spaces[index].name]));
    chart = { content: { ...content, spaces }, names };
    charted.set(content, chart);
  }
  return chart;
}

/**
 * @param {Content} content
 * @param {string} text
 */
export function reword(content, text) {
  const { names } = chartOf(content);
  return text.replace(/(Empty Space|Asteroid Belt|Nebula) -?\d+,-?\d+/g, (name) => names.get(name) ?? name);
}

/** @type {(space: Space, landmarks: Space[]) => string} */
function bearing(space, landmarks) {
  if (!COORDINATES.test(space.name) || !landmarks.length) return space.name;
  const away = (/** @type {Space} */ { q, r }) =>
    Math.max(Math.abs(space.q - q), Math.abs(space.r - r), Math.abs(space.q + space.r - q - r));
  const nearest = landmarks.reduce((best, each) => (away(each) < away(best) ? each : best));
  const way = legs(space.q - nearest.q, space.r - nearest.r);
  return `${space.name.replace(COORDINATES, "")} ${way} of ${nearest.name}`;
}

/** @type {(q: number, r: number) => string} */
function legs(q, r) {
  for (const [index, first] of DIRECTIONS.entries()) {
    const second = DIRECTIONS[(index + 1) % DIRECTIONS.length];
    const [along, across] = [q * second.r - r * second.q, first.q * r - first.r * q];
    if (along > 0 && across > 0) return `${along} ${first.word} and ${across} ${second.word}`;
    if (along > 0 && across === 0) return along === 1 ? first.word : `${along} ${first.word}`;
  }
  return "";
}
