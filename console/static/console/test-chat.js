// The test chat. Every message is sent again each time, so earlier replies follow the edits.
const chat = document.getElementById("test-chat");
const log = chat.querySelector(".chat-log");
const note = chat.querySelector("[data-note-for-chat]");
const input = chat.querySelector("input");
const usualNote = note.textContent;
let messages = [];
let latest = 0;

function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function draw(replies) {
  log.replaceChildren();
  replies.forEach((reply, place) => {
    add(log, "p", "bubble guest", messages[place].text);
    add(log, "p", "bubble", reply.text || "(no reply)");
    const trace = add(log, "details", "hint");
    add(trace, "summary", "", [reply.outcome, reply.source || reply.engine].join(" · "));
    add(trace, "p", "", reply.why);
    for (const each of reply.candidates) add(trace, "p", "", `${each.source}: ${each.score.toFixed(2)}`);
  });
  const row = add(log, "div", "row");
  for (const button of replies.at(-1)?.buttons.filter((each) => !each.url) ?? []) {
    add(row, "button", "btn small", button.label).onclick = () => send(button.label, true);
  }
}

async function send(text, tapped = false) {
  const editor = document.querySelector("#editor[data-tried]");
  const body = new FormData(editor ?? undefined);
  const asked = ++latest;
  messages.push({ text, tapped });
  body.set("intent", "chat");
  body.set("messages", JSON.stringify(messages));
  body.set("csrfmiddlewaretoken", chat.dataset.token);
  const pending = add(log, "p", "bubble guest", text);
  log.scrollTop = log.scrollHeight;
  const answer = await fetch(editor ? location.href : chat.dataset.url, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ note: "That did not work. You may be offline or signed out." }));
  if (asked !== latest) return;
  note.textContent = answer.note || usualNote;
  if (answer.replies) draw(answer.replies);
  else {
    input.value = messages.pop().text;
    pending.remove();
  }
  log.scrollTop = log.scrollHeight;
}

chat.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (input.value.trim()) send(input.value.trim());
  input.value = "";
});
chat.querySelector("[data-restart]").addEventListener("click", () => {
  latest += 1;
  messages = [];
  note.textContent = usualNote;
  log.replaceChildren();
});

// Folded away, it leaves the whole width to a table.
const folder = chat.querySelector("[data-fold]");
function fold(folded) {
  chat.parentElement.classList.toggle("folded", folded);
  folder.setAttribute("aria-expanded", !folded);
  sessionStorage.testChatFolded = folded;
}
folder.addEventListener("click", () => fold(sessionStorage.testChatFolded !== "true"));
fold(sessionStorage.testChatFolded === "true");
