// What stands round the table: the prompt, the seats, the result, the log and the rules.

import { byId, getText, make, makeImage, makeSeat, setText } from "./dom.js";
import { splitFiles } from "./projector.js";
import { WIN, playSounds } from "./sound.js";

/** @typedef {import("./messages").Table} Table */

const SHORT_OF_TIME = 20;
const NOTICE_MS = 4000;

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const leaving = /** @type {HTMLDetailsElement} */ (byId("leaving"));

/** @param {number} score */
function formatScore(score) {
  return String(score).replace("-", "−");
}

export class Words {
  /** @param {import("./link").Link} link */
  constructor(link) {
    this.link = link;
    this.game = "";
    this.news = "";
    this.seatsShown = "";
    /** @type {string[]} */
    this.standings = [];
    this.isOver = false;
    this.noticeTimer = 0;

    byId("hint").onclick = () => link.send("hint");
    byId("back").onclick = () => link.send("back");
    byId("open-log").onclick = () => this.openSheet("log");
    byId("open-rules").onclick = () => this.openSheet("rules");
    byId("close-result").onclick = () => (byId("result").hidden = true);
    byId("close-sheet").onclick = () => sheet.close();
    byId("stay").onclick = () => sheet.close();
    byId("resign").onclick = () => {
      link.send("resign");
      sheet.close();
    };
    sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  }

  /** @param {"log" | "rules"} id */
  openSheet(id) {
    for (const other of ["log", "rules"]) byId(other).hidden = other !== id;
    setText(byId("sheet-title"), id === "rules" ? this.game : getText(id));
    if (id === "rules") this.link.send("rules");
    leaving.open = false;
    sheet.showModal();
  }

  leave() {
    this.isOver = false;
    byId("result").hidden = true;
    sheet.close();
  }

  /** @param {Table} table */
  show(table) {
    const lit = table.seats.find((seat) => seat.lit);
    const face = /** @type {HTMLImageElement} */ (byId("active"));
    const hint = /** @type {HTMLButtonElement} */ (byId("hint"));

    if (table.game !== this.game) byId("rules").replaceChildren();
    this.game = document.title = table.game;

    setText(byId("prompt"), table.prompt);
    byId("plate").classList.toggle("asks", Boolean(table.asks));
    face.hidden = !lit || !table.prompt;
    if (lit && face.getAttribute("src") !== lit.face) face.src = lit.face;

    hint.hidden = table.hint === undefined;
    hint.disabled = !table.hint;
    byId("film").classList.toggle("covered", Boolean(table.covered));
    byId("back").hidden = !table.lent;
    leaving.hidden = !table.resigning;
    leaving.open = leaving.open && !leaving.hidden;
    setText(byId("resigning"), table.resigning || "");

    this.showLog(table);
    this.showSeats(table);
    this.showClocks(table.clocks);
    this.showResult(table);
  }

  /** @param {string} [notice] in place of the latest sentence, for a while */
  showNews(notice) {
    clearTimeout(this.noticeTimer);
    this.noticeTimer = notice ? setTimeout(() => this.showNews(), NOTICE_MS + 40 * notice.length) : 0;
    setText(byId("news"), notice || this.news);
    byId("news").classList.toggle("notice", Boolean(notice));
  }

  /** @param {Table} table */
  showLog({ log, logLength, seats, notice }) {
    const list = byId("log");

    list.prepend(
      ...log.map(({ text, seat }) =>
        make("li", {}, ...(seats[seat] ? [makeImage(seats[seat].face)] : []), make("span", {}, text))
      )
    );
    while (list.children.length > logLength) list.children[logLength].remove();

    this.news = (list.firstElementChild && list.firstElementChild.textContent) || "";
    if (notice || log.length > 0 || !this.noticeTimer) this.showNews(notice);
  }

  /** @param {Table} table */
  showSeats({ seats, drawsSeats, clocks }) {
    const list = byId("seats");

    this.standings = seats.map((seat, i) => (seat.standing === undefined ? this.standings[i] || "" : seat.standing));
    list.classList.toggle("alone", Boolean(drawsSeats) && clocks.length === 0);

    const shown = JSON.stringify(seats.map((seat, i) => ({ ...seat, standing: this.standings[i] })));

    if (shown === this.seatsShown) return;
    this.seatsShown = shown;
    list.replaceChildren(
      ...seats.map((seat, i) =>
        makeSeat(seat, make("span", { className: "standing" }, this.standings[i]), make("span", { className: "clock" }))
      )
    );

    const lit = list.querySelector(".lit");

    if (lit) lit.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number[]} clocks */
  showClocks(clocks) {
    byId("seats").querySelectorAll(".clock").forEach((element, seat) => {
      const left = clocks[seat];

      element.textContent = left === undefined ? "" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      element.classList.toggle("short", left < SHORT_OF_TIME);
    });
  }

  /** @param {Table} table */
  showResult({ result, prompt, seats }) {
    const card = byId("result");
    const winners = seats.filter((seat) => seat.lit);
    const hasWon = winners.some((seat) => seat.own);

    if ((result !== undefined) === this.isOver) return;
    this.isOver = result !== undefined;
    card.hidden = !this.isOver;
    if (result === undefined) return;

    card.classList.toggle("won", hasWon);
    byId("winners").replaceChildren(...winners.map((seat) => makeImage(seat.face)));
    setText(byId("headline"), prompt);
    setText(byId("explanation"), result);
    byId("scores").replaceChildren(
      ...[...winners, ...seats.filter((seat) => !seat.lit)].flatMap((seat) =>
        seat.score === undefined ? [] : [makeSeat({ ...seat, own: false }, make("span", {}, formatScore(seat.score)))]
      )
    );
    playSounds(hasWon ? WIN : 0, 0);
  }

  /**
   * @param {import("./messages").Rules} rules
   * @param {Blob} bytes
   */
  showRules({ blocks }, bytes) {
    const files = splitFiles(bytes, blocks.map((block) => block.file || 0));

    byId("rules").replaceChildren(
      ...blocks.map(({ kind, text, file }, i) => {
        if (kind === "heading") return make("h3", {}, text);
        if (!file) return make("p", { className: kind }, text);

        const src = URL.createObjectURL(files[i]);
        const image = make("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) });

        return make("figure", {}, image, make("figcaption", {}, text));
      })
    );
  }
}
