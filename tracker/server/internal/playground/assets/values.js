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

export function call(session, action) {
  const secret = (slot) => slotOf(session, action.service, slot)?.sensitive;
  const parameters = Object.entries(action.parameters ?? {}).map(([slot, value]) => `${slot}: ${shown(value, secret(slot))}`);
  const limits = Object.entries(action.constraints ?? {}).flatMap(([slot, all]) => all.map((c) => `${slot}: ${constraint(c, secret(slot))}`));
  const items = (action.items ?? []).map((item) => `{${Object.entries(item.parameters).map(([slot, value]) => `${slot}: ${shown(value, secret(slot))}`).join(", ")}}`);
  return `${action.intent}(${[...parameters, ...limits, ...items].join(", ")})`;
}
