// Draws an argument graph. Tapping fills in the form that adds and removes arrows.
const ROW = 88;
const DENIAL_BELOW = 38;
const container = document.getElementById("drawing");
const form = document.getElementById("arrow-form");
const chosen = document.getElementById("chosen");

function style() {
  const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const line = (name) => ({ "line-color": colour(name), "target-arrow-color": colour(name) });
  return Object.entries({
    node: {
      label: "data(label)", shape: "round-rectangle", width: 170, height: 28, "font-size": 13,
      "font-family": "Inter, sans-serif", "text-valign": "center", "text-wrap": "ellipsis",
      "text-max-width": 160, color: colour("--ink"), "background-color": colour("--raised"),
      "border-width": 1, "border-color": colour("--edge"),
    },
    "node.denial": { "border-style": "dashed", color: colour("--muted") },
    "node.reply": { height: 44, "background-color": colour("--accent-soft"), "border-color": colour("--accent") },
    "node.flawed": { "border-width": 3, "border-color": colour("--bad"), "background-color": colour("--bad-soft") },
    "node.picked": { "border-width": 3, "border-color": colour("--fill") },
    edge: { width: 1.6, opacity: 0.75, "curve-style": "straight" },
    "edge.attacks": { ...line("--bad"), "target-arrow-shape": "tee" },
    "edge.supports": { ...line("--good"), "target-arrow-shape": "triangle" },
    "edge.forward": { "source-endpoint": "50% 0%", "target-endpoint": "-50% 25%" },
    "edge.forward.attacks": { "target-endpoint": "-50% -25%" },
    "edge.sideways": { "curve-style": "unbundled-bezier", "control-point-weights": 0.5,
      "control-point-distances": (edge) => (edge.source().position("y") < edge.target().position("y") ? 230 : -230) },
    "edge.implied": { ...line("--edge"), width: 4, "target-arrow-shape": "none" },
    "edge.picked": { width: 4, opacity: 1 },
    ".faded": { opacity: 0.12 },
    "node.faded": { opacity: 0.45 },
  }).map(([selector, rules]) => ({ selector, style: rules }));
}

function elements({ nodes, edges }) {
  const [conditions, replies] = ["condition", "reply"].map((sort) =>
    nodes.filter((node) => node.sort === sort).map((node) => node.key));
  const height = Math.max(conditions.length, replies.length) * ROW;
  const gap = Math.min(Math.max(container.clientWidth - 220, 260), 520);
  const scale = Math.min(container.clientWidth / (gap + 220), 1);
  const y = (keys, key) => ((keys.indexOf(key) + 0.5) * height) / keys.length;
  const sorts = new Map(nodes.map((node) => [node.key, node.sort]));
  container.style.height = `${Math.min(Math.max(height * scale + 60, 300), 1200)}px`;
  return [
    ...nodes.map((node) => ({
      data: { id: node.key, label: (node.findings.length ? "⚠ " : "") + node.key.replaceAll("_", " ") },
      classes: [node.sort, node.findings.length ? "flawed" : "sound"],
      position: node.sort === "reply"
        ? { x: gap, y: y(replies, node.key) + DENIAL_BELOW / 2 }
        : { x: 0, y: y(conditions, node.denies || node.key) + (node.denies ? DENIAL_BELOW : 0) },
    })),
    ...edges.map((edge) => ({
      data: edge,
      classes: [edge.arrow, edge.implied ? "implied" : sorts.get(edge.target) === "reply" ? "forward" : "sideways"],
    })),
  ];
}

function fill(values) {
  if (form) for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
}

function highlight(graph, picked, near) {
  graph.elements().removeClass("picked faded");
  if (near) graph.elements().not(near).addClass("faded");
  picked?.addClass("picked");
  const row = [...document.querySelectorAll("[data-node]")].find((each) => each.dataset.node === picked?.id());
  chosen.replaceChildren(...(row ? row.cloneNode(true).childNodes : []));
  chosen.hidden = !row;
}

function tapNode(graph, node) {
  const source = form?.elements.source.value;
  if (source && source !== node.id() && !form.elements.target.value) {
    fill({ target: node.id(), ...(node.hasClass("reply") ? {} : { arrow: "attacks" }) });
    const pair = node.union(graph.getElementById(source));
    highlight(graph, pair, pair.union(pair.edgesWith(pair)));
  } else {
    fill({ source: node.hasClass("reply") ? "" : node.id(), target: "" });
    highlight(graph, node, node.closedNeighborhood());
  }
}

function draw() {
  const graph = window.cytoscape({
    container,
    elements: elements(JSON.parse(document.getElementById("graph-data").textContent)),
    style: style(),
    layout: { name: "preset", padding: 20 },
    userZoomingEnabled: false, // the wheel scrolls the page
    autounselectify: true,
    maxZoom: 2,
  });
  if (graph.zoom() > 1) graph.zoom(1).center();
  graph.on("tap", ({ target }) => {
    if (target === graph) {
      fill({ source: "", target: "" });
      highlight(graph);
    } else if (target.isNode()) tapNode(graph, target);
    else if (!target.data("implied")) {
      fill({ source: target.data("source"), arrow: target.data("arrow"), target: target.data("target") });
      highlight(graph, target, target.union(target.connectedNodes()));
    }
  });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    const renderedPosition = { x: graph.width() / 2, y: graph.height() / 2 };
    button.onclick = () => graph.zoom({ level: graph.zoom() * button.dataset.zoom, renderedPosition });
  }
  new MutationObserver(() => graph.style(style())).observe(document.documentElement, { attributeFilter: ["class"] });
  container.graph = graph;
}

// The page is hidden, and has no size, until Alpine has started.
if (container) document.fonts.ready.then(() => requestAnimationFrame(draw));
