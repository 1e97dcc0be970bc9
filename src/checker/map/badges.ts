import { type Drawing, zoomOf } from "./chart.js";
import type { Legend } from "./legend.js";
import { COLOURS, element, stroke, text } from "./svg.js";

/** Draws how many seekers stand in each State. A State that the game no longer has is left out. */
export function drawBadges(seekers: ReadonlyMap<string, number>, on: Drawing, legend: Legend) {
  const radius = 15 * zoomOf(on);
  // Where badges overlap, the largest crowd is on top.
  const crowds = [...seekers].filter(([, count]) => count > 0).sort(([, a], [, b]) => a - b);
  const badges = crowds.flatMap(([id, count]) => {
    const centre = on.badgeAt(id, radius);
    if (!centre) return [];
    legend.add("seekers");
    const digits = `${count}`;
    const width = radius * Math.max(2, 0.66 * digits.length + 0.6);
    const box = { x: centre.x - width / 2, y: centre.y - radius, width, height: radius * 2 };
    const rim = stroke(COLOURS.card, radius / 8);
    return [
      element("rect", { ...box, rx: radius, ...rim, fill: COLOURS.blue }),
      text(digits, centre, radius * 1.2),
    ];
  });
  const style = { "text-anchor": "middle", "font-weight": "bold", fill: COLOURS.card };
  return element("g", { id: "badges", ...style }, badges);
}
