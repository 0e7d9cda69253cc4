// Joins the editor, the conversation and the views.

import { refused } from "./api.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { drawHost } from "./host.js";
import { drawRepairs } from "./repairs.js";
import { saveScenario } from "./scenario.js";
import { Session } from "./session.js";
import { drawState } from "./state.js";
import { watchToken } from "./token.js";
import { drawTranscript } from "./transcript.js";
import { drawWorkflow } from "./workflow.js";

const slow = 3000; // ms after which a request may be tried again

const message = byId("message");
const editor = new Editor(followEditor);
let session = Session.restore();
// attempt is the work under way, if any, and retry repeats the latest.
let attempt = null;
let retry = null;

// An edit takes effect at once, unless that would end a conversation.
function followEditor() {
  if (session.entries.length === 0 && !session.unanswered) replaceSession();
  else byId("apply").hidden = !editor.schema || editor.schema.source === session.source;
}

function replaceSession() {
  session.end();
  session = new Session(editor.schema ?? undefined);
  byId("apply").hidden = true;
  showError();
  draw();
}

function draw() {
  drawTranscript(session);
  drawHost(session, answer);
  drawState(session, answer);
  drawWorkflow(session);
  drawRepairs(session);
  byId("save").disabled = session.entries.length === 0;
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

function showError(error, canRetry = false) {
  const gone = error?.status === 404 && session.id ? ". Restart to go on." : "";
  byId("error").textContent = error ? error.message + gone : "";
  byId("retry").hidden = !canRetry;
}

function setAttempt(next) {
  attempt?.abort();
  attempt = next;
  byId("send").setAttribute("aria-disabled", next !== null);
}

// run does some work in place of any that is under way, and offers it again if it fails or takes long.
async function run(work) {
  const mine = new AbortController();
  setAttempt(mine);
  retry = work;
  showError();
  const timer = setTimeout(() => attempt === mine && showError(new Error("Still waiting for the server."), true), slow);
  let failure;
  try {
    await work(mine.signal);
  } catch (error) {
    failure = error;
  }
  clearTimeout(timer);
  if (attempt !== mine) return;
  setAttempt(null);
  if (!failure?.local && !(failure && refused(failure))) draw();
  showError(failure, Boolean(failure) && !failure.local && !refused(failure));
}

// send applies one input, and calls onStored once the server has it.
function send(input, onStored) {
  if (attempt) return;
  let stored = false;
  let tries = 0;
  run(async (signal) => {
    if (session.entries.length === 0 && !session.unanswered) await editor.settled(tries++ > 0);
    signal.throwIfAborted();
    const current = session;
    if (current.services.length === 0) throw Object.assign(new Error("Choose or paste a schema without errors first."), { local: true });
    if (!stored) {
      await current.apply(input, signal);
      stored = true;
      onStored();
    }
    await current.catchUp(signal);
    const { move, text } = current.latest?.next ?? {};
    byId("announcer").textContent = text || move || "";
  });
}

// answer sends what a host's form gave. The form then goes, so the focus must move on.
const answer = (input) => send(input, () => message.focus());

function parse(typed) {
  if (!typed.startsWith("/json ")) return { speaker: "user", text: typed };
  try {
    return JSON.parse(typed.slice("/json ".length));
  } catch (error) {
    throw new Error(`/json takes one input line: ${error.message}`);
  }
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = message.value;
  if (!typed.trim()) return;
  try {
    send(parse(typed.trim()), () => {
      if (message.value.startsWith(typed)) message.value = message.value.slice(typed.length);
    });
  } catch (error) {
    showError(error);
  }
});

for (const id of ["restart", "apply"]) {
  byId(id).addEventListener("click", () => {
    setAttempt(null);
    replaceSession();
    message.focus();
  });
}
byId("save").addEventListener("click", () => saveScenario(session));
byId("retry").addEventListener("click", () => {
  run(retry);
  message.focus();
});

const load = () => run(async (signal) => {
  await editor.load();
  await session.catchUp(signal);
});
watchToken(load);
draw();
load();
