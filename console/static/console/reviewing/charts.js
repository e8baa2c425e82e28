// Chart.js in the console's colours. The admin's theme loads the library.
const root = document.documentElement;

export const colour = (name) => getComputedStyle(root).getPropertyValue(`--${name}`).trim();

export function draw(canvas, type, data, options) {
  Chart.defaults.font.family = "Inter, sans-serif";
  const legend = { position: "bottom", labels: { usePointStyle: true, boxHeight: 8 } };
  const plugins = { legend, ...options.plugins };
  const chart = new Chart(canvas, {
    type,
    data,
    options: { animation: false, maintainAspectRatio: false, ...options, plugins },
  });
  function follow() {
    chart.options.plugins.legend.labels.color = colour("text");
    for (const scale of Object.values(chart.options.scales)) {
      scale.ticks.color = colour("muted");
      scale.grid.color = colour("line");
    }
    chart.update();
  }
  follow();
  new MutationObserver(follow).observe(root, { attributeFilter: ["class"] });
  return chart;
}
