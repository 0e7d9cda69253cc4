// Draws each service's intent, values, constraints and alternatives.

import { byId, fill, h, section, tag } from "./dom.js";
import { editButton } from "./edit.js";
import { evidenceLink, wasRetired } from "./evidence.js";
import { confidence, constraint, percent, shown, slotOf } from "./values.js";

export function drawState(session, send) {
  const goals = Object.entries(session.snapshot.services ?? {});
  if (goals.length === 0) {
    fill(byId("state"), section("State", h("p.empty", null, "Values appear here, each with its confidence and the words that it rests on.")));
    return;
  }
  fill(byId("state"), goals.map(([service, goal]) => drawGoal(session, service, goal, send)), drawRequests(session.snapshot.requests ?? []));
}

// drawRequests lists the requests, once there is more to them than each service's latest view.
function drawRequests(requests) {
  if (!requests.some((r) => r.items || requests.some((other) => other !== r && other.service === r.service))) return null;
  const pairs = (slots) => Object.entries(slots).map(([slot, v]) => `${slot}: ${shown(v.value, v.sensitive)}`).join(", ");
  return section("Requests", requests.map((r) => h("div.request", { "data-request": r.id },
    h("p.wrap", null, h("strong", null, `${r.id} ${r.intent}`), tag(r.waiting ? "waiting" : r.status), h("small", null, pairs(r.slots))),
    (r.items ?? []).map((item, i) => h("p.note", null, `${i + 1}. ${pairs(item)}`)))));
}

function drawGoal(session, service, goal, send) {
  const schema = session.services.find((s) => s.service_name === service);
  const intent = schema?.intents?.find((i) => i.name === goal.intent);
  const rows = (schema?.slots ?? []).map((slot) => drawSlot(session, service, goal, slot.name, intent?.required_slots?.includes(slot.name), send));
  const unused = rows.filter((row) => row.classList.contains("unused") && (!intent || own(intent.optional_slots, row.dataset.slot) !== undefined));
  return h("section", null,
    h("h3.service", null, service),
    h("p.wrap", null,
      h("strong.intent", null, goal.intent === "NONE" ? "No intent" : goal.intent),
      intent?.description ? h("small", null, intent.description) : null,
      intent && goal.intent_confidence ? confidence(goal.intent_confidence) : null),
    h("dl", null, rows.filter((row) => !row.classList.contains("unused"))),
    unused.length > 0 && h("details", null, h("summary", null, "Other slots"), h("dl", null, unused)));
}

// own keeps a slot named "constructor" from finding Object's.
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

function drawSlot(session, service, goal, slot, required, send) {
  const schema = slotOf(session, service, slot);
  const { description, sensitive } = schema;
  const here = (x) => x.service === service && x.slot === slot;
  const value = own(goal.slots, slot);
  const constraints = own(goal.constraints, slot) ?? [];
  const requested = goal.requested?.includes(slot);
  const others = alternatives(session.snapshot, here)
    .filter((c) => c.standing === "open" || !constraints.some(({ values }) => values.includes(c.value)));
  const unused = !value && !required && !requested && constraints.length + others.length === 0;

  const say = (text) => shown(text, sensitive);
  return h(`div.slot.${unused ? "unused" : ""}.${session.latest?.changes.some(here) ? "changed" : ""}`, { "data-slot": slot },
    h("dt", { title: description }, slot),
    h("dd.wrap", null,
      value && drawValue(value, say),
      constraints.map((c) => [h("span", null, constraint(c, sensitive)), h("small", null, evidenceLink(c.evidence))]),
      !value && (required || constraints.length === 0) && h("span.empty", null, required ? "needed" : "no value"),
      requested && tag("asked for"),
      h("small", null, editButton(service, schema, value, send))),
    value && h("dd", null, confidence(value.confidence)),
    others.map((c) => h("dd.note.alternative", null,
      `${c.standing === "open" ? "open:" : "rejected:"} ${say(c.value)} (${percent(c.confidence)}) `, evidenceLink(c.evidence))));
}

function drawValue(value, say) {
  const canonical = value.canonical_list?.join(", ") ?? value.canonical;
  const origin = { system: "accepted", host: "set by the host", carried: `from ${value.from?.service}.${value.from?.slot}` }[value.source];
  const doubt = value.conflict ?? (value.stale && "stale");
  return [
    h("span.value", null, say(value.value)),
    canonical && canonical !== value.value && !value.sensitive ? h("code", null, canonical) : null,
    doubt && tag(doubt, "warn"),
    origin && tag(origin),
    h("small", null, evidenceLink(value.evidence)),
  ];
}

// alternatives returns the last few values that a slot might have taken, each once.
function alternatives(snapshot, here) {
  const others = (snapshot.candidates ?? []).filter((c) => here(c) && c.standing !== "committed" && !wasRetired(snapshot, c));
  return [...new Map(others.map((c) => [c.value.toLowerCase(), c])).values()].slice(-4);
}
