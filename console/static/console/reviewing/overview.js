import { colour, draw } from "./charts.js";

const canvas = document.getElementById("outcomes");
if (canvas) {
  const { labels, series } = JSON.parse(document.getElementById("outcomes-data").textContent);
  const datasets = series.map(({ key, label, data }) => (
    { label, data, backgroundColor: colour(key), maxBarThickness: 48 }
  ));
  draw(canvas, "bar", { labels, datasets }, {
    interaction: { mode: "index", intersect: false },
    scales: {
      x: { stacked: true, grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 12 } },
      y: { stacked: true, ticks: { precision: 0, maxTicksLimit: 5 } },
    },
  });
}
