// What Play, Weigh and Print share: which rules are in use, whether they can be played, and the coins and settings.

import { $, fill, h, troubleBox } from "./dom.js";
import { draft, entryOf, on } from "./draft.js";
import { showTab } from "./tabs.js";

const forms = [...document.querySelectorAll("form:has(.terms)")];
const COINS = Symbol("coins");
// What was typed, by a setting's name. The rest is as the game says.
const typed = new Map();
let file;
let fields;

export function terms() {
  const settings = draft.verdict.game.settings
    .filter(([name]) => typed.has(name))
    .map(([name]) => [name, typed.get(name)]);
  return { coins: typed.get(COINS), settings: Object.fromEntries(settings) };
}

export const withHouseRules = (name, houseRules) => name + (houseRules.length ? `, with ${houseRules.join("; ")}` : "");

function field(form, key, label, usual) {
  const oninput = () => {
    if (input.value === "" || input.valueAsNumber === usual) typed.delete(key);
    else typed.set(key, input.valueAsNumber);
    for (const other of forms) if (other !== form) showFields(other);
  };
  const input = h("input", { type: "number", value: typed.get(key) ?? usual, placeholder: usual, oninput });
  if (key === COINS) input.min = 0;
  return h("label", {}, label, input);
}

function showFields(form) {
  const { coins, settings } = draft.verdict.game;
  const named = settings.map(([name, usual]) => field(form, name, name[0].toUpperCase() + name.slice(1), usual));
  fill($(".terms", form), field(form, COINS, "Coins each", coins), named);
}

function show() {
  const { verdict } = draft;
  const game = verdict?.game;
  if (file !== draft.file) typed.clear();
  file = draft.file;
  const now = JSON.stringify([file, game?.coins, game?.settings]);
  for (const form of forms) {
    fill(
      $(".in-use", form),
      game &&
        withHouseRules(
          game.name,
          draft.ticks.map((each) => entryOf(each)?.title),
        ),
    );
    fill($(".unplayable", form), !verdict ? h("p.busy.quiet", {}, "Reading the rules") : !game && unplayable(verdict));
    $(".when-playable", form).hidden = !game;
    if (game && now !== fields) showFields(form);
  }
  fields = now;
}

function unplayable({ findings }) {
  const button = h("button", { type: "button", onclick: () => showTab("write") }, "Mend the rules");
  return troubleBox({ message: "these rules cannot be played yet", hint: findings[0]?.message }, button);
}

on("change", show);
on("verdict", show);
