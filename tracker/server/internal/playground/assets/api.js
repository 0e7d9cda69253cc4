// Calls the service. Every URL is relative to the page.

import { askForToken, token } from "./token.js";

async function request(method, url, { body, key, keepalive } = {}) {
  const headers = {};
  if (token()) headers.Authorization = `Bearer ${token()}`;
  if (body) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  let response;
  try {
    response = await fetch(url, { method, headers, keepalive, body: body && JSON.stringify(body), cache: "no-store" });
  } catch {
    throw new Error("The server cannot be reached. Is it running?");
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && (answer || response.status === 204)) return answer;
  if (response.status === 401 && !keepalive) askForToken(token() ? "The server refused this token." : "");
  const message = answer?.detail ?? `the answer, with status ${response.status}, is not the service's`;
  throw Object.assign(new Error(message[0].toUpperCase() + message.slice(1)), { status: response.status });
}

const conversation = (id) => `v1/conversations/${encodeURIComponent(id)}`;

export const listSchemas = () => request("GET", "v1/schemas");
export const checkSchema = (body) => request("POST", "v1/schemas/check", { body });
export const create = (body) => request("POST", "v1/conversations", { body });
export const apply = (id, body, key) => request("POST", `${conversation(id)}/turns`, { body, key });
export const snapshot = (id) => request("GET", conversation(id));
export const remove = (id) => request("DELETE", conversation(id), { keepalive: true });
