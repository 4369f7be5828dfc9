// The draft as this page has it, and its saving. Events on the document say what happened.

const { url, csrf } = document.getElementById("editor").dataset;
const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const [PAUSE, RETRY] = [600, 4000];

export const { steps, words } = embedded("draft-form");
/** content, revision, title, standing and problems. */
export const draft = embedded("draft-state");

let [edits, savedEdits] = [0, 0];
let timer;
let queue = Promise.resolve();

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const unsaved = () => edits !== savedEdits;
export const get = (path) => path.reduce((part, key) => part?.[key], draft.content);

/** A blank takes its key away, and with it any part that is left empty, such as a carer. */
export function set(path, value) {
  const write = (part, [key, ...rest]) => {
    if (rest.length) write((part[key] ??= {}), rest);
    else part[key] = value;
    const now = part[key] ?? "";
    const blank = now === "" || now === false || (typeof now === "object" && !Object.keys(now).length);
    if (blank && !Array.isArray(part)) delete part[key];
  };
  write(draft.content, path);
  edits += 1;
  saveIn(PAUSE);
  tell("draft-edited");
}

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => saved().catch(() => {}), delay); // the page has been told of any failure
}

/** One call at a time, so that each names the revision that the last one made. */
function inTurn(call) {
  return (queue = queue.then(call, call));
}

async function put(keep) {
  const sent = edits;
  const whole = (key, value) => value?.toWellFormed?.() ?? value;
  const body = JSON.stringify({ content: draft.content, revision: draft.revision, keep }, whole);
  const response = await fetch(url, { method: "PUT", headers: { "X-CSRFToken": csrf, "Content-Type": "application/json" }, body }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok || !reply) {
    if (response?.status === 409) tell("draft-conflict");
    else tell("draft-unsaved", reply?.error ?? words.unsaved);
    if (!reply || response.status === 401) saveIn(RETRY);
    throw new Error(reply?.error ?? words.conflict);
  }
  const { content, aside, ...state } = reply;
  Object.assign(draft, state);
  savedEdits = sent;
  if (keep === "theirs") replace({ content });
  tell("draft-saved", { revision: draft.revision, aside });
}

function replace(state) {
  Object.assign(draft, state);
  savedEdits = edits;
  tell("draft-replaced");
}

/** Resolves to the revision that holds everything typed so far. Rejects if that can't be saved. */
export const saved = () =>
  inTurn(async () => {
    while (unsaved()) await put();
    return draft.revision;
  });

/** Ends a conflict: "mine" or "theirs" stays here, and the other becomes a copy. */
export const settle = (keep) => inTurn(() => put(keep));

/** Takes up what another panel changed on the server. What was typed meanwhile is a conflict, never dropped. */
export const reload = () =>
  inTurn(async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(words.unsaved);
    const state = await response.json();
    if (unsaved()) return saveIn(0);
    replace(state);
    tell("draft-saved", { revision: draft.revision });
  });
