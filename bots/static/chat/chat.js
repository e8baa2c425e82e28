const POLL_MILLISECONDS = 3000;
const { messages: url, newChat } = document.getElementById("chat").dataset;
const words = JSON.parse(document.getElementById("words").textContent);
const log = document.getElementById("log");
const input = document.getElementById("text");

let chat = sessionStorage.getItem(url) ?? newChat;
let lastPushed = 0;
let sending = Promise.resolve();

function add(parent, tag, properties) {
  const element = parent.appendChild(Object.assign(document.createElement(tag), properties));
  log.scrollTop = log.scrollHeight;
  return element;
}

const bubble = (who, textContent) => add(log, "div", { className: `bubble ${who}`, textContent });

function showAttachment(reply, file, place) {
  const source = file.file?.startsWith("https://")
    ? file.file
    : `${url}${reply.id}/${place}/?${new URLSearchParams({ chat })}`;
  const holder = bubble("bot", "");
  if (file.kind === "photo") add(holder, "img", { src: source, alt: file.name ?? "" });
  else if (file.kind === "voice") add(holder, "audio", { src: source, controls: true });
  else if (file.kind === "location") {
    const spot = new URLSearchParams({ mlat: file.latitude ?? 0, mlon: file.longitude ?? 0 });
    const href = `https://www.openstreetmap.org/?${spot}`;
    add(holder, "a", { href, target: "_blank", textContent: words.map });
  } else add(holder, "a", { href: source, textContent: file.name || file.kind });
}

function show(reply) {
  reply.attachments.forEach((file, place) => showAttachment(reply, file, place));
  if (reply.text) bubble("bot", reply.text);
  if (!reply.buttons.length) return;
  const row = add(log, "div", { className: "buttons" });
  for (const { id, label, url: href } of reply.buttons) {
    if (!href) add(row, "button", { textContent: label, onclick: () => send({ button: id }, label) });
    else if (/^https?:/.test(href)) add(row, "a", { textContent: label, href, target: "_blank" });
  }
}

function send(message, shown) {
  if (shown) bubble("guest", shown);
  sending = sending.then(async () => {
    const body = JSON.stringify({ chat, ...message });
    const response = await fetch(url, { method: "POST", body }).catch(() => null);
    if (response?.ok) return show(await response.json());
    bubble("notice", response?.status === 429 ? words.too_fast : words.offline);
    input.value ||= message.text ?? "";
  });
}

async function read(query) {
  const response = await fetch(`${url}?${new URLSearchParams({ chat, ...query })}`).catch(() => null);
  return response?.ok ? (await response.json()).messages : null;
}

async function poll() {
  for (const reply of (await read({ after: lastPushed })) ?? []) {
    lastPushed = reply.id;
    show(reply);
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

document.getElementById("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text) send({ text }, text);
};

const history = await read({});
if (history === null) chat = newChat;
sessionStorage.setItem(url, chat);
for (const reply of history ?? []) {
  if (reply.said && reply.said !== "/start") bubble("guest", reply.said);
  lastPushed = reply.id;
  show(reply);
}
if (!history?.length) send({ text: "/start" });
setTimeout(poll, POLL_MILLISECONDS);
