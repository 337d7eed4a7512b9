// Carries out what ui/library/ asks of storage.
import { unwrap } from "idb";
import { effects, send } from "./bridge.js";
import { entries, transact } from "./database.js";
import { writeHint } from "./start/hint.js";

const OPENS_WITHIN_MS = 4000;
const GAME_STORES = ["games", "summaries", "revisions"];

let writes = 0;
let saves = 0;
let askedToPersist = false;
/** Saves that storage did not take, by id. They last as long as the page, and can be exported. */
const stranded = new Map();
const latestSave = new Map();

const read = (names, work, otherwise) => transact(names, "readonly", work).catch(() => otherwise);
const reportFailure = (error) => send({ do: "library.failed", full: error?.name === "QuotaExceededError" });
const write = (names, work) => transact(names, "readwrite", work).catch(reportFailure);

function withStranded(summaries, wanted) {
  const unsaved = [...stranded].map(([id, { summary }]) => [id, summary]);
  return [...summaries.filter(([id]) => !stranded.has(id)), ...unsaved.filter(([, summary]) => wanted(summary))];
}

const asText = (value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

async function drop(id, games, summaries, revisions) {
  const revision = await revisions.index("id").getKey(id);
  await Promise.all([games.delete(id), summaries.delete(id), revision && revisions.delete(revision)]);
}

/**
 * Write a game unless another tab has. A game has one revision at a time, so adding ours fails if anything is left
 * after removing the one we read and those we wrote. That needs no answer first, so it outlives a closing page.
 */
function replace({ id, text, summary, base, writer }, games, summaries, revisions) {
  if (base) unwrap(revisions).delete(base);
  unwrap(revisions).delete(IDBKeyRange.bound([writer, 0], [writer, Infinity]));
  unwrap(revisions).add({ id }, [writer, writes++]);
  unwrap(games).put(text, id);
  unwrap(summaries).put(summary, id);
}

const isOvertaken = ({ base, writer }, revision) => revision && revision[0] !== writer && String(revision) !== String(base);

const requests = {
  /** All that the menu needs. Its size does not grow with the finished games. */
  async stock() {
    const work = async (summaries, preferences) => {
      const [unfinished, first, settings, menu] = await Promise.all([
        entries(summaries.index("state"), "playing"),
        summaries.getKey(IDBKeyRange.lowerBound("")),
        preferences.get("settings"),
        preferences.get("menu"),
      ]);
      return { unfinished, any: first !== undefined, settings, menu };
    };
    const found = await read(["summaries", "preferences"], work, { unfinished: [], blocked: true });
    const unfinished = withStranded(found.unfinished, ({ state }) => state === "playing");
    return { ...found, unfinished, any: found.any || stranded.size > 0 };
  },

  async summaries({ origin }) {
    const found = await read(["summaries"], (all) => (origin ? entries(all.index("origin"), origin) : entries(all)), []);
    return withStranded(found, (summary) => !origin || summary.origin === origin);
  },

  async load({ id }) {
    const work = (games, revisions) => Promise.all([games.get(id), revisions.index("id").getKey(id)]);
    const [stored, revision = null] = await read(["games", "revisions"], work, []);
    if (stranded.has(id) && isOvertaken(stranded.get(id), revision)) stranded.delete(id);
    const text = stranded.get(id)?.text ?? stored;
    return text === undefined ? null : { text: asText(text), revision };
  },

  async save(game) {
    const number = saves++;
    latestSave.set(game.id, number);
    try {
      await transact(GAME_STORES, "readwrite", (...stores) => {
        replace(game, ...stores);
        stores[0].transaction.commit?.();
      });
      stranded.delete(game.id);
      askToPersist();
    } catch (error) {
      // Browsers name a refused revision in different ways, so look at it.
      const revision = await read(["revisions"], (revisions) => revisions.index("id").getKey(game.id));
      if (isOvertaken(game, revision)) {
        stranded.delete(game.id);
        send({ do: "library.refused", id: game.id, writer: game.writer });
      } else {
        if (number === latestSave.get(game.id)) stranded.set(game.id, game);
        reportFailure(error);
      }
    }
  },

  summarize: ({ id, summary }) => write(["summaries"], (summaries) => summaries.put(summary, id)),

  // The menu and the settings work without storage, and a game will say that it is not kept.
  prefer: ({ key, text }) => transact(["preferences"], "readwrite", (all) => all.put(text, key)).catch(() => {}),

  remove({ id }) {
    stranded.delete(id);
    return write(GAME_STORES, (...stores) => drop(id, ...stores));
  },

  setAside: ({ store, key, reason }) =>
    write([store, "aside", ...GAME_STORES], async (source, aside, ...stores) => {
      const value = await source.get(key);
      if (value !== undefined) await aside.add({ format: 1, name: key, reason, text: asText(value) });
      await (store === "games" ? drop(key, ...stores) : source.delete(key));
    }),

  aside: () => read(["aside"], (aside) => aside.getAll(), []),

  async everything() {
    const names = [...GAME_STORES, "preferences", "aside"];
    const work = (...stores) => Promise.all(stores.map((store) => entries(store)));
    const [games, summaries, revisions, preferences, aside] = await read(names, work, names.map(() => []));
    const texts = (pairs) => Object.fromEntries(pairs.map(([key, value]) => [key, asText(value)]));
    return {
      games: texts([...games, ...[...stranded].map(([id, { text }]) => [id, text])]),
      revisions: Object.fromEntries(revisions.map(([revision, { id }]) => [id, revision])),
      updated: Object.fromEntries(withStranded(summaries, () => true).map(([id, summary]) => [id, summary?.updated])),
      preferences: texts(preferences),
      aside: aside.map(([, entry]) => entry),
    };
  },

  /** Part of an import: all of it is stored, or none. Answers whether it was. */
  merge: ({ games, aside }) =>
    transact(["aside", ...GAME_STORES], "readwrite", (asideStore, ...stores) => {
      for (const game of games) replace(game, ...stores);
      for (const entry of aside) unwrap(asideStore).add(entry);
    }).then(
      () => true,
      () => false,
    ),
};

/** Asks the browser not to clear the games when space runs short. */
function askToPersist() {
  if (askedToPersist || top !== self) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

effects.storage = async ({ request, details, ticket }) => {
  const result = await requests[request](details);
  if (ticket !== undefined) send({ do: "library.answer", ticket, result });
};

effects.hint = writeHint;

/** What is stored now. A database that does not answer must not hold up the start. */
export function takeStock() {
  const tooLate = new Promise((giveUp) => setTimeout(giveUp, OPENS_WITHIN_MS, { blocked: true }));
  return Promise.race([requests.stock(), tooLate]);
}
