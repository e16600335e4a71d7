// The list of games at the top of the page.

import { $, fill, h } from "./dom.js";
import { draft, editedFiles, entryOf, on, open, shelf } from "./draft.js";

const GROUPS = {
  "In your folder": (entry) => entry.group === "own",
  Games: (entry) => entry.group === "published" && !entry.is_house_rule,
  "Other people's games, and relatives": (entry) => entry.group === "relative" && !entry.is_house_rule,
  "House rules": (entry) => entry.group !== "own" && entry.is_house_rule,
};

const picker = $("#game");
let shown;

/** `label` may add to an entry's usual words. */
export function optionGroups(entries, label = (_, words) => words) {
  const words = ({ group, title, file }) => (group !== "own" ? title : title ? `${title} (${file})` : file);
  return Object.entries(GROUPS).map(([heading, belongs]) => {
    const options = entries.filter(belongs).map((entry) => new Option(label(entry, words(entry)), entry.file));
    return options.length > 0 && h("optgroup", { label: heading }, options);
  });
}

function show() {
  const edited = editedFiles();
  const state = JSON.stringify([shelf.entries, edited, draft.file]);
  if (state === shown || !draft.file) return;
  shown = state;
  const gone = [...new Set([...edited, draft.file])].filter((file) => !entryOf(file));
  const entries = [...shelf.entries, ...gone.map((file) => ({ file, group: "own" }))];
  fill(
    picker,
    optionGroups(entries, ({ file }, words) => (edited.includes(file) ? `${words} – edited` : words)),
  );
  picker.value = draft.file;
}

picker.onchange = async () => {
  const file = picker.value;
  if (!(await open(file)) && picker.value === file) picker.value = draft.file;
};
on("shelf", show);
on("change", show);
