/** Narrows a prompt's options by the targets that the player has clicked so far. */

/** @typedef {import("../scene.js").Option} Option */

export class Picker {
  /** @type {Option[]} */
  options = [];
  /** @type {string[]} */
  picked = [];

  /**
   * The clicks so far stand for as long as they lead to an option.
   * @param {Option[]} options
   */
  offer(options) {
    this.options = options;
    if (!this.candidates().length) this.picked = [];
  }

  candidates(picked = this.picked) {
    return this.options.filter(({ targets }) => picked.every((target, step) => targets[step] === target));
  }

  /** The options that each target would lead to, if it were clicked next. */
  next() {
    /** @type {Map<string, Option[]>} */
    const next = new Map();
    for (const option of this.candidates()) {
      const target = option.targets[this.picked.length];
      if (target === undefined) continue;
      if (!next.has(target)) next.set(target, []);
      next.get(target)?.push(option);
    }
    return next;
  }

  /**
   * Clicking a picked target puts it down, and clicking another first target starts again from it.
   * @param {string} target
   */
  after(target) {
    if (this.next().has(target)) return [...this.picked, target];
    if (this.picked.includes(target)) return this.picked.slice(0, this.picked.indexOf(target));
    return this.candidates([target]).length ? [target] : null;
  }

  /** The option that the clicks leave no doubt about. */
  settled() {
    const [only, other] = this.candidates();
    const complete = this.picked.length > 0 && only?.targets.length === this.picked.length;
    return complete && !other ? only : null;
  }
}
