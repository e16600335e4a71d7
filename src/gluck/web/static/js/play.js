// The live table. The server knows the game; this shows it, and sends what is clicked.

import { ask, Latest } from "./api.js";
import { $, allow, fill, h } from "./dom.js";
import { draft, on } from "./draft.js";
import { listGames, newGame } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { citedTrouble } from "./rule.js";
import { showScene } from "./scene.js";
import { isShown } from "./tabs.js";
import { withHouseRules } from "./terms.js";

const USUAL_LINES = 200;
const LINES_OF_NEWS = 12;
const SECONDS_BETWEEN_LOOKS = 10;

const table = $("#table");
const asking = new Latest();
let view = null;
let viewedAt = 0;
let timeUpAt = null;
let lines = USUAL_LINES;
let file;

/** Each ruleset has its own game in hand: `{game, rules}`, where `rules` is the fingerprint that it began with. */
const inHand = () => recall(`game:${draft.file}`);

async function request(task, details, busy) {
  const signal = asking.begin();
  $("#play").ariaBusy = String(busy);
  const answer = await ask(`playing/${task}`, { ...details, lines }, { signal });
  if (!signal.aborted) $("#play").ariaBusy = "false";
  return answer;
}

const isBusy = () => $("#play").ariaBusy === "true";

async function sitDown(task, details, rules, troubleSpot) {
  lines = USUAL_LINES;
  const { result, error } = await request(task, details, true);
  if (error) showLobby();
  fill(troubleSpot, error && citedTrouble(error));
  if (!result) return false;
  remember(`game:${draft.file}`, { game: result.game, rules });
  show(result);
  return true;
}

function showLobby() {
  view = null;
  table.hidden = true;
  $("#lobby").hidden = false;
  listGames(async (game) => (await sitDown("look", { game }, null, $("#saved-trouble"))) && focusMove());
}

/** A second click while the first is on its way does nothing. Gives whether the move was made. */
async function act(action, move) {
  if (isBusy()) return false;
  const { result, error } = await request("act", { game: view.game, seen: view.position, action, move }, true);
  if (error) fill($(".problems", table), citedTrouble(error));
  if (result) show(result);
  return result?.problems.length === 0;
}

/** Catches up with the clock, and with moves made elsewhere. */
async function look(always = false) {
  if (!view || isBusy()) return;
  viewedAt = performance.now();
  const { result } = await request("look", { game: view.game }, false);
  if (result && (always || result.position !== view.position)) show(result);
  else if (result) setClock(result.seconds_left);
}

function show(next) {
  const hadFocus = table.contains(document.activeElement);
  const toldUpTo = view?.game === next.game ? (view.story.at(-1)?.number ?? -1) : Infinity;
  view = next;
  table.hidden = false;
  $("#lobby").hidden = true;
  showRules();
  fill($("#table-file"), "Saved as ", h("span", { title: view.path }, view.game));
  showScene(table, view, { extras, onEarlier, toldUpTo });
  showMoves();
  setClock(view.seconds_left);
  $("#join").hidden = !view.can_join;
  allow($("#undo"), view.can_undo);
  fill($("#waiting"), view.waiting.join(" "));
  const news = view.story.filter((line) => line.number > toldUpTo && line.kind !== "heading");
  fill(
    $("#latest"),
    news.slice(-LINES_OF_NEWS).map((line) => `${line.text}. `),
  );
  if (hadFocus && (!table.contains(document.activeElement) || !document.activeElement.offsetParent)) focusMove();
}

function extras({ seat, name, is_in }) {
  const leave = h(
    "button.plain",
    { ariaLabel: `Leave: ${name}`, onclick: () => act("play", `leave player ${seat}`) },
    "Leave",
  );
  return [view.computers.includes(seat) && "computer", is_in && !view.result && leave];
}

async function onEarlier() {
  const list = $(".story", table);
  const fromEnd = list.scrollHeight - list.scrollTop;
  lines = Math.min(lines * 4, 20_000);
  await look(true);
  list.scrollTop = list.scrollHeight - fromEnd;
}

function showMoves() {
  const { due, computer_is_due } = view;
  const options = computer_is_due ? [] : (due?.options ?? []);
  const buttons = options.map(({ move, label }) => h("button.choice", { onclick: () => act("play", move) }, label));
  const throwing = h(
    "button.primary.large",
    { onclick: () => act("throw") },
    computer_is_due ? "Let the computer play on" : "Throw the dice",
  );
  fill($("#moves"), due && (buttons.length ? buttons : throwing));
  $("#own-dice").hidden = !due?.example || computer_is_due;
  $("#typed-move").placeholder = due?.example ?? "";
  for (const room of table.querySelectorAll("[data-room]")) {
    const option = options.find(({ move }) => move === `room ${room.dataset.room}`);
    room.classList.toggle("on-offer", Boolean(option));
    if (option) room.onclick = () => act("play", option.move);
  }
}

function showRules() {
  const { rules } = inHand() ?? {};
  const isOlder = typeof rules === "number" && rules !== draft.fingerprint;
  const note = isOlder
    ? "This game keeps the rules that it began with; start a new one to try your changes."
    : "Click a line to see its rule.";
  fill($("#table-rules"), `${withHouseRules(view.name, view.house_rules)}. ${note}`);
}

const focusMove = () => ($("#moves button") ?? $(".prompt", table)).focus({ preventScroll: true });

function setClock(secondsLeft) {
  viewedAt = performance.now();
  timeUpAt = secondsLeft === null ? null : viewedAt + secondsLeft * 1000;
  tick();
}

function tick() {
  if (!view || timeUpAt === null) return fill($("#clock"));
  const now = performance.now();
  const left = Math.max(0, Math.ceil((timeUpAt - now) / 1000));
  fill($("#clock"), left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time is up");
  if (now - viewedAt > SECONDS_BETWEEN_LOOKS * 1000 || (viewedAt < timeUpAt && timeUpAt <= now)) look();
}

function enter() {
  const { game, rules } = inHand() ?? {};
  if (!game) return showLobby();
  if (game === view?.game) {
    showRules();
    return look();
  }
  view = null;
  table.hidden = $("#lobby").hidden = true;
  sitDown("look", { game }, rules, $("#saved-trouble"));
}

function onSubmit(form, handle) {
  $(form).onsubmit = (event) => {
    event.preventDefault();
    if (!isBusy()) handle($("input", $(form)));
  };
}

onSubmit(
  "#new-game",
  async () => (await sitDown("start", newGame(), draft.fingerprint, $("#start-trouble"))) && focusMove(),
);
onSubmit("#own-dice", async (input) => (await act("play", input.value)) && input.form.reset());
onSubmit("#join", async (input) => (await act("play", `join ${input.value}`)) && input.form.reset());
$("#undo").onclick = () => view.can_undo && act("undo");
$("#leave-table").onclick = () => {
  remember(`game:${draft.file}`, null);
  giveUp();
  showLobby();
  $("#seats input")?.focus();
};

function giveUp() {
  asking.cancel();
  $("#play").ariaBusy = "false";
}

$("#play").addEventListener("show", enter);
on("change", () => {
  if (file === draft.file) return;
  file = draft.file;
  giveUp();
  if (isShown("play")) enter();
});
addEventListener("focus", () => look());
setInterval(tick, 500);
