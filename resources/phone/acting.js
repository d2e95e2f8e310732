// Draws what core/seating asks of this phone, and sends the answers.
"use strict";

// How far he has got with one ask, which is forgotten when that closes.
let drafts = {};
const draftOf = ask => (drafts[ask.id] ??= {});
const answer = (ask, what) => send({ ask: ask.id, ...what });
// The id makes a new ask a new part, even if it reads as the last did.
const panel = (ask, classes, ...children) => filled(html("div", classes), { "data-ask": ask.id }, children);
const entry = ({ label, detail, total }, act) =>
  button("entry", act, html("span", "", html("b", "", label), detail && html("small", "", detail)), total && html("em", "", total));

function diePanel(ask) {
  const draft = draftOf(ask);
  const calls = draft.total !== undefined;
  const digit = face => button("", () => (calls ? (draft.total = (draft.total + face).slice(0, 3)) : answer(ask, { die: face })), face);
  const mode = (label, total) => button(calls === (total !== undefined) ? "on" : "", () => (draft.total = total), label);
  return panel(ask, "question", html("h2", "", ask.title), ask.detail && html("p", "muted", ask.detail),
    ask.total && html("div", "modes", mode(words.die, undefined), mode(words.total, "")),
    calls && html("output", "", draft.total.replace("-", "−") || "\u00a0"),
    html("div", "pad", [1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit),
      calls ? button("", () => (draft.total = "-"), "−") : html("span"), digit(0),
      calls && button("small", () => (draft.total = ""), words.erase)),
    calls ? button("primary", () => /\d/.test(draft.total) && answer(ask, { total: Number(draft.total) }), words.send)
          : button("primary", () => answer(ask, { roll: true }), words.roll));
}

function choicePanel(ask) {
  return panel(ask, ask.urgent ? "question" : "offer", ask.title && html("h2", "", ask.title),
    ask.options.map((option, index) => entry(option, () => answer(ask, { option: index }))));
}

function targetsPanel(ask, draft) {
  const { spell, ...chosen } = draft.chosen;
  const at = target => () => answer(ask, { ...chosen, target });
  return panel(ask, "question", html("h2", "", chosen.label), html("p", "muted", words.atWhom),
    html("div", "targets", ask.targets.filter(each => each.foe || spell || chosen.go)
      .map(({ name, foe, paces }) => button(foe ? "foe" : "", at(name), name, paces && html("small", "", paces)))),
    spell && button("", at(undefined), words.noOne),
    button("", () => delete draft.chosen, words.back));
}

function turnPanel(ask) {
  const draft = draftOf(ask);
  if (draft.chosen) return targetsPanel(ask, draft);
  const list = (all, more) => all.map((each, means) =>
    entry(each, () => {
      draft.chosen = { means, label: each.label, spell: each.spell, ...more };
      scrollTo(0, 0);
    }));
  const search = async wish => {
    draft.found = wish.trim() ? (await answer(ask, { wish }))?.found : undefined;
    draft.wish = wish;
    draw();
  };
  return panel(ask, ask.means.length ? "question" : "offer", ask.means.length > 0 && html("h2", "", ask.title),
    ask.wishes && field(ask.id, { placeholder: words.wish, "aria-label": words.wish, maxlength: 200 }, words.find, search),
    draft.found && (draft.found.length ? list(draft.found, { wish: draft.wish }) : html("p", "muted", words.nothingFound)),
    list(ask.means),
    ask.goes && button("", () => (draft.chosen = { go: true, label: words.go }), words.go),
    ask.ends && button(ask.means.length ? "end" : "end primary", () => answer(ask, { end: true }), words.endTurn));
}

function sentPanel(ask) {
  return panel(ask, "offer sent", html("p", "muted", words.sent), html("b", "", ask.title),
    button("", () => answer(ask, { withdraw: true }), words.withdraw));
}

let arranging = null; // whose Parma is open

function parmaPanel(ask) {
  if (arranging !== ask.title) return button("arrange", () => (arranging = ask.title), words.arrange);
  const loan = ({ name, level }) => html("div", "loan", html("span", "", name),
    level > 0 && button("", () => answer(ask, { lend: name, level: 0 }), words.endLoan),
    ask.shells
      ? field(ask.id + name, { value: level || ask.usual, inputmode: "numeric", "aria-label": name }, level ? words.change : words.lend,
          text => answer(ask, { lend: name, level: Number(text) }))
      : level === 0 && button("", () => answer(ask, { lend: name, level: 1 }), words.share));
  return panel(ask, "offer parma-page",
    ask.shells && [
      html("h4", "", words.layout), html("p", "muted", ask.room),
      field(ask.id, { value: ask.layout, inputmode: "tel", "aria-label": words.layout }, words.adopt,
        text => answer(ask, { layout: text.match(/\d+/g)?.map(Number) ?? [] })),
      html("h4", "", words.rebuilding),
      html("div", "targets", ask.order.map((shell, first) => button("", () => answer(ask, { first }), shell))),
      button("", () => answer(ask, { pause: !ask.paused }), ask.paused ? words.resume : words.pause)],
    ask.loans.length > 0 && html("h4", "", words.loans), ask.loans.map(loan),
    button("", () => (arranging = null), words.done));
}

let onTop = "";

// One question fills the screen. With none, his turn does.
function askPanels(asks) {
  drafts = Object.fromEntries(asks.map(({ id }) => [id, drafts[id] ?? {}]));
  const urgent = asks.find(ask => ask.urgent);
  const first = (urgent ?? asks.find(ask => ask.kind === "turn"))?.id ?? "";
  if (first && first !== onTop) scrollTo(0, 0);
  onTop = first;
  const panels = { die: diePanel, choice: choicePanel, turn: turnPanel, sent: sentPanel };
  return (urgent ? [urgent] : asks.filter(ask => ask.kind in panels)).map(ask => panels[ask.kind](ask));
}
