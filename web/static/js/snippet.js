// Keeps the code and the preview on embed.html in step with its form.
import { embedCode } from "./embed-code.js";
import { checkedLink } from "./link.js";
import { watchDarkening } from "./start/darkened.js";
import { showLanguage } from "./start/language.js";

const byId = (id) => document.getElementById(id);

function fitPlayersToGame({ game, players }) {
  const { fewest, most } = game.selectedOptions[0].dataset;
  players.value = Math.min(Math.max(players.value, fewest), most);
  for (const option of players.options) option.disabled = +option.value < fewest || +option.value > most;
}

/** A field's text, or nothing and a warning. */
function checked(field) {
  const tooLarge = Number(field.value) > Number(field.dataset.most ?? Infinity);
  const wrong = field.validity.patternMismatch || tooLarge;
  field.ariaInvalid = wrong;
  document.querySelector(`[data-wrong=${field.name}]`).hidden = !wrong;
  return wrong ? "" : field.value.trim();
}

/** The link's clean fragment. It is empty if there is no link, and undefined if the link is refused. */
function checkedRecord(field) {
  const { fragment, fault } = field.value.trim() ? checkedLink(field.value) : { fragment: "" };
  field.ariaInvalid = Boolean(fault);
  for (const warning of document.querySelectorAll("[data-fault]")) warning.hidden = warning.dataset.fault !== fault;
  return fragment;
}

let drawn = { record: "", poster: {} };

/** Only the game can draw a link's position, so it is opened in a hidden frame, which answers with a message. */
function posterOf(record, lang) {
  if (drawn.record !== record || drawn.lang !== lang) {
    drawn.frame?.remove();
    drawn = { record, lang, poster: {} };
    if (record) {
      const src = embedCode({ show: "_poster", lang }, record).address;
      drawn.frame = Object.assign(document.createElement("iframe"), { src, hidden: true });
      document.body.append(drawn.frame);
    }
  }
  byId("drawing").hidden = !drawn.frame?.isConnected;
  return drawn.poster;
}

addEventListener("message", ({ source, data }) => {
  if (source !== drawn.frame?.contentWindow) return;
  drawn.frame.remove();
  drawn.poster = data;
  update();
});

function update() {
  const fields = document.forms[0].elements;
  const game = fields.game.value;
  fitPlayersToGame(fields);
  for (const part of document.querySelectorAll("[data-game]")) part.hidden = part.dataset.game !== game;
  const record = checkedRecord(fields.record);
  const show = fields.show.value;
  fields.deal.disabled = fields.table.disabled = fields.day.disabled = Boolean(record);
  fields.table.hidden = Boolean(show);
  fields.day.hidden = show !== "daily";
  const seats = ["human", ...Array(fields.players.value - 1).fill(fields.level.value)].join();
  const deal = { game, seats, rounds: fields[`${game}-rounds`].value, seed: checked(fields.seed) };
  const part = { show, game, date: show === "daily" && fields.date.value };
  const parameters = { ...(record ? {} : show ? part : deal), lang: fields.lang.value };
  const poster = posterOf(record, parameters.lang);

  // A refused link gets no code: one for another game could be pasted by mistake.
  const { script, element = "", frame = "" } = record === undefined ? {} : embedCode(parameters, record, poster);
  const code = element && `${script}\n${element}`;
  for (const button of document.querySelectorAll("[data-copy]")) button.disabled = !code;
  if (code === byId("element").value) return; // The preview may be in mid-game.
  byId("element").value = code;
  byId("frame").value = frame;
  const isTried = record && record === byId("preview").firstChild?.getAttribute("record") && drawn.poster.game;
  if (!(isTried && byId("preview").firstChild.shadowRoot.querySelector("iframe"))) byId("preview").innerHTML = element;
  for (const button of document.querySelectorAll("[data-copy]")) button.classList.remove("done");
}

async function copy(button) {
  const code = byId(button.dataset.copy);
  code.select(); // Where the clipboard is refused, the reader can copy the selection.
  const copied = await navigator.clipboard?.writeText(code.value).then(
    () => true,
    () => false,
  );
  for (const other of document.querySelectorAll("[data-copy]"))
    other.classList.toggle("done", other === button && copied === true);
}

showLanguage(document.currentScript.dataset.languages.split(" "));
watchDarkening();
document.addEventListener("DOMContentLoaded", () => {
  byId("local").hidden = !["localhost", "127.0.0.1", "[::1]", ""].includes(location.hostname);
  document.forms[0].addEventListener("input", update);
  document.forms[0].addEventListener("submit", (event) => event.preventDefault());
  for (const button of document.querySelectorAll("[data-copy]")) button.onclick = () => copy(button);
  update();
});
