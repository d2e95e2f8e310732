// Draws what core/share/phone_json.cpp sends. Text only ever becomes text nodes, never markup.
"use strict";

const askEvery = 400; // milliseconds
const patience = 4000;

let state = null;
let me = null;
let picking = false;
try {
  me = localStorage.getItem("character");
} catch {} // a browser may refuse storage, and then he picks each time

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(child => child || child === 0));
  return node;
}
const html = (tag, classes, ...children) =>
  filled(document.createElement(tag), classes ? { class: classes } : {}, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A part that has not changed is left alone, so that it keeps its focus and is not read out again.
function show(id, ...children) {
  const part = document.getElementById(id);
  const fresh = filled(part.cloneNode(), {}, children);
  if (!fresh.isEqualNode(part)) part.replaceChildren(...fresh.childNodes);
}

function button(act, ...children) {
  const node = html("button", "", ...children);
  node.onclick = () => {
    act();
    draw();
    document.querySelector("#hero button")?.focus({ preventScroll: true });
  };
  return node;
}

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

function pips({ lost, length, text }, colour) {
  return filled(html("span", `pips ${colour}`), { role: "img", "aria-label": text },
    Array.from({ length }, (_, index) => html("i", index < lost ? "lost" : "")));
}

function sheet(ally) {
  const fact = (name, value) => html("div", "", html("dt", "", name), html("dd", "", value));
  return [
    html("header", "", html("h2", "", ally.name), button(() => (picking = true), words.change)),
    ally.absence && html("p", "absence", ally.absence),
    (ally.rings.length > 0 || ally.resistance) && rings(ally),
    ally.resistance ? html("p", "outlook", ally.resistance) : ally.rings.length > 0 && levels(ally),
    ally.outlook && html("p", "outlook", ally.outlook),
    html("dl", "",
      ally.body ? fact(words.body, pips(ally.body, "harm"))
        : fact(words.wounds, ally.wounds.length ? html("span", "harm", ally.wounds.join(", ")) : words.unhurt),
      fact(words.fatigue, pips(ally.fatigue, "fatigue")),
      ally.penalty && fact(words.penalty, html("span", "harm", ally.penalty)),
      fact(words.confidence, ally.confidence),
      ally.effects.length > 0 && fact(words.effects, html("ul", "", ally.effects.map(each => html("li", "", each))))),
  ];
}

function pick(name) {
  me = name;
  picking = false;
  scrollTo(0, 0);
  try {
    localStorage.setItem("character", name);
  } catch {}
}

function choices() {
  return state.party.length === 0 ? [] : [
    html("h2", "", words.pick),
    html("div", "choices", state.party.map(ally => button(() => pick(ally.name), rings(ally), ally.name))),
  ];
}

function chip({ name, absence, conditions }, ...classes) {
  return html("li", [...classes, absence && "gone"].filter(Boolean).join(" "),
    name, (absence || conditions) && html("small", "", " ", absence || conditions));
}

function draw() {
  const ally = state.party.find(each => each.name === me);
  const mine = ally !== undefined && ally.acting;
  const list = (title, items) => items.length ? [html("h3", "", title), html("ol", "chips", items)] : [];
  show("clock", html("h1", "", state.round),
    html("ul", "", state.sun && html("li", "sun", state.sun), state.aegis && html("li", "", state.aegis)));
  document.getElementById("turn").className = mine ? "mine" : "";
  show("turn", !state.begun ? words.notBegun : mine ? words.yourTurn : state.turnText);
  show("hero", ally && !picking ? sheet(ally) : choices());
  // In a crowded fight the chronicle is a long way down.
  show("latest", state.order.length + state.foes.length > 10 && state.chronicle[0]?.lines[0]);
  show("order", list(words.order, state.order.map(each =>
    chip(each, each.name === me && "me", each.name === state.turn && "acting"))));
  show("foes", list(words.foes, state.foes.map(each => chip(each))));
  show("chronicle", state.chronicle.length > 0 && html("h3", "", words.chronicle),
    state.chronicle.flatMap(({ label, lines }) =>
      [html("h4", "", label), html("ul", "", lines.map(line => html("li", "", line)))]));
}

// The phone asks, and each answer is the whole state, so there is nothing to miss while it sleeps.
let tag = "";
let failures = 0;
let next = null;
let asking = null;

async function ask() {
  clearTimeout(next);
  asking?.abort();
  const mine = (asking = new AbortController());
  const deadline = setTimeout(() => mine.abort(), patience);
  try {
    const answer = await fetch("state", { signal: mine.signal, headers: { "If-None-Match": tag } });
    if (answer.status === 404) {
      show("trouble", words.renewed);
      return;
    }
    if (answer.status !== 304) {
      state = await answer.json();
      tag = answer.headers.get("ETag");
      draw();
    }
    failures = 0;
    show("trouble");
  } catch {
    if (asking === mine && ++failures > 1) show("trouble", words.lost);
  } finally {
    clearTimeout(deadline);
  }
  if (asking === mine && !document.hidden) next = setTimeout(ask, askEvery);
}

document.addEventListener("visibilitychange", ask);
addEventListener("online", ask);
addEventListener("pageshow", ask); // on loading too
