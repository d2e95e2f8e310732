// The phone's end of the link. Each answer is the whole state, so there is nothing to miss while it sleeps.
"use strict";

const patience = 2500; // milliseconds; the server holds a request for 1500 at most
const pause = milliseconds => new Promise(done => setTimeout(done, milliseconds));

// One for each link, so that no other table learns it.
const token = recall(location.pathname) ?? remember(location.pathname,
  Array.from(crypto.getRandomValues(new Uint8Array(20)), byte => byte.toString(16).padStart(2, "0")).join(""));

async function request(path, options, control = new AbortController()) {
  const deadline = setTimeout(() => control.abort(), patience);
  try {
    const reply = await fetch(path, { ...options, signal: control.signal, headers: { Authorization: `Bearer ${token}`, ...options.headers } });
    return { status: reply.status, tag: reply.headers.get("ETag"), json: reply.status === 200 ? await reply.json() : null };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(deadline);
  }
}

let tag = "";
let asking = null;

async function follow() {
  asking?.abort();
  let waits = false; // the first is answered at once, which shows that the link is alive
  do {
    const mine = (asking = new AbortController());
    const reply = await request(waits ? "state?wait" : "state", { headers: { "If-None-Match": tag } }, mine);
    if (asking !== mine) return;
    if (reply.status === 404) return show("trouble", words.renewed);
    if (reply.json) {
      ({ json: state, tag } = reply);
      draw();
    }
    waits = reply.status === 200 || reply.status === 304;
    show("trouble", !waits && words.lost);
    if (!waits) await pause(400);
    if (asking !== mine) return;
  } while (!document.hidden);
}

let sending = false;
let fading = null;

// The same request goes again until it is answered, which is harmless: it names what it answers.
async function send(what) {
  if (sending) return null;
  sending = true;
  let reply;
  while (![200, 400, 404].includes((reply = await request("act", { method: "POST", body: JSON.stringify(what) })).status)) {
    show("said", words.sending);
    await pause(500);
  }
  document.getElementById("said").className = reply.json?.outcome ?? "";
  show("said", reply.json?.text);
  clearTimeout(fading);
  fading = setTimeout(() => show("said"), 6000);
  // A double tap must not land on the question that comes next.
  if (!reply.json?.found) await pause(250);
  sending = false;
  return reply.json;
}

document.addEventListener("visibilitychange", follow);
addEventListener("online", follow);
addEventListener("pageshow", follow); // on loading too
