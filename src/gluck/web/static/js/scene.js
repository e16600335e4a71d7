// Draws a game: its board, dice, purses and story. The live table and a finding's moves both use it.

import { $, counted, draw, figure, fill, h } from "./dom.js";
import { citedTrouble, showRule } from "./rule.js";

// The places of the pips, in a grid of nine.
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
const MOST_COINS_DRAWN = 24;

/**
 * `extras` gives what to add to a player's row. `onEarlier` is for the start of a story that was cut short.
 * The story's lines after number `toldUpTo` are new.
 */
export function showScene(root, scene, { extras = () => [], onEarlier, toldUpTo } = {}) {
  draw($(".board", root), scene.board);
  showThrow($(".throw", root), scene.throw);
  fill($(".prompt", root), scene.result ?? scene.due.prompt, scene.due?.why && h("small", {}, scene.due.why));
  $(".turn", root).classList.toggle("over", Boolean(scene.result));
  fill($(".problems", root), scene.problems.map(citedTrouble));
  const richest = Math.max(MOST_COINS_DRAWN, ...scene.players.map((player) => player.coins));
  fill(
    $(".purses", root),
    scene.players.map((player) => purse(player, scene.due, richest, extras(player))),
  );
  fill($(".tallies", root), scene.tallies.map(([name, value]) => `${name}: ${figure(value)}`).join(" · "));
  showStory($(".story", root), scene, onEarlier, toldUpTo);
}

function showThrow(element, thrown) {
  const state = JSON.stringify(thrown);
  if (element.state === state) return;
  element.state = state;
  if (!thrown) return fill(element, h("p.quiet", {}, "Nobody has thrown yet."));
  const { by, dice, total, name } = thrown;
  const hasPips = dice.every((face) => typeof face === "number" && face in PIPS);
  fill(
    element,
    h(
      "div.dice",
      { ariaHidden: "true" },
      (dice.length ? dice : [total]).map((face) => die(face, hasPips && dice.length)),
    ),
    h("p.quiet", {}, `${by} threw ${total ?? dice.join(", ")}${name ? `, ${name}` : ""}`),
  );
}

function die(face, hasPips) {
  if (!hasPips) return h("span.die", {}, String(face));
  return h(
    "span.die.pips",
    {},
    Array.from({ length: 9 }, (_, place) => h(PIPS[face].includes(place) ? "i" : "span")),
  );
}

function purse({ seat, name, coins, counters, is_in, has_won }, due, richest, [tag, button]) {
  const notes = [
    has_won && "wins",
    !is_in && "out",
    tag,
    ...counters.map(([counter, value]) => `${figure(value)} ${counter}`),
  ];
  const heap = Array.from({ length: Math.ceil((coins / richest) * MOST_COINS_DRAWN - 1e-9) }, () => h("i"));
  return h(
    `li.${is_in ? "" : "out"}.${has_won ? "winner" : ""}`,
    { ariaCurrent: String(seat === due?.seat) },
    h("span.who", {}, h("bdi", {}, name), " ", h("small.quiet", {}, notes.filter(Boolean).join(" · "))),
    h("span.coins", {}, counted(coins, "coin")),
    h("span.heap", { ariaHidden: "true" }, heap),
    button,
  );
}

function showStory(list, { story, files }, onEarlier, toldUpTo) {
  const line = ({ number, kind, text, place }) => {
    const button = place && h("button", { tabIndex: -1, onclick: () => showRule(text, place, files) }, text);
    return h(`li.${kind}-line.${number > toldUpTo && kind !== "heading" ? "fresh" : ""}`, {}, button || text);
  };
  const earlier =
    onEarlier && story[0]?.number > 0 && h("li", {}, h("button.link", { onclick: onEarlier }, "Show earlier"));
  fill(list, earlier, story.map(line));
  // One stop for the Tab key, and then the arrows.
  const buttons = [...list.querySelectorAll("button")];
  if (buttons.length) buttons.at(-1).tabIndex = 0;
  list.onkeydown = (event) => {
    const at = buttons.indexOf(event.target);
    const next = buttons[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: buttons.length - 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  list.scrollTop = list.scrollHeight;
}
