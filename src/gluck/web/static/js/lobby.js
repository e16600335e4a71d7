// Seats the players for a new game, and lists the saved ones.

import { ask } from "./api.js";
import { $, allow, counted, fill, h, troubleBox } from "./dom.js";
import { draft, on } from "./draft.js";
import { recall, remember } from "./memory.js";
import { terms } from "./terms.js";

let seats = [];

function showSeats() {
  const game = draft.verdict?.game;
  if (!game) return;
  const wanted = seats.length ? seats : (recall("seats") ?? []);
  const count = Math.min(Math.max(wanted.length || game.players, game.fewest), game.most);
  seats = Array.from({ length: count }, (_, index) => wanted[index] ?? { name: "", isComputer: false });
  const list = $("#seats");
  const state = JSON.stringify([count, game.fewest]);
  if (list.state !== state)
    fill(
      list,
      seats.map((seat, index) => seatRow(seat, index + 1, count > game.fewest)),
    ).state = state;
  allow($("#add-seat"), count < game.most);
}

function seatRow(seat, number, canGo) {
  const name = h("input", { value: seat.name, placeholder: `Player ${number}`, ariaLabel: `Name of player ${number}` });
  const computer = h("input", {
    type: "checkbox",
    checked: seat.isComputer,
    ariaLabel: `Computer plays player ${number}`,
  });
  name.oninput = computer.onchange = () => Object.assign(seat, { name: name.value, isComputer: computer.checked });
  const remove = () => {
    seats.splice(number - 1, 1);
    showSeats();
    $("#add-seat").focus();
  };
  const button = h("button.plain", { type: "button", ariaLabel: `Remove player ${number}`, onclick: remove }, "Remove");
  return h("li.row", {}, name, h("label.tick", {}, computer, "Computer"), canGo && button);
}

$("#add-seat").onclick = () => {
  seats.push({ name: "", isComputer: false });
  showSeats();
  $("#seats li:last-child input").focus();
};

export function newGame() {
  remember("seats", seats);
  const names = seats.map((seat, index) => seat.name.trim() || `Player ${index + 1}`);
  return {
    draft: draft.request,
    seating: { ...terms(), players: names },
    computers: names.filter((_, index) => seats[index].isComputer),
    shuffle: $("#shuffle").checked,
  };
}

export async function listGames(resume) {
  const list = $("#saved-games");
  if (!list.children.length) fill(list, h("li.empty.busy", {}, "Looking"));
  const { result, error } = await ask("playing/games");
  if (error) return fill(list, h("li", {}, troubleBox(error)));
  const none = h("li.empty", {}, "Every game is saved as you play, and will be listed here.");
  fill(list, result.games.length ? result.games.map((game) => savedGame(game, resume)) : none);
}

function savedGame({ path, name, players, moves, over, last_played }, resume) {
  const when = new Date(last_played * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const verb = over ? "Look back" : "Resume";
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("strong", {}, name),
      h("p", {}, players.join(", ")),
      h("p.quiet", {}, `${when} · ${counted(moves, "move")}${over ? " · over" : ""}`),
    ),
    h("button", { ariaLabel: `${verb}: ${name}, ${when}`, onclick: () => resume(path) }, verb),
  );
}

on("verdict", showSeats);
