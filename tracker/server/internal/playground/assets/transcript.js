// Draws the turns, and the other inputs between them.

import { byId, fill, h } from "./dom.js";
import { highlight, spansByTurn } from "./evidence.js";
import { nameIn, shown, slotOf } from "./values.js";

export function drawTranscript(session) {
  const spans = spansByTurn(session.snapshot);
  byId("welcome").hidden = session.entries.length > 0 || session.services.length === 0;
  fill(byId("intents"), session.services.flatMap((service) => service.intents ?? []).slice(0, 8)
    .map((intent) => h("li", null, intent.description || intent.name)));
  fill(byId("transcript"), session.entries.map(({ input, update, move }) => {
    if (!input.speaker) return h("li.event", null, describe(session, input));
    return h(`li.turn.${input.speaker === "user" ? "user" : "system"}`, null,
      h("p.bubble", { id: `turn-${update.turn}` }, highlight(input.text ?? "", spans.get(update.turn))),
      h("small", null, `${update.turn} · ${move ?? input.speaker}`));
  }));
}

function describe(session, { time, ...input }) {
  const { result, edit } = input;
  const slot = edit?.slot && nameIn(session, edit.service, edit.slot);
  if (edit?.op === "set") return `${slot} was set to ${shown(edit.value, slotOf(session, edit.service, edit.slot)?.sensitive)}`;
  if (edit?.op === "clear") return `${slot} was cleared`;
  if (!result) return h("code", null, JSON.stringify(input));
  if (result.error) return `${result.action} failed: ${result.error}`;
  return `${result.action} ${result.status?.replace("_", " ") ?? "succeeded"}`;
}
