// Marks the words that values rest on, and leads from a value to its words.

import { byId, h } from "./dom.js";
import { percent } from "./values.js";

// Where spans overlap, the standing that comes first here is shown.
const standings = ["committed", "open", "retired"];

// spansByTurn finds the evidence of present values, alternatives and replaced values.
export function spansByTurn(snapshot) {
  const spans = new Map();
  const add = (standing, slot, { evidence, confidence }) => {
    if (!(evidence?.end > evidence?.start)) return;
    if (!spans.has(evidence.turn)) spans.set(evidence.turn, []);
    spans.get(evidence.turn).push({ ...evidence, standing, slot, confidence });
  };
  for (const goal of Object.values(snapshot.services ?? {})) {
    for (const [slot, value] of Object.entries(goal.slots ?? {})) add("committed", slot, value);
    for (const [slot, constraints] of Object.entries(goal.constraints ?? {})) {
      for (const constraint of constraints) add("committed", slot, constraint);
    }
  }
  for (const candidate of snapshot.candidates ?? []) {
    if (wasRetired(snapshot, candidate)) add("retired", candidate.slot, candidate);
    else if (candidate.standing === "open") add("open", candidate.slot, candidate);
  }
  return spans;
}

// wasRetired tells a candidate that the slot held and then lost from one that it
// never took. A value that was offered again, or that a doubt names, is still open.
export function wasRetired(snapshot, { service, slot, value, standing, evidence }) {
  const here = (x) => x.service === service && x.slot === slot;
  const same = (text) => text.toLowerCase() === value.toLowerCase();
  if (standing === "committed" || snapshot.conflicts.some((c) => here(c) && c.options?.some(same))) return false;
  return snapshot.changes.some((c) => retires(c) && here(c) && same(c.old) && c.turn >= evidence.turn);
}

export const retires = (change) => (change.kind === "replace" || change.kind === "clear") && Boolean(change.old);

// highlight returns text as strings and marks. Offsets count code points, where
// JavaScript's own count UTF-16 units.
export function highlight(text, spans = []) {
  const points = Array.from(text);
  const cuts = [...new Set([0, points.length, ...spans.flatMap((s) => [s.start, s.end])])].sort((a, b) => a - b);
  const ranked = [...spans].sort((a, b) => standings.indexOf(a.standing) - standings.indexOf(b.standing));
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i];
    const words = points.slice(start, end).join("");
    const over = ranked.filter((s) => s.start <= start && end <= s.end);
    if (over.length === 0) return words;
    const ending = over.filter((s) => s.standing === "committed" && s.end === end).map((s) => s.slot);
    return h(`mark.${over[0].standing}`, {
      title: over.map(describe).join("\n"),
      "data-label": [...new Set(ending)].join(", ") || null,
      "data-start": start,
    }, words);
  });
}

const describe = ({ slot, standing, confidence }) =>
  `${slot}: ${standing}${confidence === undefined ? "" : `, ${percent(confidence)}`}`;

// evidenceLink moves the focus to the words, or to their turn if there are no particular ones.
export function evidenceLink(evidence) {
  if (!(evidence?.turn >= 0)) return null;
  return h("button.link", { title: "Show the evidence", onclick: () => point(evidence) }, `turn ${evidence.turn}`);
}

function point({ turn, start, end }) {
  const bubble = byId(`turn-${turn}`);
  if (!bubble) return;
  const marks = [...bubble.querySelectorAll("mark")].filter((m) => start <= +m.dataset.start && +m.dataset.start < end);
  const targets = marks.length > 0 ? marks : [bubble];
  targets[0].tabIndex = -1;
  targets[0].focus();
  targets[0].addEventListener("blur", () => targets.forEach((t) => t.classList.remove("pointed")), { once: true });
  targets.forEach((t) => t.classList.add("pointed"));
}
