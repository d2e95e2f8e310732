// Draws what core/share/phone_json.cpp sends.
"use strict";

let state = null;
let picking = null; // those ticked so far, while he is choosing

// A name that has gone, where a new one stands in its place, is someone renamed.
function myPeople() {
  const names = state.party.map(ally => ally.name);
  const before = recall("party") ?? [];
  const renamed = name => {
    const now = names[before.indexOf(name)];
    return !names.includes(name) && names.length === before.length && now && !before.includes(now) ? now : name;
  };
  const mine = state.seat?.people.length ? state.seat.people : (recall("people") ?? []).map(renamed);
  if (names.length > 0) remember("party", names);
  remember("people", mine);
  return state.party.filter(ally => mine.includes(ally.name));
}

function pips({ lost, length, text }, colour) {
  return filled(html("span", `pips ${colour}`), { role: "img", "aria-label": text },
    Array.from({ length }, (_, index) => html("i", index < lost ? "lost" : "")));
}

function sheet(ally, index) {
  const fact = (name, value) => html("div", "", html("dt", "", name), html("dd", "", value));
  const parma = state.seat?.asks?.find(ask => ask.kind === "parma" && ask.title === ally.name);
  return html("article", "",
    html("header", "", html("h2", "", ally.name), index === 0 && button("", startPicking, words.change)),
    ally.absence && html("p", "absence", ally.absence),
    (ally.rings.length > 0 || ally.resistance) && rings(ally),
    ally.resistance ? html("p", "outlook", ally.resistance) : ally.rings.length > 0 && levels(ally),
    ally.outlook && html("p", "outlook", ally.outlook),
    parma && parmaPanel(parma),
    html("dl", "",
      ally.body ? fact(words.body, pips(ally.body, "harm"))
                : fact(words.wounds, ally.wounds.length ? html("span", "harm", ally.wounds.join(", ")) : words.unhurt),
      fact(words.fatigue, pips(ally.fatigue, "fatigue")),
      ally.might && fact(words.might, ally.might),
      ally.penalty && fact(words.penalty, html("span", "harm", ally.penalty)),
      (ally.confidence > 0 || ally.goesAs === ally.name) && fact(words.confidence, ally.confidence),
      ally.effects.length > 0 && fact(words.effects, html("ul", "", ally.effects.map(each => html("li", "", each))))));
}

function startPicking() {
  picking = new Set(myPeople().map(ally => ally.name));
}

function finishPicking(player) {
  const people = remember("people", [...picking]);
  if (player !== undefined) send({ claim: people, player: remember("player", player) });
  picking = null;
  scrollTo(0, 0);
}

// A group is picked as one.
function choices() {
  const lots = new Map();
  for (const ally of state.party) lots.set(ally.goesAs || ally.name, [...(lots.get(ally.goesAs || ally.name) ?? []), ally]);
  const choice = ([name, members]) => {
    const on = members.every(each => picking.has(each.name));
    return filled(button(on ? "on" : "", () => members.forEach(each => picking[on ? "delete" : "add"](each.name)),
      rings(members[0]), html("span", "", name, members.length > 1 && html("small", "", members.map(each => each.name).join(", ")))),
      { "aria-pressed": on }, []);
  };
  const claims = picking.size > 0 && state.seat;
  return html("article", "", html("h2", "", words.pick), html("div", "choices", [...lots].map(choice)),
    claims && field("player", { value: recall("player") ?? "", placeholder: words.yourName, "aria-label": words.yourName, maxlength: 40 },
      words.askToPlay, finishPicking),
    picking.size > 0 && button(claims ? "finish" : "finish primary", () => finishPicking(), claims ? words.onlyWatch : words.done));
}

function chip({ name, absence, conditions }, ...classes) {
  return html("li", [...classes, absence && "gone"].filter(Boolean).join(" "),
    name, (absence || conditions) && html("small", "", " ", absence || conditions));
}

function turnText(mine) {
  if (!state.begun) return words.notBegun;
  const now = state.order.findIndex(each => each.name === state.turn);
  const coming = [...state.order.slice(now), ...state.order.slice(0, now)].filter((each, index) => index === 0 || !each.absence);
  const before = coming.findIndex(each => mine.some(ally => ally.goesAs === each.name));
  if (now < 0 || before < 0) return state.turnText;
  if (before === 0) return words.yourTurn;
  return [state.turnText, html("b", "", before === 1 ? words.youAreNext : words.before.replace("%1", before))];
}

// The latest line is news until the turn moves on, or for a quarter of a minute.
const news = { line: null, turn: null, fresh: false };
function isNews() {
  const line = state.chronicle.map(round => round.lines.length) + state.chronicle[0]?.lines[0];
  const turn = state.round + state.turn;
  if (line !== news.line) {
    news.fresh = news.line !== null;
    clearTimeout(news.timer);
    news.timer = setTimeout(() => ((news.fresh = false), draw()), 15000);
  } else if (turn !== news.turn) {
    news.fresh = false;
  }
  return Object.assign(news, { line, turn }).fresh;
}

function standing(mine) {
  if (!state.seat || picking) return null;
  if (state.seat.waits) return html("p", "muted", words.awaitsAdmission);
  return state.begun && mine.length > 0 && state.seat.people.length === 0 && button("", startPicking, words.watching);
}

function draw() {
  if (!state) return;
  const mine = myPeople();
  if (mine.length === 0 && state.party.length > 0) picking ??= new Set();
  if (state.party.length === 0) picking = null;
  const list = (title, items) => items.length ? [html("h3", "", title), html("ol", "chips", items)] : [];
  const fresh = isNews();
  document.getElementById("turn").className = mine.some(ally => ally.acting) ? "mine" : "";
  document.getElementById("chronicle").className = fresh ? "fresh" : "";
  show("turn", turnText(mine));
  show("news", state.seat?.news);
  show("ask", askPanels(state.seat?.asks ?? []), standing(mine));
  show("latest", fresh && state.chronicle[0]?.lines[0]);
  show("clock", html("h1", "", state.round),
    html("ul", "", state.sun && html("li", "sun", state.sun), state.aegis && html("li", "", state.aegis)));
  show("hero", picking ? choices() : mine.map(sheet));
  show("field", fieldMap(mine));
  show("order", list(words.order, state.order.map(each =>
    chip(each, mine.some(ally => ally.goesAs === each.name) && "me", each.name === state.turn && "acting"))));
  show("foes", list(words.foes, state.foes.map(each => chip(each))));
  show("chronicle", state.chronicle.length > 0 && html("h3", "", words.chronicle),
    state.chronicle.flatMap(({ label, lines }) =>
      [html("h4", "", label), html("ul", "", lines.map(line => html("li", "", line)))]));
}
