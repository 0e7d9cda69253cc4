// Calls the service. Every URL is relative to the page.

import { askForToken, token } from "./token.js";

const patience = 60_000; // ms before a request is given up

async function request(method, url, { body, key, keepalive, signal } = {}) {
  const headers = {};
  if (token()) headers.Authorization = `Bearer ${token()}`;
  if (body) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  const limit = AbortSignal.timeout(patience);
  let response;
  try {
    response = await fetch(url, { method, headers, keepalive, body: body && JSON.stringify(body), cache: "no-store",
      signal: signal ? AbortSignal.any([signal, limit]) : limit });
  } catch {
    throw new Error(limit.aborted ? "The server did not answer." : "The server cannot be reached. Is it running?");
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && (answer || response.status === 204)) return answer;
  if (response.status === 401 && !keepalive) askForToken(token() ? "The server refused this token." : "");
  const message = answer?.detail ?? `the answer, with status ${response.status}, is not the service's`;
  throw Object.assign(new Error(message[0].toUpperCase() + message.slice(1)), { status: response.status });
}

// refused tells an error that says no from one that may pass, or that leaves the outcome unknown.
export const refused = ({ status }) => status >= 400 && status < 500 && ![401, 408, 429].includes(status);

const conversation = (id) => `v1/conversations/${encodeURIComponent(id)}`;

export const listSchemas = () => request("GET", "v1/schemas");
export const checkSchema = (body) => request("POST", "v1/schemas/check", { body });
export const create = (body, signal) => request("POST", "v1/conversations", { body, signal });
export const apply = (id, body, key, signal) => request("POST", `${conversation(id)}/turns`, { body, key, signal });
export const snapshot = (id, signal) => request("GET", conversation(id), { signal });
export const remove = (id) => request("DELETE", conversation(id), { keepalive: true });
