// A new game or house rule.

import { ask } from "./api.js";
import { placeOf } from "./carrier.js";
import { $, fill, troubleBox } from "./dom.js";
import { draft, entryOf, listFiles, nameAfter, open, shelf } from "./draft.js";
import { optionGroups } from "./picker.js";

const dialog = $("#beginning");
const form = $("form", dialog);
const { kind, called, game } = form.elements;
let recipe;
let isBeginning = false;

function show() {
  game.closest("label").hidden = kind.value === "whole";
  fill($("#beginning-on"), kind.value === "house-rule" ? "For the game" : "Start from");
  fill($("#beginning-file"), `It is saved as ${nameAfter(called.value)}, in ${placeOf(shelf.folder)}`);
}

/** With a recipe, the file is made from that. */
export function askForNew(from) {
  recipe = from?.title;
  const games = shelf.entries.filter((entry) => !entry.is_house_rule);
  fill(game, optionGroups(game, games)).value = games.includes(entryOf(draft.file)) ? draft.file : shelf.usual;
  fill($("#beginning-title"), recipe ? "A file from this recipe" : "A new game or house rule");
  fill($("[role=alert]", dialog));
  $("fieldset", dialog).hidden = Boolean(recipe);
  kind.value = !from ? "variant" : from.is_game ? "whole" : "house-rule";
  called.value = recipe ?? "";
  show();
  dialog.showModal();
  called.focus();
}

form.oninput = show;
form.onsubmit = async (event) => {
  event.preventDefault();
  if (isBeginning) return;
  isBeginning = true;
  const file = nameAfter(called.value);
  const { error } = await ask("writing/begin", {
    file,
    title: called.value,
    game: kind.value === "whole" ? null : game.value,
    is_house_rule: kind.value === "house-rule",
    recipe,
  });
  await listFiles();
  if (!error) await open(file);
  isBeginning = false;
  if (error) return fill($("[role=alert]", dialog), troubleBox(error));
  dialog.close();
  $("#add-rule").focus();
};
$("#begin").onclick = () => askForNew();
