// One conversation with one schema. It exists on the server from its first input.

import * as api from "./api.js";

export class Session {
  id = null;
  // entries holds each input with its update, and for a move that was said, its kind.
  entries = [];
  // latest is the last update that proposed a move.
  latest = null;
  snapshot = {};
  #unanswered = null;
  #ended = false;

  // setup is what the server needs to know of the schema, and source its text.
  constructor({ setup = {}, source = "", services = [] } = {}) {
    Object.assign(this, { setup, source, services });
  }

  // apply stores an input. Repeating one that failed repeats its idempotency
  // key, since it may have been stored and only the answer lost.
  async apply(input, move) {
    this.id ??= (await api.create({ ...this.setup, moves_said: true })).id;
    if (this.#ended) return this.end();
    const text = JSON.stringify(input);
    if (this.#unanswered?.text !== text) {
      this.#unanswered = { text, timed: { time: localTime(), ...input }, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    }
    const { timed, key } = this.#unanswered;
    const update = await api.apply(this.id, timed, key);
    this.#unanswered = null;
    this.entries.push({ input: timed, update, move });
    if (update.event !== "system" && update.event !== "channel") this.latest = update;
  }

  // reply says the move that the last input led to, as a host would, and fetches the five layers.
  async reply() {
    if (this.#ended) return;
    const { next } = this.entries.at(-1).update;
    if (next.text) await this.apply({ speaker: "system", text: next.text }, next.move);
    this.snapshot = await api.snapshot(this.id);
  }

  // end deletes the conversation, so that trials do not pile up in the store.
  end() {
    this.#ended = true;
    if (this.id) api.remove(this.id).catch(() => {});
  }
}

// localTime carries the browser's offset, so that "today" is the author's.
function localTime() {
  const now = new Date();
  const ahead = -now.getTimezoneOffset();
  const clock = new Date(now.getTime() + ahead * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(ahead) * 60_000).toISOString().slice(11, 16);
  return `${clock}${ahead < 0 ? "-" : "+"}${offset}`;
}
