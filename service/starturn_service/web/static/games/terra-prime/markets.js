/** Earth's price tracks, the Cargo Ship, the modules on sale and what the ships carry. */

import { html } from "../../dom.js";
import { icon } from "../hex-art.js";
import { box, counted, note, optionsTo, roster, row, times } from "../hex-table.js";
import { COLOURS, cubes, marker, moduleGlyph, outpost, planet } from "./art.js";
import { packOf, viewOf } from "./view.js";
import { MODULES } from "./words.js";

/** @typedef {import("./view.js").Scene} Scene */

/** A pack's longer tracks are cut to the prices nearest the present one. */
const PRICES_SHOWN = 7;

/** @param {Scene} scene */
export function earth(scene) {
  const view = viewOf(scene);
  const tracks = packOf(scene).tracks.map(({ colour, prices }) => {
    const held = view.earth[colour];
    const cells = prices.map((price, index) =>
      html("span", { class: index < held ? "tp-filled" : index === held && "tp-price" }, price),
    );
    const first = Math.max(0, Math.min(held - 3, cells.length - PRICES_SHOWN));
    const title =
      `A ${colour} cube earns ${counted(view.prices[colour], "Credit")}. ` +
      `Earth has ${held}, and the supply ${view.supply[colour]}.`;
    const track = html(
      "div",
      { class: "tp-track", role: "img", title, "aria-label": title },
      cubes([colour]),
      cells.slice(first, first + PRICES_SHOWN),
    );
    track.style.setProperty("--cube", COLOURS[colour].fill);
    return track;
  });
  return box("Earth pays", "", tracks, note("Prices fall as cubes arrive."));
}

/** @param {Scene} scene */
export function cargoShip(scene) {
  const { capacity, cubes: aboard, away } = viewOf(scene).cargo_ship;
  const bays = times(capacity, (index) =>
    html("span", { class: "tp-bay" }, cubes(aboard.slice(index, index + 1))),
  );
  return box(
    away ? "Cargo Ship · away" : `Cargo Ship · ${aboard.length} of ${capacity}`,
    "",
    html("div", { class: away ? "tp-freighter tp-away" : "tp-freighter" }, bays),
  );
}

/** @param {Scene} scene */
export function shops(scene) {
  const { stock } = viewOf(scene);
  const shelves = Object.entries(MODULES).map(([module, name]) => {
    const sellers = packOf(scene)
      .shops.filter((shop) => shop.module === module)
      .map((shop) => icon(planet(shop.planet), `Sold by colonies on ${shop.planet} planets`));
    const onSale = optionsTo(scene, "install").some(({ command }) => command.module === module);
    return html(
      "div",
      { class: "tp-shelf", "data-target": onSale && module },
      row(module === "weapon" ? icon(outpost(), "Sold at the Outpost", 14) : sellers),
      icon(moduleGlyph(module)),
      html("span", {}, name),
      note(`${stock[module]} left`),
    );
  });
  return box("Where modules are sold", "tp-shops", shelves);
}

/** @param {Scene} scene */
export function fleet(scene) {
  return roster(scene, "Aboard the ships", (seat) => {
    const { cargo, markers } = viewOf(scene).players[seat].ship;
    const aboard = times(markers, () => icon(marker(seat), "A marker"));
    return [cargo.length ? cubes(cargo) : note("empty"), html("span", { class: "hx-tail" }, aboard)];
  });
}
