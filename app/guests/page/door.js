// Everything before the table: the code, the name, and the wait for a game.

import { byId, getText, make, makeImage, makeSeat, setText } from "./dom.js";

const CODE_LENGTH = 6;

const input = /** @type {HTMLInputElement} */ (byId("answer"));

export class Door {
  /**
   * @param {import("./link").Link} link
   * @param {(asOtherTab: boolean) => void} comeBack
   */
  constructor(link, comeBack) {
    this.link = link;
    this.comeBack = comeBack;
    /** What the host has asked for. */
    this.question = "";
    /** A name that was given before it asked. */
    this.earlyName = "";

    byId("here").onclick = () => comeBack(false);
    byId("form").onsubmit = (event) => {
      event.preventDefault();
      if (this.question === "code") link.send("code", input.value.replace(/\D/g, "").slice(0, CODE_LENGTH) || 0);
      else this.join(input.value);
    };
  }

  /** @param {string} name */
  join(name) {
    if (this.question === "name") this.link.send("join", name);
    else this.earlyName = name;
  }

  /** @param {string} question "code", "name", or none */
  ask(question) {
    const isCode = question === "code";

    if (this.question && question !== this.question) input.value = "";
    this.question = question;
    byId("form").hidden = !question;
    if (!question) {
      input.blur();
      return;
    }

    input.placeholder = getText(question);
    input.setAttribute("aria-label", input.placeholder);
    input.inputMode = isCode ? "numeric" : "text";
  }

  /** @param {Extract<import("./messages").Door, {type: "name"}>} message */
  makePeople({ people, known }) {
    const buttons = people.map(({ name, face }) =>
      make("button", { onclick: () => this.join(name) }, ...(face ? [makeImage(face)] : []), name)
    );

    if (known) buttons.unshift(make("button", { onclick: () => this.comeBack(true) }, getText("known", known)));
    return buttons;
  }

  /** @param {import("./messages").Door} message */
  show(message) {
    const { type } = message;
    const seats = (type === "lobby" && message.seats) || [];
    let [heading, text] = [getText("welcome"), ""];

    if (type === "lobby") {
      heading = message.game || getText("greeting", message.name);
      text = getText(message.game ? "waiting" : "choosing");
    } else if (type === "bye") {
      [heading, text] = ["Mallette", getText(message.reason)];
    } else if (type === "closed" || type === "knocking") {
      text = getText(type);
    }

    byId("emblem").setAttribute("src", (type === "lobby" && message.face) || "icon.svg");
    setText(byId("heading"), heading);
    setText(byId("message"), text);
    setText(byId("problem"), ("problem" in message && message.problem) || "");
    byId("people").replaceChildren(...(type === "name" ? this.makePeople(message) : []));
    byId("lobby").replaceChildren(...seats.map((seat) => makeSeat(seat)));
    byId("lobby").hidden = seats.length === 0;
    byId("here").hidden = type !== "bye" || message.reason !== "replaced";
    byId("door").hidden = false;

    this.ask(type === "code" || type === "name" ? type : "");
    if (type === "name" && this.earlyName) this.join(this.earlyName);
    this.earlyName = "";
  }

  hide() {
    this.ask("");
    byId("door").hidden = true;
  }
}
