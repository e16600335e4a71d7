// Shows the board and the rule sheet as they will print.

import { ask, Latest } from "./api.js";
import { $, allow, fill, h } from "./dom.js";
import { draft, on } from "./draft.js";
import { citedTrouble } from "./rule.js";
import { isShown } from "./tabs.js";
import { terms } from "./terms.js";

const pressing = new Latest();
const paper = $("#paper");
let made = null;

function setMade(result) {
  made = result;
  for (const button of $("#press").querySelectorAll(".fields > button")) allow(button, made);
}

async function press() {
  if (!isShown("print")) return;
  const signal = pressing.begin();
  const before = made;
  setMade(null);
  if (!draft.verdict?.game) return fill(paper);
  if (!before) fill(paper, h("p.empty.busy", {}, "Setting the pages"));
  const { result, error } = await ask("sheet", { draft: draft.request, seating: terms() }, { signal });
  if (error) fill(paper, citedTrouble(error));
  if (!result) return;
  if (result.sheet === before?.sheet) return setMade(before);
  const onload = () => signal.aborted || setMade(result);
  fill(paper, h("iframe", { src: result.address, title: "The board and the rule sheet", onload }));
}

function download(content, type, suffix) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: `${draft.file.split("/").at(-1).split(".")[0]}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

$("#print-now").onclick = () => made && $("iframe", paper).contentWindow.print();
$("#download-sheet").onclick = () => made && download(made.sheet, "text/html", "html");
$("#download-board").onclick = () => made && download(made.board, "image/svg+xml", "svg");
$("#press").oninput = press;
$("#press").onsubmit = (event) => event.preventDefault();
$("#print").addEventListener("show", press);
on("verdict", press);
