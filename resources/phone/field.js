// The field from above, and how far each foe is from the first of his people.
"use strict";

function fieldMap(mine) {
  const { tokens, circle } = state;
  if (tokens.length === 0) return [];
  const span = axis => [Math.min(...tokens.map(each => each[axis])), Math.max(...tokens.map(each => each[axis]))];
  const [[left, right], [top, bottom]] = [span("x"), span("y")];
  const scale = Math.min(280 / Math.max(right - left, 10), 260 / Math.max(bottom - top, 10));
  const height = (bottom - top) * scale + 44;
  const at = ({ x, y }) => ({ cx: 168 + (x - (left + right) / 2) * scale, cy: 22 + (y - top) * scale });
  const me = tokens.find(each => mine.some(ally => ally.name === each.name));
  const isAlly = token => state.party.some(ally => ally.name === token.name);
  const radius = Math.min(11, Math.max(4, scale));
  const dot = token => svg("g", { class: `token ${token === me ? "me" : isAlly(token) ? "ally" : "foe"} ${token.absence ? "gone" : ""}` },
    svg("circle", { ...at(token), r: radius }),
    radius > 7 && svg("text", { x: at(token).cx, y: at(token).cy, "font-size": radius }, token.name.match(/\d+$/)?.[0] ?? [...token.name][0]));
  const paces = token => Math.ceil(Math.hypot(token.x - me.x, token.y - me.y) - 0.02);
  const foes = me ? tokens.filter(each => !isAlly(each) && !each.absence).sort((one, other) => paces(one) - paces(other)) : [];
  return [html("h3", "", words.field),
    svg("svg", { class: "map", viewBox: `0 0 336 ${height}`, "aria-hidden": true },
      circle.r > 0 && svg("circle", { class: "aegis", ...at(circle), r: circle.r * scale }), tokens.map(dot)),
    html("ol", "chips", foes.map(each => html("li", "", each.name, " ", html("small", "", words.paces.replace("%1", paces(each))))))];
}
