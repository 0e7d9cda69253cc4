// Offers schemas, checks the one being edited, and shows what the check found.

import * as api from "./api.js";
import { byId, count, fill, h, tag } from "./dom.js";
import { recall, remember } from "./storage.js";

const pause = 350; // ms without typing before a check
const maxProblems = 100;

export class Editor {
  // schema is the text as a Session takes it, or null if it has not passed its check.
  schema = null;
  #choices = [];
  #timer = null;
  #checks = 0;
  #checking = null;
  #onChecked;

  constructor(onChecked) {
    this.#onChecked = onChecked;
    byId("choice").addEventListener("change", () => this.#show());
    byId("source").addEventListener("input", () => {
      remember(`draft ${byId("choice").value}`, byId("source").value);
      remember(`reverted ${byId("choice").value}`, "");
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(), pause);
    });
    byId("revert").addEventListener("click", () => {
      const { id, text } = this.#choice;
      const undone = this.#reverted();
      remember(`reverted ${id}`, undone ? "" : byId("source").value);
      remember(`draft ${id}`, undone || text);
      this.#show();
      byId("source").focus();
    });
  }

  get #choice() {
    return this.#choices.find((choice) => choice.id === byId("choice").value);
  }

  // reverted is the draft that Revert put aside, until the text is edited again.
  #reverted() {
    return recall(`reverted ${this.#choice.id}`) ?? "";
  }

  async load() {
    const { services, text, examples } = await api.listSchemas();
    this.#choices = [
      ...(services.length > 0 ? [{ id: "loaded", label: "Loaded by the server", name: "schema", text, services }] : []),
      ...examples.map(({ name, text }) => ({ id: name, label: name, name, text })),
      { id: "own", label: "Paste your own", name: "tools", text: "" },
    ];
    fill(byId("choice"), this.#choices.map(({ id, label }) => h("option", { value: id }, label)));
    byId("choice").value = [recall("choice"), "loaded", "pizza.yaml", "own"].find((id) => this.#choices.some((c) => c.id === id));
    byId("source").readOnly = false;
    await this.#show();
  }

  // settled waits until schema matches the text. With afresh, it does not wait for a check under way.
  settled(afresh) {
    return afresh || this.#timer !== null || !this.schema ? this.#check() : this.#checking;
  }

  #show() {
    const { id, text } = this.#choice;
    remember("choice", id);
    byId("source").value = recall(`draft ${id}`) ?? text;
    byId("source").setSelectionRange(0, 0);
    byId("source").scrollTo(0, 0);
    return this.#check();
  }

  #check() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#checking = this.#choice ? this.#runCheck(++this.#checks) : this.load();
    return this.#checking;
  }

  async #runCheck(number) {
    const { name, text, services: loaded } = this.#choice;
    const source = byId("source").value;
    const setup = { schema: source, schema_name: name };
    let report = null;
    if (source.trim()) {
      report = await api.checkSchema(setup).catch(({ message }) => ({ problems: [{ message }] }));
    }
    if (number !== this.#checks) return this.#checking; // a later check has started
    // The server's own schemas are not sent back, as they may be over a request's limit.
    if (loaded && source === text) this.schema = { source, services: loaded };
    else this.schema = report?.ok ? { setup, source, name, services: report.services } : null;
    byId("revert").textContent = this.#reverted() ? "Undo revert" : "Revert";
    byId("revert").hidden = !this.#reverted() && (source === text || text === "");
    drawReport(report);
    this.#onChecked();
  }
}

function drawReport(report) {
  const problems = report?.problems ?? [];
  const warnings = problems.filter((p) => p.warning).length;
  if (!report) fill(byId("verdict"), "Nothing to check yet");
  else if (!report.ok) fill(byId("verdict"), tag(count(problems.length - warnings, "error"), "bad"));
  else {
    const total = (part) => report.services.reduce((n, service) => n + (service[part]?.length ?? 0), 0);
    fill(byId("verdict"),
      warnings > 0 ? tag(count(warnings, "warning"), "warn") : tag("Valid", "good"),
      `${count(total("intents"), "intent")}, ${count(total("slots"), "slot")}`);
  }
  const errorsFirst = [...problems].sort((a, b) => a.warning - b.warning);
  fill(byId("problems"), errorsFirst.slice(0, maxProblems).map(({ line, warning, message }) =>
    h(`li.${warning ? "" : "fatal"}`, null,
      line > 0 && [h("button.link", { onclick: () => selectLine(line) }, `Line ${line}`), ": "],
      warning && "warning: ", message)));
}

function selectLine(line) {
  const source = byId("source");
  const lines = source.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((n, text) => n + text.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  source.scrollTo(0, line * parseFloat(getComputedStyle(source).lineHeight) - source.clientHeight / 2);
}
