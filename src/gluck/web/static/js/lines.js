// A ruleset's text as numbered lines, for the editor and for showing a rule.

import { h } from "./dom.js";

/** Keys and notes are tinted. `marks` are `{column, length, kind}`, counted in characters from 1. */
export function lineElement(text, marks = []) {
  const characters = [...text];
  const endOf = (pattern) => [...(text.match(pattern)?.[0] ?? "")].length;
  const key = endOf(/^[^#{"]*?("[^"]*")?:(?=\s|$)/);
  const note = endOf(/^("[^"]*"|[^"])*?(^|\s)#/) - 1;
  const edges = [0, key, note, ...marks.flatMap(({ column, length }) => [column - 1, column - 1 + length])];
  const starts = [...new Set(edges)].filter((edge) => edge >= 0 && edge < characters.length).sort((a, b) => a - b);
  const pieces = starts.map((start, index) => {
    const tint = note >= 0 && start >= note ? "note" : start < key ? "key" : "";
    const mark = marks.find(({ column, length }) => column <= start + 1 && start + 1 < column + length);
    const words = characters.slice(start, starts[index + 1]).join("");
    return h(`${mark ? "mark" : "span"}.${tint}.${mark?.kind ?? ""}`, {}, words);
  });
  return h(`div.line.${marks[0]?.kind ?? ""}`, {}, pieces);
}

/** Where a line of an older text stands in a newer one, by its own words and its neighbours'. 0 if it is gone. */
export function lineNow(line, before, now) {
  const [old, fresh] = [before, now].map((text) => text.split("\n").map((each) => each.trim()));
  if (before === now) return line;
  const likeness = (lines, index) =>
    [-3, -2, -1, 1, 2, 3].filter((step) => lines[index + step] === old[line - 1 + step]).length;
  const twins = fresh.flatMap((text, index) => (text === old[line - 1] ? [index] : []));
  const best = twins.reduce((one, other) => (likeness(fresh, other) > likeness(fresh, one) ? other : one), twins[0]);
  // With fewer such lines than before, the one that is left may be another rule that reads the same.
  const isDoubtful = twins.length < old.filter((text) => text === old[line - 1]).length && likeness(fresh, best) < 4;
  return best === undefined || isDoubtful ? 0 : best + 1;
}
