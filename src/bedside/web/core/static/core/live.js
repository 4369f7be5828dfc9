// Keeps an element up to date for as long as it has data-live: the address of a page or fragment with its new self.

import { sleep } from "./helpers.js";

const POLL_MS = 3000;
const shown = document.querySelector("[data-live]");

while (shown?.hasAttribute("data-live")) {
  await sleep(POLL_MS);
  if (document.hidden) continue;
  try {
    const response = await fetch(shown.dataset.live, { headers: { "X-Unattended": "1" } });
    if (response.status === 401) location.reload(); // to sign in again
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(shown.id);
    if (fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes); // or it would be read out again
    if (!fresh.hasAttribute("data-live")) shown.removeAttribute("data-live");
  } catch {
    // The server is down. The next poll will tell.
  }
}
