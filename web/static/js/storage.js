// IndexedDB, on behalf of ui/library/. docs/storage.md describes the stores.
import { openDB } from "idb";
import { effects, send } from "./bridge.js";
import { STORAGE_NAME, writeHint } from "./start/hint.js";

const OPENS_WITHIN_MS = 4000;
const GAME_STORES = ["games", "summaries", "revisions"];

let connection = null;
let writes = 0;
let askedToPersist = false;
/** Saves that storage did not take, by id. They last as long as the page, and can be exported. */
const stranded = new Map();

function database() {
  const forget = () => (connection = null);
  // No version is named, so that a database which a newer release has extended still opens.
  connection ??= openDB(STORAGE_NAME, undefined, {
    upgrade(created) {
      created.createObjectStore("games");
      created.createObjectStore("preferences");
      created.createObjectStore("aside", { autoIncrement: true });
      created.createObjectStore("revisions").createIndex("id", "id", { unique: true });
      const summaries = created.createObjectStore("summaries");
      summaries.createIndex("state", "state");
      summaries.createIndex("origin", "origin");
    },
    blocking(_version, _wanted, { target }) {
      target.close();
      forget();
    },
    terminated: forget,
  });
  return connection;
}

/** One transaction. `work` gets the named stores. */
async function transact(names, mode, work) {
  const transaction = (await database()).transaction(names, mode);
  const stores = names.map((name) => transaction.objectStore(name));
  const [result] = await Promise.all([(async () => work(...stores))(), transaction.done]);
  return result;
}

const read = (names, work, otherwise) => transact(names, "readonly", work).catch(() => otherwise);
const reportFailure = (error) => send({ do: "library.failed", full: error?.name === "QuotaExceededError" });
const write = (names, work) => transact(names, "readwrite", work).catch(reportFailure);

async function entries(source, query) {
  const [keys, values] = await Promise.all([source.getAllKeys(query), source.getAll(query)]);
  return keys.map((key, index) => [key, values[index]]);
}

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
  return Promise.all([
    base && revisions.delete(base),
    revisions.delete(IDBKeyRange.bound([writer, 0], [writer, Infinity])),
    revisions.add({ id }, [writer, writes++]),
    games.put(text, id),
    summaries.put(summary, id),
  ]);
}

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
    const text = stranded.get(id)?.text ?? stored;
    return text === undefined ? null : { text: asText(text), revision };
  },

  async save(game) {
    try {
      await transact(GAME_STORES, "readwrite", (...stores) => {
        const written = replace(game, ...stores);
        stores[0].transaction.commit?.();
        return written;
      });
      stranded.delete(game.id);
      askToPersist();
    } catch (error) {
      if (error?.name === "ConstraintError") {
        stranded.delete(game.id);
        send({ do: "library.refused", id: game.id, writer: game.writer });
      } else {
        stranded.set(game.id, game);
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
    transact(["aside", ...GAME_STORES], "readwrite", (asideStore, ...stores) =>
      Promise.all([...games.map((game) => replace(game, ...stores)), ...aside.map((entry) => asideStore.add(entry))]),
    ).then(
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
