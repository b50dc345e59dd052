// Adds to textual.js what a game needs: focus, the tab's title, a bell, and coming back after a break.
"use strict";

const LEFT = 4000;
const REFUSED = 4001;
const RETRY_MILLISECONDS = 2000;
const TITLE = /^\x1b\]2;(.*)\x07$/;
const LONGEST_TITLE = 1000;

const link = location.origin + location.pathname;
let sound = null;

function takeFocus() {
  document.querySelector(".xterm-helper-textarea")?.focus();
}

// A browser lets a page make sound only after a key or a click.
function allowSound() {
  sound ??= new AudioContext();
}

function ring() {
  if (!sound) return;
  const tone = new OscillatorNode(sound, { frequency: 880 });
  const volume = new GainNode(sound, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, sound.currentTime, 0.1);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.5);
}

// The screens send a title or a bell as they would to a terminal, each in a message of its own.
function onOutput(event) {
  if (typeof event.data === "string" || event.data.byteLength > LONGEST_TITLE) return;
  const text = new TextDecoder().decode(event.data);
  const title = TITLE.exec(text);
  if (title) document.title = title[1];
  if (text === "\x07") ring();
}

function say(message) {
  document.getElementById("message").textContent = message;
}

async function comeBack() {
  const answer = await fetch(`${link}/state?since=999999999`).catch(() => null);
  if (answer?.ok) {
    location.reload();
  } else if (answer?.status === 404) {
    say("This link no longer opens a seat. Ask the host for the new one.");
  } else {
    setTimeout(comeBack, RETRY_MILLISECONDS);
  }
}

function onClose(event) {
  document.title = "Playmat";
  if (event.code === LEFT || event.code === REFUSED) {
    const button = document.getElementById("again");
    say(event.reason);
    button.hidden = false;
    button.onclick = comeBack;
    button.focus();
  } else {
    say("The host cannot be reached. Trying again…");
    setTimeout(comeBack, RETRY_MILLISECONDS);
  }
}

// textual.js keeps its socket to itself.
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("open", takeFocus);
    this.addEventListener("message", onOutput);
    this.addEventListener("close", onClose);
  }

  // It reports the focus and the size even while it is connecting, which would throw.
  send(message) {
    if (this.readyState === this.OPEN) super.send(message);
  }
};

const startTerminal = window.onload;
window.onload = async () => {
  document.getElementById("terminal").dataset.sessionWebsocketUrl = `${link.replace("http", "ws")}/screen`;
  await document.fonts.load('15px "Roboto Mono"').catch(() => null); // The terminal measures its letters once.
  startTerminal();
};
window.addEventListener("focus", takeFocus);
window.addEventListener("click", takeFocus);
window.addEventListener("keydown", allowSound, true);
window.addEventListener("pointerdown", allowSound, true);
