// Draws the stage, and the next move with its reason.

import { byId, fill, h, section, tag } from "./dom.js";
import { nameIn } from "./values.js";

const stages = {
  issue_identification: "Identify",
  evidence_collection: "Collect",
  proposed_resolution: "Propose",
  confirmation: "Confirm",
  execution: "Execute",
  failure: "Failure",
  human_handoff: "Handoff",
};

const tones = { clarify: "warn", warn: "bad", handoff: "bad", wait: "" };

export function drawWorkflow(session) {
  const { stage = "issue_identification", next } = session.latest ?? {};
  fill(byId("workflow"),
    section("Workflow", h("ol.stages", null, Object.entries(stages).map(([name, label]) =>
      h("li", { title: name, "aria-current": name === stage && "step" }, label)))),
    next && section("Next move",
      h("p.wrap.move", null,
        tag(next.move, tones[next.move] ?? "good"),
        [next.slot, ...(next.also ?? [])].filter(Boolean).map((slot) => h("code", null, nameIn(session, next.service, slot))),
        next.action && h("code", null, next.action.id)),
      h("p.reason", null, h("small", null, "Reason: "), next.reason)));
}
