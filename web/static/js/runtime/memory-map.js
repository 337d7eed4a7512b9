// Stands in for PyScript's IndexedDB maps, with which it never starts where storage is blocked.
// They cache packages and mounted folders, and the page has neither.
export default class extends Map {
  constructor() {
    super();
  }

  async sync() {}

  async close() {}
}
