// One conversation with one schema. It exists on the server from its first input,
// and the tab remembers it until it is restarted.

import * as api from "./api.js";
import { recall, remember } from "./storage.js";

export class Session {
  id = null;
  // entries holds each input with its update, and for a move that was said, its kind.
  entries = [];
  // unanswered is an input that may have been stored, with its idempotency key.
  unanswered = null;
  snapshot = {};
  #ended = false;

  // setup is what the server needs to know of the schema, and source its text.
  constructor({ setup = {}, source = "", name, services = [] } = {}) {
    Object.assign(this, { setup, source, name, services });
  }

  // restore returns the conversation that the tab had before it was reloaded or left, if any.
  static restore() {
    return Object.assign(new Session(), JSON.parse(recall("conversation") || "{}"));
  }

  // latest is the last update that proposed a move.
  get latest() {
    return this.entries.findLast(({ update }) => update.event !== "system" && update.event !== "channel")?.update ?? null;
  }

  // apply stores an input. One that went unanswered is sent again first, under its
  // own key, since it may have been stored and only the answer lost.
  async apply(input, signal) {
    const again = this.unanswered?.text === JSON.stringify(input);
    if (!again) {
      await this.#settle(signal);
      this.#prepare(input);
    }
    await this.#send(signal);
  }

  // catchUp finishes what the last input began, and fetches the five layers.
  async catchUp(signal) {
    await this.#settle(signal);
    if (this.id) this.snapshot = await api.snapshot(this.id, signal);
    this.#keep();
  }

  // end deletes the conversation, so that trials do not pile up in the store.
  end() {
    this.#ended = true;
    remember("conversation", "");
    if (this.id) api.remove(this.id).catch(() => {});
  }

  // settle sends what is unanswered, and says the move that it led to, as a host would.
  async #settle(signal) {
    if (this.unanswered) await this.#send(signal);
    const next = this.entries.at(-1)?.update.next;
    if (!next?.text) return;
    this.#prepare({ speaker: "system", text: next.text }, next.move);
    await this.#send(signal);
  }

  #prepare(input, move) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.unanswered = { text: JSON.stringify(input), timed: { time: localTime(), ...input }, key, move };
  }

  async #send(signal) {
    const { timed, key, move } = this.unanswered;
    try {
      this.id ??= (await api.create({ ...this.setup, moves_said: true }, signal)).id;
      this.#keep();
      const update = await api.apply(this.id, timed, key, signal);
      this.entries.push({ input: timed, update, move });
      this.unanswered = null;
    } catch (error) {
      if (api.refused(error)) this.unanswered = null;
      throw error;
    } finally {
      this.#keep();
    }
  }

  #keep() {
    if (!this.#ended && this.id) remember("conversation", JSON.stringify(this));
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
