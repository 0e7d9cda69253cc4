// Asks for a bearer token.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

export const token = () => recall("token") ?? "";

export function askForToken(reason = "") {
  byId("token-reason").textContent = reason;
  byId("token").value = token();
  if (!byId("token-dialog").open) byId("token-dialog").showModal();
  byId("token").select();
}

export function watchToken(onChange) {
  byId("token-open").addEventListener("click", () => askForToken());
  byId("token-cancel").addEventListener("click", () => byId("token-dialog").close());
  byId("token-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = byId("token").value.trim();
    if (/[^!-~]/.test(typed)) return askForToken("A token is printable ASCII without spaces.");
    remember("token", typed);
    byId("token-dialog").close();
    onChange();
  });
}
