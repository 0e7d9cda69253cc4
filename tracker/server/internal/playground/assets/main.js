// Joins the editor, the conversation and the views.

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

const message = byId("message");
const editor = new Editor(followEditor);
let session = new Session();
let sending = false;
let storing = false;

// An edit takes effect at once, unless that would end a conversation.
function followEditor() {
  if (session.entries.length === 0 && !storing) restart();
  else byId("apply").hidden = !editor.schema || editor.schema.source === session.source;
}

function restart() {
  session.end();
  session = new Session(editor.schema ?? undefined);
  byId("apply").hidden = true;
  showError();
  draw();
}

function draw() {
  drawTranscript(session);
  drawHost(session, answer);
  drawState(session);
  drawWorkflow(session);
  drawRepairs(session);
  byId("save").disabled = session.entries.length === 0;
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

function showError(error) {
  const gone = error?.status === 404 && session.id ? ". Restart to go on." : "";
  byId("error").textContent = error ? error.message + gone : "";
}

function setSending(now) {
  sending = now;
  byId("send").setAttribute("aria-disabled", now);
}

// send applies one input, and calls onStored once the server has it.
async function send(input, onStored) {
  if (sending) return;
  setSending(true);
  let current = session;
  try {
    if (session.entries.length === 0) await editor.settled();
    current = session;
    if (current.services.length === 0) throw new Error("Choose or paste a schema without errors first.");
    showError();
    storing = true;
    await current.apply(input);
    onStored();
    await current.reply().finally(draw);
    const { move, text } = session.latest?.next ?? {};
    byId("announcer").textContent = text || move || "";
  } catch (error) {
    if (current === session) showError(error);
  } finally {
    storing = false;
    setSending(false);
  }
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
    restart();
    message.focus();
  });
}
byId("save").addEventListener("click", () => saveScenario(session));
addEventListener("pagehide", restart);

const load = () => editor.load().then(() => showError(), showError);
watchToken(load);
draw();
load();
