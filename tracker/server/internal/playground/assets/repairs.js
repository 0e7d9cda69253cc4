// Draws open doubts, what corrections retired, and the calls.

import { byId, fill, h, section, tag } from "./dom.js";
import { retires } from "./evidence.js";
import { call, shown, nameIn, returned, slotOf } from "./values.js";

const tones = { succeeded: "good", failed: "bad", proposed: "warn", confirmed: "warn", released: "warn" };

export function drawRepairs(session) {
  const { conflicts = [], changes = [], actions = [] } = session.snapshot;
  fill(byId("repairs"),
    records("In doubt", "doubts", conflicts.map((c) => doubt(session, c))),
    records("Retired", "retired", changes.map((c) => retirement(session, c))),
    records("Calls", "calls", actions.filter((a) => a.status !== "void").map((a) => [
      h("code", null, a.id), tag(a.status.replace("_", " "), tones[a.status]), a.rollback && tag("needs rollback", "bad"),
      h("code.call", null, call(session, a)),
      outcome(session, a),
    ])));
}

function outcome(session, action) {
  const results = session.entries.map(({ input }) => input.result).filter((r) => r?.action === action.id);
  return results.flatMap(({ error, items }) => [error, ...(items ?? []).map((item) => returned(session, action.service, item))])
    .filter(Boolean).map((text) => h("span.result", null, `→ ${text}`));
}

// records lists the latest row first, and is nothing if there are none.
function records(title, id, rows) {
  const items = rows.filter(Boolean).map((row) => h("li.wrap", null, row)).reverse();
  return items.length > 0 && section(title, h("ul.records", { id }, items));
}

function doubt(session, { kind, service, slot, options = [], detail }) {
  const sensitive = slotOf(session, service, slot)?.sensitive;
  return [
    h("code", null, slot ? nameIn(session, service, slot) : service),
    tag(kind, "warn"),
    h("span", null, options.map((option) => shown(option, sensitive)).join(" or ")),
    detail && !sensitive ? h("small", null, detail) : null,
  ];
}

function retirement(session, change) {
  const say = (text) => shown(text, change.sensitive);
  let what;
  if (retires(change)) what = [h("del", null, say(change.old)), change.new ? ` → ${say(change.new)}` : " was cleared"];
  else if (change.kind === "stale") what = `${say(change.old)} went stale`;
  else if (change.kind === "rollback") what = "was flagged for rollback";
  else if (change.kind === "action" && change.new === "void") what = "is void, and will not run";
  else return null;
  return [
    h("code", null, change.action ?? nameIn(session, change.service, change.slot)),
    h("span", null, what),
    change.turn >= 0 && h("small", null, `turn ${change.turn}`),
  ];
}
