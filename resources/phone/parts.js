// What the page is built from. Text only ever becomes text nodes, never markup.
"use strict";

// A browser may refuse storage, and then it is forgotten with the page.
const memory = {};
function recall(key) {
  try {
    return memory[key] ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}
function remember(key, value) {
  memory[key] = value;
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
  return value;
}

// Each right-to-left name stands apart, so that it does not reorder the words round it.
const rightToLeft = "\\p{sc=Hebrew}\\p{sc=Arabic}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}";
const rightToLeftRun = new RegExp(`[${rightToLeft}](?:[${rightToLeft}\\p{M}\\u200c ]*[${rightToLeft}])?\\p{M}*`, "gu");
const isolated = text => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "").replace(rightToLeftRun, "\u2067$&\u2069");

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(2).filter(child => child || child === 0)
    .map(child => (typeof child === "string" ? isolated(child) : child)));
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

function button(classes, act, ...children) {
  const node = html("button", classes, ...children);
  node.type = "button";
  node.onclick = () => {
    act();
    draw();
  };
  return node;
}

// A field and the button that sends it. What is being typed outlasts a redrawing.
const typed = {};
function field(key, attributes, label, act) {
  const input = filled(document.createElement("input"), { autocomplete: "off", ...attributes }, []);
  if (key in typed) input.value = typed[key];
  input.oninput = () => (typed[key] = input.value);
  const form = html("form", "", input, html("button", "", label));
  form.onsubmit = event => {
    event.preventDefault();
    act(input.value);
    draw();
  };
  return form;
}
