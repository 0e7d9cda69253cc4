// How a value and its confidence are written.

import { h } from "./dom.js";

export const percent = (p) => `${Math.round(p * 100)}%`;

export function shown(text, sensitive) {
  if (sensitive) return "••••";
  return text === "dontcare" ? "no preference" : text;
}

export const constraint = ({ op, values }, sensitive) =>
  `${op.replace("_", " ")} ${values.map((value) => shown(value, sensitive)).join(" or ")}`;

export const slotOf = (session, service, slot) =>
  session.services.find((s) => s.service_name === service)?.slots?.find((s) => s.name === slot);

// nameIn leaves out the service where only one can be meant.
export const nameIn = (session, service, name) => (session.services.length > 1 ? `${service}.${name}` : name);

export function confidence(p) {
  const bar = h("span");
  bar.style.width = percent(p);
  return h(`span.confidence.${p < 0.7 ? "low" : ""}`, { title: "Confidence" },
    h("span.offscreen", null, "confidence "), h("span.bar", null, bar), h("span", null, percent(p)));
}

// call writes an action with the arguments that its tool gets, and any constraints, which have no place among them.
export function call(session, action) {
  const secret = (slot) => slotOf(session, action.service, slot)?.sensitive;
  const service = session.services.find((s) => s.service_name === action.service);
  const placed = service?.intents.find((i) => i.name === action.intent)?.arguments ?? {};
  const args = structuredClone(action.arguments ?? action.parameters ?? {});
  for (const { name } of service?.slots.filter((s) => s.sensitive) ?? []) hide(args, (action.arguments && placed[name]?.path) || [name]);
  const limits = Object.entries(action.constraints ?? {}).flatMap(([slot, all]) => all.map((c) => `, ${slot}: ${constraint(c, secret(slot))}`));
  return `${action.intent}(${JSON.stringify(args, null, 1).replace(/\n */g, " ")})${limits.join("")}`;
}

// hide masks what lies at a path, in which "[]" stands for each member of an array.
function hide(value, [key, ...rest]) {
  if (value === null || typeof value !== "object") return;
  for (const at of key === "[]" ? Object.keys(value) : Object.hasOwn(value, key) ? [key] : []) {
    if (rest.length > 0) hide(value[at], rest);
    else value[at] = shown("", true);
  }
}

// returned writes one item of a tool's result.
export const returned = (session, service, item) => Object.entries(item)
  .map(([key, value]) => `${key}: ${shown(typeof value === "string" ? value : JSON.stringify(value), slotOf(session, service, key)?.sensitive)}`).join(", ");
