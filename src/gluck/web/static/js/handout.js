// Rules in prose, by way of a language model.

import { ask, Latest, pause } from "./api.js";
import { $, allow, fill, h, troubleBox } from "./dom.js";
import { listFiles, nameAfter, open, shelf } from "./draft.js";

const PAUSE_WHILE_TYPING = 400;

const dialog = $("#handout");
const form = $("form", dialog);
const { prose, game, message, answer } = form.elements;
const working = new Latest();
let sound;

const handout = () => ({ handout: prose.value, game: game.value || null });
const tell = (...words) => fill($("[role=status]", dialog), words);

function offer(text) {
  message.value = text ?? "";
  message.closest("label").hidden = !text;
}

/** A browser may refuse the clipboard, so the text is there to be copied by hand too. */
async function copy(text) {
  offer(text);
  message.select();
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied. Paste it into a chat assistant, and its answer here.");
  } catch {
    tell("Copy the text below into a chat assistant, and its answer here.");
  }
}

function show({ result, error }) {
  sound = result?.text ? result : null;
  allow($("#handout-keep"), Boolean(sound));
  tell();
  offer();
  const back = h("button", { type: "button", onclick: () => copy(result.reply) }, "Copy what to tell the assistant");
  const troubles = error ? [error] : (result?.findings ?? []);
  fill($("[role=alert]", dialog), [troubles.map((each) => troubleBox(each)), result?.reply && back]);
  fill($("#handout-result"), sound && comparison(sound));
}

function comparison({ sentences, unfounded, about }) {
  const row = (words, rules, kind = "") =>
    h(`tr.${kind}`, {}, h("td", {}, words), h("td", {}, [rules.map((rule) => h("p", {}, rule))]));
  const rows = sentences.map(([words, rules]) => (rules.length ? row(words, rules) : row(words, ["Nothing."], "unmatched")));
  return [
    h("p", {}, "It plays, but only you can tell whether it is your game."),
    h(
      "table",
      {},
      h("tr", {}, h("th", {}, "The handout says"), h("th", {}, "gluck will play")),
      rows,
      unfounded.length > 0 && row("Not quoted from the handout.", unfounded, "unmatched"),
    ),
    about && h("p.about", {}, h("b", {}, "The model says:\n"), about),
  ];
}

async function check() {
  const signal = working.begin();
  show({});
  if (!answer.value.trim() || !(await pause(PAUSE_WHILE_TYPING, signal))) return;
  tell(h("span.busy", {}, "Checking the answer"));
  const checked = await ask("trying/check_answer", { ...handout(), answer: answer.value }, { signal });
  if (!signal.aborted) show(checked);
}

$("#handout-copy").onclick = async () => {
  const { result, error } = await ask("writing/handout_request", handout());
  if (error) show({ error });
  else copy(result.request);
};

$("#handout-ask").onclick = async () => {
  const signal = working.begin();
  show({});
  tell(h("span.busy", {}, "Waiting for the model"));
  const onProgress = ({ done, total, text }) => {
    answer.value = text;
    tell(h("span.busy", {}, `Round ${done} of at most ${total} is checked`));
  };
  const asked = await ask("weighing/ask_model", handout(), { signal, onProgress });
  if (!signal.aborted) show(asked);
};

form.oninput = check;
form.onsubmit = async (event) => {
  event.preventDefault();
  if (!sound) return;
  const [{ text }, file] = [sound, nameAfter(sound.name)];
  sound = null;
  const { error } = await ask("writing/save", { file, text, version: null });
  if (error) return show({ error });
  await listFiles();
  await open(file);
  form.reset();
  dialog.close();
};

$("#from-handout").onclick = async () => {
  const [chosen, games] = [game.value, shelf.entries.filter((entry) => !entry.is_house_rule)];
  const changes = games.map(({ title, file }) => new Option(`Changes to ${title || file}`, file));
  fill(game, new Option("A whole game", ""), changes).value = chosen;
  check();
  dialog.showModal();
  const model = (await ask("writing/handout_model")).result?.model;
  fill($("#handout-ask"), `Send it to ${model}`).hidden = !model;
};
dialog.onclose = () => working.cancel();
