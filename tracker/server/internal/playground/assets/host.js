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

const filled = (parent) => Object.fromEntries([...parent.querySelectorAll("input[data-slot]")]
  .map((input) => [input.dataset.slot, input.value.trim()]).filter(([slot, value]) => slot && value));

const field = (slot) => h("label", null, slot, h("input", { "data-slot": slot, autocomplete: "off" }));

// freeField is one that the schema does not declare.
function freeField() {
  const value = h("input.content", { "data-slot": "", autocomplete: "off", placeholder: "shipped" });
  const name = h("input.name", { autocomplete: "off", placeholder: "status", oninput: () => (value.dataset.slot = name.value.trim()) });
  return [h("label.first", null, "Field", name), h("label", null, "Value", value)];
}

function resultForm(session, action, send) {
  const intent = session.services.find((s) => s.service_name === action.service).intents.find((i) => i.name === action.intent);
  const results = intent.result_slots ?? [];
  const row = () => h("div.fields", null, results.length > 0 ? results.map(field) : freeField());
  const rows = h("div", null, row());
  const addRow = () => rows.appendChild(row()).querySelector("input")?.focus();
  const addField = () => {
    const labels = freeField();
    rows.lastChild.append(...labels);
    labels[0].focus();
  };
  const report = (parents, outcome) => (event) => {
    event.preventDefault();
    const items = [...parents()].map(filled).filter((item) => Object.keys(item).length > 0);
    send({ result: { action: action.id, ...outcome(), ...(items.length > 0 && { items }) } });
  };

  const sent = [...new Set([action, ...(action.items ?? [])].flatMap(({ parameters }) => Object.keys(parameters ?? {})))];
  const error = h("input", { required: "", autocomplete: "off", placeholder: "fully booked" });
  const blamed = h("select", null, h("option", { value: "" }, "none"), sent.map((slot) => h("option", { value: slot }, slot)));
  const instead = h("div.fields", null, sent.map(field));
  return h("div", { role: "group", "aria-label": `Result of ${action.id}` },
    h("p.wrap", null, tag("You are the tool", "warn"), h("code", null, call(session, action))),
    h("form.success", { onsubmit: report(() => rows.children, () => ({})) }, rows,
      h("div.wrap", null,
        h("button.primary", null, "Report success"),
        h("button.quiet", { type: "button", onclick: addField }, "Add a field"),
        !action.transactional && h("button.quiet", { type: "button", onclick: addRow }, "Add a result"))),
    h("details", null, h("summary", null, "It failed"),
      h("form.failure", { onsubmit: report(() => [instead], () => ({ error: error.value, ...(blamed.value && { slot: blamed.value }) })) },
        h("div.fields", null, h("label", null, "What the user is told", error), h("label", null, "Value at fault", blamed)),
        sent.length > 0 && [h("small", null, "Values to offer instead, if any"), instead],
        h("div.wrap", null, h("button", null, "Report failure")))));
}
