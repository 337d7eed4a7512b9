// Carries out what ui/services/storage/ asks of storage. A read sees the writes that are still in the outbox.
import { unwrap } from "idb";
import { effects, send } from "./bridge.js";
import { causeOf, entries, transact } from "./database.js";
import { post, waitingWrites, withdraw } from "./outbox.js";
import { sizeText, writeHint } from "./start/hint.js";

const STARTS_WITHIN_MS = 4000;
const GAME_STORES = ["games", "summaries", "revisions"];

let revisionsMade = 0;
let askedToPersist = false;

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** If storage fails, the answer says why, and holds only what this page knows. */
async function read(names, work, nothing, withWaiting = (found) => found) {
  try {
    return { result: withWaiting(await transact(names, "readonly", work)) };
  } catch (error) {
    return { result: withWaiting(nothing), failure: causeOf(error) === "blocked" ? "blocked" : "lost" };
  }
}

/** `found` are pairs of a game's id and something about it, which `about` gives for a save that is waiting. */
function withWaitingGames(found, wanted, about) {
  const waiting = new Map(waitingWrites().map(({ id, game }) => [id, game]));
  const saves = [...waiting.values()].filter((game) => game && wanted(game));
  return [...found.filter(([id]) => !waiting.has(id)), ...saves.map((game) => [game.id, about(game)])];
}

const withWaitingSummaries = (found, wanted) => withWaitingGames(found, wanted, ({ summary }) => summary);
const withWaitingCopies = (found, wanted) =>
  Object.fromEntries(
    withWaitingGames(found, wanted, ({ summary, ...game }) => ({ ...game, updated: summary.updated })),
  );

function withWaitingPreferences(found, prefix) {
  const waiting = waitingWrites().flatMap(({ preference }) => (preference?.[0].startsWith(prefix) ? [preference] : []));
  return Object.fromEntries([...found, ...waiting].map(([key, value]) => [key, asText(value)]));
}

/** Pairs of an id and its stored copy. */
async function copies(ids, games, summaries, revisions) {
  const copy = async (id) => {
    const [text, summary, base] = await Promise.all([
      games.get(id),
      summaries.get(id),
      revisions.index("id").getKey(id),
    ]);
    return text === undefined ? [] : [[id, { text: asText(text), updated: summary?.updated, base }]];
  };
  return (await Promise.all(ids.map(copy))).flat();
}

/**
 * Makes the transaction fail if another tab has written the game. A game has one revision at a time, so adding ours
 * fails if any is left after removing the one we read and those we wrote. That needs no answer first, so it outlives
 * a closing page.
 */
function claim({ id, base, writer }, revisions) {
  const revision = [writer, revisionsMade++];
  if (base) revisions.delete(base);
  revisions.delete(IDBKeyRange.bound([writer, 0], [writer, Infinity]));
  revisions.add({ id }, revision);
  return revision;
}

/** A game without a `text` is removed. */
function replace(game, stores) {
  const [games, summaries, revisions] = stores.map(unwrap);
  const revision = claim(game, revisions);
  if (game.text) {
    games.put(game.text, game.id);
    summaries.put(game.summary, game.id);
  } else {
    games.delete(game.id);
    summaries.delete(game.id);
    revisions.delete(revision);
  }
}

async function drop(id, games, summaries, revisions) {
  const revision = await revisions.index("id").getKey(id);
  await Promise.all([games.delete(id), summaries.delete(id), revision && revisions.delete(revision)]);
}

// Browsers name a refused revision in different ways, so look at it.
async function isOvertaken({ id, base, writer }) {
  const { result: revision } = await read(["revisions"], (revisions) => revisions.index("id").getKey(id));
  return revision && revision[0] !== writer && String(revision) !== String(base);
}

/** The items whose key is not theirs alone. */
function alike(items, keyOf) {
  const keys = items.map((item) => JSON.stringify(keyOf(item)));
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((_, index) => counts.get(keys[index]) > 1);
}

function dealAndMoves([id, { text }]) {
  try {
    const { seed, moves } = JSON.parse(text).record;
    return [seed, moves];
  } catch {
    return id;
  }
}

