// Writes the conversation as a scripted scenario for "turnstate test".

import { h } from "./dom.js";
import { nameIn } from "./values.js";

// JSON is YAML, once the characters that YAML takes for line breaks or refuses are escaped.
function quote(value) {
  if (Array.isArray(value)) return `[${value.map(quote).join(", ")}]`;
  if (value && typeof value === "object") return `{${Object.entries(value).map(pair).join(", ")}}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const pair = ([key, value]) => `${/^[A-Za-z_][\w.]*$/.test(key) ? key : quote(key)}: ${quote(value)}`;

// block keeps the schema readable, unless a literal block could not hold it as it is.
function block(text) {
  if (/^\s|[\u0000-\u0009\u000b-\u001f\u007f-\u009f\u2028\u2029\ufeff]/.test(text)) return quote(text);
  return `|\n${text.trimEnd().replace(/^(?=.)/gm, "  ")}`;
}

// Names go without their service where they can, as some formats take that from the file's name.
function expectation(session, { services, stage, next }) {
  const goals = Object.entries(services ?? {});
  const intents = goals.filter(([, goal]) => goal.intent !== "NONE").map(([service, goal]) => nameIn(session, service, goal.intent));
  // In an expected value "|" means "or", so such a value is left unchecked.
  const values = goals.flatMap(([service, goal]) => Object.entries(goal.slots).map(([slot, v]) => [nameIn(session, service, slot), v.value]));
  const plain = values.filter(([, value]) => !value.includes("|"));
  return {
    ...(intents.length > 0 && { intent: intents }),
    state: Object.fromEntries(plain),
    exact: plain.length === values.length,
    stage,
    move: next.move,
  };
}

const asText = (item) => Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null)
  .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]));

function scenarioText(session) {
  const { source, name, entries } = session;
  const opening = entries.find(({ input }) => input.speaker === "user")?.input.text.trim();
  const lines = [
    "# Each \"expect\" records what the tracker did. Correct any that is wrong.",
    "version: 1",
    `now: ${quote(entries[0].input.time)}`,
    "scenarios:",
    `- name: ${quote(Array.from(opening || "conversation").slice(0, 60).join(""))}`,
    "  turns:",
  ];
  let clock = entries[0].input.time;
  entries.forEach(({ input: { time, speaker, text, ...rest }, update, move }, i) => {
    // A scenario takes the latest move as said. Leaving its words out lets them change.
    const following = entries[i + 1]?.input;
    if (move && (!following || following.speaker === "user")) return;
    const step = speaker ? { [speaker]: text ?? "", ...rest } : rest;
    if (rest.result?.items) step.result = { ...rest.result, items: rest.result.items.map(asText) };
    // The clock decides what "tomorrow" means, and whether a confirmation has lapsed.
    if (time !== clock) step.time = clock = time;
    Object.entries(step).forEach((field, j) => lines.push(`  ${j === 0 ? "-" : " "} ${pair(field)}`));
    if (speaker === "system" || rest.channel) return;
    lines.push("    expect:", ...Object.entries(expectation(session, update)).map((field) => `      ${pair(field)}`));
  });
  if (name) lines.push(`schema_name: ${quote(name)}`);
  return `${lines.join("\n")}\nschema_text: ${block(source)}\n`;
}

export function saveScenario(session) {
  const url = URL.createObjectURL(new Blob([scenarioText(session)], { type: "application/yaml" }));
  h("a", { href: url, download: "scenario.yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
