// Lets the author set or clear a slot, as a host can.

import { h } from "./dom.js";

// editButton opens a form under the slot's row, and Escape closes it.
export function editButton(service, slot, value, send) {
  const button = h("button.link.edit", { "aria-label": `Edit ${slot.name}`, onclick: open }, "edit");
  const edit = (op, more) => send({ edit: { op, service, slot: slot.name, ...more } });

  function open() {
    const field = slot.is_categorical && !slot.list
      ? h("select", null, slot.possible_values.map((v) => h("option", { value: v }, v)))
      : h("input", { type: slot.sensitive ? "password" : "text", autocomplete: "off" });
    field.required = true;
    field.ariaLabel = `Value of ${slot.name}`;
    if (value && !slot.sensitive) field.value = value.value;
    const close = () => {
      row.remove();
      button.hidden = false;
      button.focus();
    };
    const set = (event) => {
      event.preventDefault();
      edit("set", { value: field.value });
    };
    const row = h("dd.note", null, h("form.editor.wrap", { onsubmit: set, onkeydown: ({ key }) => key === "Escape" && close() },
      field,
      h("button.primary", null, "Set"),
      value && h("button.clear", { type: "button", onclick: () => edit("clear") }, "Clear"),
      h("button.quiet", { type: "button", onclick: close }, "Cancel")));
    button.closest(".slot").append(row);
    button.hidden = true;
    field.focus();
    field.select?.();
  }
  return button;
}
