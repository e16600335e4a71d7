// A plain text area, so that typing, undo and screen readers work as they do anywhere. Its own letters are clear,
// and the numbered, marked lines behind it show through.

import { $ } from "./dom.js";
import { change, draft, on } from "./draft.js";
import { lineElement } from "./lines.js";

const area = $("#editor textarea");
const backdrop = $("#editor .lines");
let drawn = [];
let file;

/** Draws only the lines that differ, so the others keep their marks. */
function redraw() {
  const lines = area.value.split("\n");
  const most = Math.min(lines.length, drawn.length);
  let head = 0;
  let tail = 0;
  while (head < most && lines[head] === drawn[head]) head++;
  while (head + tail < most && lines.at(-1 - tail) === drawn.at(-1 - tail)) tail++;
  const stale = new Range();
  stale.setStart(backdrop, head);
  stale.setEnd(backdrop, drawn.length - tail);
  stale.deleteContents();
  const fresh = new DocumentFragment();
  for (const line of lines.slice(head, lines.length - tail)) fresh.append(lineElement(line));
  stale.insertNode(fresh);
  drawn = lines;
}

/** Errors come first, so that a line with both kinds shows as an error. */
export function mark(findings) {
  const marks = new Map(
    [...backdrop.children].flatMap((line, index) => (line.classList.length > 1 ? [[index, []]] : [])),
  );
  for (const { place, severity } of findings) {
    marks.set(place.line - 1, [...(marks.get(place.line - 1) ?? []), { ...place, kind: severity }]);
  }
  for (const [index, each] of marks) backdrop.children[index]?.replaceWith(lineElement(drawn[index], each));
  area.ariaInvalid = String(findings.some(({ severity }) => severity === "error"));
}

export function goTo(line, column = 1) {
  const before = [...(drawn[line - 1] ?? "")].slice(0, column - 1).join("");
  const offset = [...drawn.slice(0, line - 1), before].join("\n").length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(offset, offset);
  backdrop.children[line - 1]?.scrollIntoView({ block: "center" });
  backdrop.children[line - 1]?.animate({ backgroundColor: "#edc967", offset: 0 }, 1500);
}

area.oninput = () => change({ text: area.value });

// Findings take their room from the editor, and must not cover the line that is being typed.
new ResizeObserver(() => {
  const line = backdrop.children[area.value.slice(0, area.selectionEnd).split("\n").length - 1];
  if (document.activeElement === area) line?.scrollIntoView({ block: "nearest" });
}).observe($("#editor"));

// A new line starts as far in as the one above. Tab is left to move the focus.
area.onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
  const [lead, indent, dash] = line.match(/^([ \t]*)(- )?/);
  const next = line.trimEnd().endsWith(":") ? `${indent}${dash ? "    " : "  "}` : line === lead ? indent : lead;
  // Only this way of inserting text can be undone.
  if (next && document.execCommand("insertText", false, `\n${next}`)) event.preventDefault();
};

on("change", () => {
  if (area.value !== draft.text) area.value = draft.text;
  redraw();
  if (file !== draft.file) {
    file = draft.file;
    mark([]);
    area.setSelectionRange(0, 0);
    $("#editor").scrollTop = 0;
  }
});
