// A magus’s shells, drawn as the window draws them.
"use strict";

// A Parma shell is solid, a lent one beaded, and a Rego Vim shell made of blocks.
function ring({ style, level, plan }, r, width) {
  const round = 2 * Math.PI * r;
  const share = level / Math.max(1, plan);
  const band = (more, thickness = width) => svg("circle", { r, "stroke-width": thickness, ...more });
  const parts = share < 1 ? [band({ class: "ghost" }), band({ class: "thread" }, 1)] : [];
  if (level > 0 && style === "rego") {
    const block = round / Math.max(10, Math.round(r / 3.4));
    parts.push(band({ "stroke-dasharray": `${block * 0.76} ${block * 0.24}` }));
  } else if (level > 0) {
    parts.push(band(share < 1 ? { "stroke-dasharray": `${round * share} ${round}` } : {}));
  }
  if (level > 0 && style === "lent") {
    const beads = Math.round(round / Math.max(width * 0.75, 5));
    const dashes = `0 ${round / beads} `.repeat(Math.ceil(beads * share)) + `0 ${round}`;
    parts.push(band({ class: "beads", "stroke-dasharray": dashes }, width * 0.32));
  }
  return svg("g", { class: style, transform: "rotate(-90)" }, parts);
}

// Outermost first. A ring is thicker for a higher level, and all are thinner if they would not fit.
function rings(ally) {
  const core = ally.resistance || !ally.rings.length ? 52 : 25;
  const wanted = ({ plan }) => 14 + 0.9 * Math.min(plan, 40);
  const total = ally.rings.reduce((sum, each) => sum + wanted(each), 0);
  const shrink = Math.min(ally.resistance ? 1 : 1.6, (98 - core) / Math.max(1, total));
  const outer = core + total * shrink;
  let edge = outer;
  const bands = ally.rings.map(each => {
    const room = wanted(each) * shrink;
    const width = Math.max(room - 3, room * 0.6);
    edge -= room;
    return ring(each, edge + room - width / 2, width);
  });
  const half = outer + 2;
  return svg("svg", { viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, "aria-hidden": true },
    bands, svg("circle", { class: "core", r: core }), svg("text", { "font-size": core * 0.85 }, ally.core));
}

function levels(ally) {
  return html("ol", "chips levels", ally.rings.map(({ style, level, plan }) =>
    html("li", level < plan ? `${style} short` : style,
      html("span", "", words[style]), " ", html("b", "", level < plan ? `${level}/${plan}` : level))));
}
