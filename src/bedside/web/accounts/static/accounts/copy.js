const [link, said] = ["link", "copied"].map((id) => document.getElementById(id));

document.getElementById("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(link.textContent);
    said.textContent = said.dataset.done;
  } catch {
    getSelection().selectAllChildren(link); // the clipboard needs HTTPS
    said.textContent = said.dataset.selected;
  }
});
