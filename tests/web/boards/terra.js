/** Runs in the browser. It lays out each scene as the match page would, and reports what a user would find. */

const BROKEN = /undefined|NaN|Infinity|\bnull\b|\bfalse\b|\[object/;

export async function survey(json, rawId) {
  const scenes = JSON.parse(json);
  const modules = ["drawing", "match/picker", "match/targets"].map((name) => import(`/static/${name}.js`));
  const { loadDrawing, Picker, markTargets } = Object.assign({}, ...(await Promise.all(modules)));
  const drawing = await loadDrawing(scenes[0].match.game);
  const tried = new Set();
  return scenes.map((scene) => {
    const parts = [drawing.board(scene), ...scene.names.map((_, seat) => drawing.panel(scene, seat))];
    const options = scene.match.prompt?.options ?? [];
    const targets = [...new Set(options.flatMap((option) => option.targets))];
    const nameOf = (target) => drawing.nameOf(scene, target);
    const words = parts.map(wordsIn);
    const race = drawing.race.values(scene);
    document.body.replaceChildren(...parts);
    const offeredAfter = (picked) => {
      markTargets(document.body, Object.assign(new Picker(), { options, picked }), nameOf, scene.names);
      return [...document.querySelectorAll(".offered")].filter((element) =>
        element.checkVisibility({ visibilityProperty: true }),
      );
    };
    const faults = [
      ...[...words.flat(), ...targets.map(nameOf)].filter((text) => BROKEN.test(text) || text.match(rawId)),
      ...parts.flatMap((part) => part.outerHTML.match(/="[^"]*(undefined|NaN|Infinity)[^"]*"/g) ?? []),
      ...targets.filter((target) => [target, ""].includes(nameOf(target))).map((each) => `No name: ${each}`),
      ...targets.filter((target) => !drawn(target)).map((target) => `Not drawn: ${target}`),
      ...untried(options, tried).flatMap((option) => deadEnds(option, offeredAfter)),
      ...(race.length === scene.names.length && race.every(Number.isFinite) ? [] : [`Race: ${race}`]),
    ];
    const clicks = options.length ? offeredAfter([]).filter((element) => parts[0].contains(element)) : [];
    return { faults, words, clicks: clicks.map((element) => element.dataset.target) };
  });
}

function wordsIn(root) {
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["title", "aria-label"].flatMap((name) => element.getAttribute(name) ?? []),
  ]);
}

function drawn(target) {
  return document.querySelector(`[data-target="${CSS.escape(target)}"]`);
}

function untried(options, tried) {
  return options.filter(({ command, targets }) => {
    const shape = `${command.type} ${targets.length}`;
    return !tried.has(shape) && tried.add(shape);
  });
}

function deadEnds({ targets, label }, offeredAfter) {
  const shows = (target, step) =>
    offeredAfter(targets.slice(0, step)).some((element) => element.dataset.target === target);
  return targets.every(shows) ? [] : [`Cannot be clicked through: ${label}`];
}
