// The map of turns or conversations. The server places the points; this colours them.
import { colour, draw } from "./charts.js";

const PALETTE = ["#6366f1", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#a3a310", "#a855f7"];
// Shapes tell the groups apart for those who cannot see the colours.
const SHAPES = ["circle", "rect", "triangle", "rectRot"];
const NONE = "none";
const OTHER = "other";
const FIXED = {
  "1 of 5": "#d73027", "2 of 5": "#f08a4b", "3 of 5": "#d9b430", "4 of 5": "#56b4e9", "5 of 5": "#2b6cd4",
  Answered: colour("answered"), "Asked back": "#56b4e9", Clarified: colour("clarify"),
  Unknown: colour("unknown"), Declined: "#a855f7", "With a person": colour("handed_over"),
  [NONE]: "#9aa3b266", [OTHER]: "#7b8494",
};
const map = document.getElementById("map");
const [status, list, of, by] = ["[role=status]", "ul", "[name=of]", "[name=colour]"].map(
  (selector) => map.querySelector(selector),
);
const pointAt = (chart, { datasetIndex, index }) => chart.data.datasets[datasetIndex].data[index];
const clipped = (text) => (text.length > 60 ? `${text.slice(0, 59)}…` : text);
const axis = { display: false, suggestedMin: -0.04, suggestedMax: 1.04, bounds: "data" };
let points = [];

const chart = draw(map.querySelector("canvas"), "scatter", { datasets: [] }, {
  scales: { x: axis, y: { ...axis } },
  interaction: { mode: "nearest", intersect: true },
  onClick: (_, [hit], shown) => hit && location.assign(pointAt(shown, hit).url),
  onHover: (_, hits, shown) => { shown.canvas.style.cursor = hits.length ? "pointer" : ""; },
  plugins: {
    tooltip: {
      filter: (_, place) => place === 0,
      callbacks: {
        title: ([item]) => item && clipped(item.raw.text),
        label: (item) => `${item.dataset.label}: ${clipped(item.raw.reply.replace(/\s+/g, " "))}`,
      },
    },
  },
});

function groupsBy(name) {
  const groups = new Map();
  for (const point of points) {
    const label = point[name] || NONE;
    groups.set(label, [...(groups.get(label) ?? []), point]);
  }
  const none = groups.get(NONE) ?? [];
  groups.delete(NONE);
  const ranked = [...groups].sort((one, other) => other[1].length - one[1].length);
  const rest = ranked.splice(PALETTE.length).flatMap(([, members]) => members);
  return [...ranked.sort(), [OTHER, rest], [NONE, none]].filter(([, members]) => members.length);
}

function entry(point) {
  const link = Object.assign(document.createElement("a"), { href: point.url, textContent: point.text });
  link.className = "grow plain";
  const line = document.createElement("li");
  line.append(link, point[by.value]);
  return line;
}

function paint() {
  const groups = groupsBy(by.value);
  chart.data.datasets = groups.map(([label, data], place) => ({
    label,
    data,
    backgroundColor: FIXED[label] ?? PALETTE[place],
    pointStyle: SHAPES[place % SHAPES.length],
    borderWidth: 0,
    pointRadius: 4.5,
    pointHoverRadius: 8,
    pointHitRadius: 4,
  }));
  chart.update();
  list.replaceChildren(...groups.flatMap(([, members]) => members.map(entry)));
}

async function load() {
  const asked = of.value;
  const response = await fetch(`${map.dataset.points}&of=${asked}`).catch(() => null);
  const found = response?.ok && !response.redirected ? await response.json() : null;
  if (asked !== of.value) return;
  if (!found) {
    status.textContent = "The map could not be loaded. Reload the page.";
  } else if (!found.points) {
    status.textContent = `Reading messages: ${found.done} of ${found.of}…`;
    load();
  } else {
    points = found.points;
    status.textContent = `${points.length} ${points.length === 1 ? "point" : "points"}`;
    map.querySelector(".empty").hidden = points.length > 0;
    map.querySelector(".drawn").hidden = points.length === 0;
    paint();
  }
}

of.addEventListener("change", load);
by.addEventListener("change", paint);
load();
