// What every page can use: a question before a button acts, and a button that copies a text.
addEventListener("click", (event) => {
  const button = event.target.closest("[data-confirm], [data-copy]");
  if (!button) return;
  if (button.dataset.copy) {
    const source = document.getElementById(button.dataset.copy);
    source.select();
    navigator.clipboard?.writeText(source.value).then(() => (button.textContent = "Copied"), () => {});
  } else if (!confirm(button.dataset.confirm)) event.preventDefault();
}, true);

// On a short screen the sidebar scrolls, and the page that is open may be below its edge.
document.querySelector(".side [aria-current]")?.scrollIntoView({ block: "nearest" });

// Unfold takes every file input for its own widget, and fails on a plain one.
addEventListener("change", (event) => {
  if (event.target.matches(".console input[type=file]")) event.stopPropagation();
}, true);
