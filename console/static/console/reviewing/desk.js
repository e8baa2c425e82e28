// Opens traces in place, and keeps the inbox and the conversation up to date.
const REFRESH_MILLISECONDS = 3000;
const NEAR_THE_END = 80;
const desk = document.querySelector(".desk");
const thread = document.getElementById("thread");

async function fetchPart(url, id) {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) return null;
  return new DOMParser().parseFromString(await response.text(), "text/html").getElementById(id);
}

function markChosen() {
  const near = new URLSearchParams(location.search).get("near");
  const turn = document.getElementById("trace").dataset.turn ?? near;
  for (const exchange of document.querySelectorAll(".exchange")) {
    exchange.classList.toggle("is-chosen", exchange.dataset.turn === turn);
  }
  return document.querySelector(".is-chosen");
}

function rememberTurn(turn) {
  const address = new URL(location);
  if (turn) address.searchParams.set("turn", turn);
  else address.searchParams.delete("turn");
  history.replaceState(null, "", address);
}

async function openTrace(link) {
  const panel = await fetchPart(link.dataset.trace, "trace");
  if (!panel) return location.assign(link.href);
  document.getElementById("trace").replaceWith(panel);
  rememberTurn(panel.dataset.turn);
  markChosen()?.scrollIntoView({ block: "nearest" });
  panel.focus({ preventScroll: true });
}

function closeTrace() {
  const panel = document.getElementById("trace");
  if (panel.hidden) return;
  panel.hidden = true;
  document.querySelector(".is-chosen .why")?.focus();
  delete panel.dataset.turn;
  rememberTurn(null);
  markChosen();
}

function keepFresh(part) {
  let shown = part.innerHTML;
  async function refresh() {
    const fresh = document.hidden ? null : await fetchPart(part.dataset.live, part.id);
    if (fresh && fresh.innerHTML !== shown) {
      const wasAtEnd = part.scrollHeight - part.scrollTop - part.clientHeight < NEAR_THE_END;
      shown = fresh.innerHTML;
      part.replaceChildren(...fresh.childNodes);
      markChosen();
      if (part === thread && wasAtEnd) part.scrollTop = part.scrollHeight;
    }
    setTimeout(refresh, REFRESH_MILLISECONDS);
  }
  setTimeout(refresh, REFRESH_MILLISECONDS);
}

desk.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey) return;
  const bubble = getSelection().isCollapsed && event.target.closest(".exchange .by-bot");
  const link = bubble ? bubble.parentNode.querySelector(".why") : event.target.closest(".why");
  if (!link && !event.target.closest("[data-close]")) return;
  event.preventDefault();
  if (link) openTrace(link);
  else closeTrace();
});

desk.addEventListener("change", ({ target }) => {
  if (target.matches(".desk-filters select")) target.form.requestSubmit();
});

desk.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeTrace();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.name === "text") {
    event.target.form.querySelector("[value=send]").click();
  }
});

document.querySelectorAll("[data-live]").forEach(keepFresh);
// The page has no height until the frame has started and its fonts have loaded.
const firstLayout = new ResizeObserver(() => {
  if (!desk.offsetHeight) return;
  firstLayout.disconnect();
  desk.style.setProperty("--above", `${desk.getBoundingClientRect().top + scrollY}px`);
  document.querySelector(".desk-entry[aria-current]")?.scrollIntoView({ block: "nearest" });
  const chosen = markChosen();
  if (thread) thread.scrollTop = chosen ? chosen.offsetTop - NEAR_THE_END : thread.scrollHeight;
});
document.fonts.ready.then(() => firstLayout.observe(desk));
