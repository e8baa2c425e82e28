// Numbers the lines of the notation, since its errors are told by line.
for (const area of document.querySelectorAll("textarea.code:not([name=goal])")) {
  const frame = Object.assign(document.createElement("div"), { className: "numbered" });
  const numbers = Object.assign(document.createElement("pre"), { ariaHidden: "true" });
  const update = () => {
    numbers.textContent = area.value.split("\n").map((_, line) => line + 1).join("\n");
    numbers.scrollTop = area.scrollTop;
  };
  area.replaceWith(frame);
  frame.append(area, numbers);
  area.addEventListener("input", update);
  area.addEventListener("scroll", update);
  update();
}
