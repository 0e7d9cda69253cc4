// Lets the author act as the host: report a call's result, decide a permission,
// undo a call, or take the conversation back from a person.

import { byId, fill, h, tag } from "./dom.js";
import { call } from "./values.js";

let drawn = new Map();

// drawHost shows a form for each thing that the host owes. A form that is still
// owed is kept, with what has been typed in it.
export function drawHost(session, send) {
  const forms = new Map();
  const owe = (what, make) => {
    const key = `${session.id} ${what}`;
    forms.set(key, drawn.get(key) ?? make());
  };
  const button = (label, input) => h("button", { onclick: () => send(input) }, label);
  const card = (text, ...buttons) => h("div", null, h("p", null, text), h("div.wrap", null, buttons));

  for (const action of session.snapshot.actions ?? []) {
    if (action.status === "released") owe(`result ${action.id}`, () => resultForm(session, action, send));
    else if (action.rollback) {
      owe(`rollback ${action.id}`, () => card(`${action.id} ran on values that no longer hold.`,
        button("Report it undone", { result: { action: action.id, status: "rolled_back" } })));
    }
  }
  const permission = session.latest?.next.permission;
  if (permission) {
    owe(`permission ${permission}`, () => card(`The call needs the permission “${permission}”.`,
      button("Grant", { permissions: { [permission]: true } }), button("Refuse", { permissions: { [permission]: false } })));
  }
  if (session.latest?.stage === "human_handoff") {
    owe("resume", () => card("A person has the conversation.", button("Take it back", { control: "resume" })));
  }
  drawn = forms;
  fill(byId("host"), [...forms.values()]);
}

function resultForm(session, action, send) {
  const service = session.services.find((s) => s.service_name === action.service);
  const results = service.intents.find((i) => i.name === action.intent).result_slots ?? [];
  const slots = results.length > 0 || action.transactional ? results : service.slots.map((s) => s.name);
  const row = () => h("div.fields", null, slots.map((slot) => h("label", null, slot, h("input", { "data-slot": slot, autocomplete: "off" }))));
  const rows = h("div", null, row());
  const items = () => [...rows.children]
    .map((fields) => [...fields.querySelectorAll("input")].filter((i) => i.value.trim()).map((i) => [i.dataset.slot, i.value.trim()]))
    .filter((pairs) => pairs.length > 0).map(Object.fromEntries);
  const addRow = () => rows.appendChild(row()).querySelector("input")?.focus();
  const report = (outcome) => (event) => {
    event.preventDefault();
    const found = items();
    send({ result: { action: action.id, ...outcome(), ...(found.length > 0 && { items: found }) } });
  };

  const error = h("input", { required: "", autocomplete: "off", placeholder: "fully booked" });
  const blamed = h("select", null, h("option", { value: "" }, "none"), Object.keys(action.parameters ?? {}).map((slot) => h("option", { value: slot }, slot)));
  return h("div", { role: "group", "aria-label": `Result of ${action.id}` },
    h("p.wrap", null, tag("You are the tool", "warn"), h("code", null, call(session, action))),
    h("form.success", { onsubmit: report(() => ({})) }, rows,
      h("div.wrap", null,
        h("button.primary", null, "Report success"),
        !action.transactional && h("button.quiet", { type: "button", onclick: addRow }, "Add a result"))),
    h("details", null, h("summary", null, "It failed"),
      h("form.failure", { onsubmit: report(() => ({ error: error.value, ...(blamed.value && { slot: blamed.value }) })) },
        h("div.fields", null, h("label", null, "What the user is told", error), h("label", null, "Value at fault", blamed)),
        h("div.wrap", null, h("button", null, "Report failure"), h("small", null, "Any values above are offered instead.")))));
}