/** Each answers with a `result`, and perhaps a `failure`. */
const questions = {
  /** All that the menu needs. Its size does not grow with the finished games. */
  stock() {
    const work = async (summaries, preferences) => {
      const [unfinished, first, settings, menu] = await Promise.all([
        entries(summaries.index("state"), "playing"),
        summaries.getKey(IDBKeyRange.lowerBound("")),
        preferences.get("settings"),
        preferences.get("menu"),
      ]);
      return { unfinished, any: first !== undefined, settings: asText(settings), menu: asText(menu) };
    };
    return read(["summaries", "preferences"], work, { unfinished: [] }, (found) => ({
      ...found,
      unfinished: withWaitingSummaries(found.unfinished, ({ summary }) => summary.state === "playing"),
      any: found.any || waitingWrites().some(({ game }) => game),
    }));
  },

  /** An origin that ends in * stands for all that begin so. */
  summaries({ origin }) {
    const origins = origin && IDBKeyRange.bound(origin.replace(/\*$/, ""), origin.replace(/\*$/, "\uffff"));
    const work = (all) => (origin ? entries(all.index("origin"), origins) : entries(all));
    const wanted = ({ summary }) => !origin || origins.includes(summary.origin);
    return read(["summaries"], work, [], (found) => withWaitingSummaries(found, wanted));
  },

  /** Of the finished games. Sifting thousands here keeps that work out of Python. */
  newest({ count }) {
    const wanted = ({ summary }) => summary?.state === "over";
    const sifted = (found) =>
      withWaitingSummaries(found, wanted)
        .sort(([, one], [, other]) => other.updated - one.updated)
        .slice(0, count);
    return read(["summaries"], (all) => entries(all.index("state"), "over"), [], sifted);
  },

  load: ({ id }) =>
    read(
      GAME_STORES,
      (...stores) => copies([id], ...stores),
      [],
      (found) => withWaitingCopies(found, (game) => game.id === id),
    ),

  /** The games whose id begins with `family`, and those of one origin. */
  relatives({ family, origin }) {
    const work = async (games, summaries, revisions) => {
      const named = await games.getAllKeys(IDBKeyRange.bound(family, `${family}~`));
      const begunAlike = origin ? await summaries.index("origin").getAllKeys(origin) : [];
      return copies([...named, ...begunAlike], games, summaries, revisions);
    };
    const wanted = ({ id, summary }) => id.startsWith(family) || (origin && summary.origin === origin);
    return read(GAME_STORES, work, [], (found) => withWaitingCopies(found, wanted));
  },

  /** The games that may be doubles. Sifting thousands of them here keeps that work out of Python. */
  lookalikes() {
    const work = async (games, summaries, revisions) => {
      const scoredAlike = alike(await entries(summaries), ([, summary]) => [summary?.game, summary?.seats]);
      const ids = scoredAlike.map(([id]) => id);
      return alike(await copies(ids, games, summaries, revisions), dealAndMoves);
    };
    return read(GAME_STORES, work, [], (found) => withWaitingCopies(found, () => false));
  },

  notes: ({ prefix }) =>
    read(
      ["preferences"],
      (all) => entries(all, IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
      [],
      (found) => withWaitingPreferences(found, prefix),
    ),

  aside: () => read(["aside"], (aside) => aside.getAll(), []),

  everything() {
    const work = async (preferences, aside, ...stores) => ({
      games: await copies(await stores[0].getAllKeys(), ...stores),
      preferences: await entries(preferences),
      aside: await aside.getAll(),
    });
    const nothing = { games: [], preferences: [], aside: [] };
    return read(["preferences", "aside", ...GAME_STORES], work, nothing, ({ games, preferences, aside }) => ({
      games: withWaitingCopies(games, () => true),
      preferences: withWaitingPreferences(preferences, ""),
      aside,
    }));
  },

  /** Part of an import: all of it is stored, or none. The result says whether it was. */
  async merge({ games, aside, notes = {} }) {
    const overruled = waitingWrites().filter(
      ({ id, key }) => games.some((game) => game.id === id) || Object.hasOwn(notes, key),
    );
    const work = (asideStore, preferences, ...stores) => {
      for (const [key, text] of Object.entries(notes)) unwrap(preferences).put(text, key);
      for (const game of games) replace(game, stores);
      for (const entry of aside) unwrap(asideStore).add(entry);
    };
    try {
      await transact(["aside", "preferences", ...GAME_STORES], "readwrite", work);
    } catch {
      return { result: false };
    }
    overruled.forEach(withdraw);
    return { result: true };
  },
};

const orders = {
  save(game) {
    post({
      key: `game ${game.id}`,
      id: game.id,
      game,
      stores: GAME_STORES,
      work(...stores) {
        replace(game, stores);
        stores[0].transaction.commit?.();
      },
      isRefused: () => isOvertaken(game),
      refused: ({ failed }) =>
        send({ do: "library.refused", match_id: game.id, writer: game.writer, late: Boolean(failed) }),
    }).then(askToPersist);
  },

  remove: ({ id }) => post({ key: `game ${id}`, id, stores: GAME_STORES, work: (...stores) => drop(id, ...stores) }),

  forget: ({ key }) => post({ key, quiet: true, stores: ["preferences"], work: (all) => all.delete(key) }),

  // The menu and the settings work without storage, and a game will say that it is not kept.
  prefer: ({ key, text }) =>
    post({ key, preference: [key, text], quiet: true, stores: ["preferences"], work: (all) => all.put(text, key) }),

  /** Tried only once: later it could be out of date, and the next list mends it again. */
  summarize: ({ id, summary }) => transact(["summaries"], "readwrite", (all) => all.put(summary, id)).catch(() => {}),

  /** By the time this works, something sound may have taken the entry's place. */
  setAside({ store, key, reason, text }) {
    const work = async (source, aside, ...stores) => {
      const known = (await aside.getAll()).some((entry) => entry?.name === key && entry.text === text);
      if (!known) await aside.add({ format: 1, name: key, reason, text });
      if (asText(await source.get(key)) === text) await (store === "games" ? drop(key, ...stores) : source.delete(key));
    };
    post({ key: `aside ${store} ${key}`, quiet: true, stores: [store, "aside", ...GAME_STORES], work });
  },
};

/** Asks the browser not to clear the games when space runs short. */
function askToPersist() {
  if (askedToPersist || top !== self) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

effects.storage = async ({ request, details, ticket }) => {
  if (ticket === undefined) orders[request](details);
  else send({ do: "library.answer", ticket, ...(await questions[request](details)) });
};

effects.hint = writeHint;
effects.text_size = sizeText;

/** What is stored now. A database that does not answer must not hold up the start. */
export async function takeStock() {
  const tooLate = new Promise((giveUp) => setTimeout(giveUp, STARTS_WITHIN_MS, { failure: "lost" }));
  const { result, failure } = await Promise.race([questions.stock(), tooLate]);
  return { ...result, failure };
}
