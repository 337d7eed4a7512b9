// The site's IndexedDB database. docs/storage.md describes its stores.
import { openDB } from "idb";
import { STORAGE_NAME } from "./start/hint.js";

let connection = null;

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
export async function transact(names, mode, work) {
  const transaction = (await database()).transaction(names, mode);
  const stores = names.map((name) => transaction.objectStore(name));
  const ended = new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
  transaction.done.catch(() => {}); // It fails before the cause is known.
  const working = async () => {
    try {
      return await work(...stores);
    } catch (error) {
      abort(transaction); // Half a save would be worse than none.
      throw error;
    }
  };
  const [result] = await Promise.all([working(), ended]);
  return result;
}

function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

export async function entries(source, query) {
  const [keys, values] = await Promise.all([source.getAllKeys(query), source.getAll(query)]);
  return keys.map((key, index) => [key, values[index]]);
}
