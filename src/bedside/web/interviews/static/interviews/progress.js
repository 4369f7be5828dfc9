// Keeps "Current progress" up to date while it can be seen. The server renders it, with all text escaped.

import { list } from "./conversation.js";

const progress = document.getElementById("progress"); // an exam has none
let latest = 0;
let stale = false;

async function refresh() {
  if (!stale || progress.closest("[hidden]")) return;
  const mine = ++latest;
  try {
    const response = await fetch(progress.dataset.url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok || response.redirected || mine !== latest) return;
    progress.replaceChildren(...page.body.children);
    stale = false;
  } catch {
    // The next answer brings it up to date.
  }
}

if (progress) {
  list.addEventListener("answered", () => {
    stale = true;
    latest += 1; // what is on its way lacks this answer
    refresh();
  });
  const panel = progress.closest(".panel");
  if (panel) new MutationObserver(refresh).observe(panel, { attributeFilter: ["hidden"] });
}
