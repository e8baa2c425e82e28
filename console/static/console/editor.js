// Redraws an editor's rows, shows its impact and its live results, all without leaving the page.
const form = document.getElementById("editor");
const PAUSE = 400;
let unsaved = Boolean(form && "unsaved" in form.dataset);
let timer;
let latest = 0;

function post(extra) {
  const body = new FormData(form);
  for (const [name, value] of Object.entries(extra)) body.set(name, value);
  return fetch(location.href, { method: "POST", body });
}

function say(text) {
  const status = form.querySelector("[data-status]");
  if (status) status.textContent = text;
}

function markEdits(names = []) {
  for (const name of names) form.elements[name]?.classList.add("edited");
}

async function redraw(extra, ids) {
  const open = [...form.querySelectorAll("details[open]")].map((each) => each.id);
  const response = await post(extra).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  if (!page.getElementById("editor")) {
    say("That did not work. You may be offline or signed out; what you typed is still here.");
    return false;
  }
  for (const id of response.ok ? ids : ["fields", "refusals", "impact"]) {
    document.getElementById(id)?.replaceChildren(...page.getElementById(id).childNodes);
  }
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  markEdits(JSON.parse(page.getElementById("edited-cells")?.textContent ?? "[]"));
  say(unsaved ? "Not published yet" : "");
  return true;
}

async function showLive() {
  const asked = ++latest;
  const live = await post({ intent: "live" }).then((each) => each.json()).catch(() => null);
  if (!live || asked !== latest) return;
  document.getElementById("live").innerHTML = live.panel; // escaped by the server's templates
  for (const output of form.querySelectorAll("[data-note]")) {
    const fault = live.faults[output.dataset.note];
    output.textContent = fault ?? live.notes[output.dataset.note] ?? "";
    output.className = fault ? "fault" : "result";
  }
}

function changed() {
  unsaved = true;
  say("Not published yet");
  document.getElementById("impact").replaceChildren();
  clearTimeout(timer);
  if ("live" in form.dataset) timer = setTimeout(showLive, PAUSE);
}

async function rearrange(operation, focused) {
  const before = new Set([...form.elements].map((each) => each.name));
  form.inert = true; // whatever was typed meanwhile would be lost
  const done = await redraw({ rows: operation }, ["fields"]);
  form.inert = false;
  if (!done) return;
  changed();
  const controls = [...form.elements];
  const added = controls.find((each) => !before.has(each.name) && each.type !== "hidden");
  (document.getElementById(focused) ?? added ?? controls.find((each) => each.value === operation))?.focus();
}

async function showImpact(button) {
  button.disabled = true;
  say("Replaying recent messages and saved tests…");
  await redraw({ intent: "impact" }, ["impact", "refusals"]);
  button.disabled = false;
  form.querySelector("#impact section, [role=alert]")?.scrollIntoView({ block: "nearest" });
}

if (form) {
  form.addEventListener("input", ({ target }) => {
    if (target.closest(".cells")) target.classList.add("edited");
    changed();
  });
  form.addEventListener("change", ({ target }) => {
    if (target.dataset.redraws) rearrange("", target.id);
  });
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (button?.name === "rows") rearrange(button.value);
    else if (button?.value === "impact") showImpact(button);
    else {
      unsaved = false;
      return;
    }
    event.preventDefault();
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  markEdits(JSON.parse(document.getElementById("edited-cells")?.textContent ?? "[]"));
  if ("live" in form.dataset) showLive();
}
