/** Runs in the browser. It draws each scene with a game's own module, and says what is there and what is amiss. */

const BROKEN = /undefined|NaN|Infinity|\bnull\b|\[object/;

export function inspect({ game, content, scenes, ids }) {
  return import(`/static/games/${game}/index.js`).then((drawing) =>
    JSON.stringify(scenes.map((scene) => report(drawing, { ...scene, content }, new RegExp(ids)))),
  );
}

function report(drawing, scene, rawId) {
  const { seats, prompt } = scene.match;
  const parts = [drawing.board(scene), ...seats.map((_, seat) => drawing.panel(scene, seat))].map(read);
  const offered = [...new Set(prompt?.options.flatMap((option) => option.targets))];
  const targets = new Set(parts.flatMap((part) => part.targets));
  const names = offered.map((target) => drawing.nameOf(scene, target) || "undefined");
  const shown = [...parts.flatMap((part) => part.text), ...names];
  const race = drawing.race.values(scene);
  const faults = [
    ...shown.filter((words) => BROKEN.test(words) || rawId.test(words)).map((words) => `Shows: ${words}`),
    ...parts.flatMap((part) => part.broken).map((value) => `Has the attribute: ${value}`),
    ...offered.filter((target) => !targets.has(target)).map((target) => `Does not draw: ${target}`),
    ...(race.length === seats.length && race.every(Number.isFinite) ? [] : [`Races with: ${race}`]),
  ];
  return { faults, parts: parts.map(({ text, targets }) => ({ text: text.join("\n"), targets })) };
}

function read(root) {
  const found = { text: [], targets: [], broken: [] };
  for (const element of root.querySelectorAll("*")) {
    for (const child of element.childNodes) if (child instanceof Text) found.text.push(child.data);
    for (const name of element.getAttributeNames()) {
      const value = element.getAttribute(name);
      if (name === "title" || name === "aria-label") found.text.push(value);
      else if (name === "data-target") found.targets.push(value);
      else if (name === "style" || BROKEN.test(value)) found.broken.push(`${name}=${value}`);
    }
  }
  return found;
}
