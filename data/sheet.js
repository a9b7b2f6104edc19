/* SPDX-License-Identifier: MIT */

/* Keeps the ticks on an exported web page, and adds up each army's losses. It knows no rule: each
 * card has, in hundredths, the loss for each number of hits, for one stand and for the whole unit. */

"use strict";
(function () {
  const all = (root, selector) => Array.from(root.querySelectorAll(selector));
  const show = (root, selector, shown) => all(root, selector).forEach((node) => (node.hidden = !shown));
  const inputs = all(document, "input");

  /* Files may share one store, and two players may hold the same army. */
  const key = "legio " + document.body.dataset.id + " " + location.pathname;

  const countHits = (root) => all(root, ".stand input:checked").length;
  const isFull = (root) => countHits(root) > 0 && all(root, ".stand input:not(:checked)").length === 0;

  function reckonLoss(card) {
    if (card.querySelector(".open-order input:checked") === null)
      return Number(card.dataset.byHits.split(" ")[countHits(card)]);
    return all(card, ".stand").some(isFull) ? Number(card.dataset.stand) : 0;
  }

  function reckon(card) {
    const gone = card.querySelector(".lost input").checked || (isFull(card) && !("outlasts" in card.dataset));

    card.classList.toggle("gone", gone);
    return {
      loss: gone ? Number(card.dataset.gone) : reckonLoss(card),
      fights: !gone && !("commander" in card.dataset),
    };
  }

  function score(army) {
    const units = all(army, "article").map(reckon);
    const tally = army.querySelector(".tally");

    if (tally === null) return;

    const loss = units.reduce((sum, unit) => sum + unit.loss, 0);
    const breaksAt = Number(tally.dataset.breaksAt);
    const spent = "needsTroops" in tally.dataset && !units.some((unit) => unit.fights);
    const decimalMark = tally.dataset.half.charAt(1);

    tally.querySelector("output").textContent = String(loss / 100).replace(".", decimalMark);
    tally.querySelector("progress").value = loss;
    show(tally, ".running, progress", true);
    show(tally, ".broken", spent || (breaksAt > 0 && loss >= breaksAt));
  }

  const scoreAll = () => all(document, ".army").forEach(score);

  /* Where storage is refused, the tab's history still outlasts a reload. */
  function save() {
    const ticks = inputs.map((input) => Number(input.checked)).join("");

    scoreAll();
    try {
      localStorage.setItem(key, ticks);
    } catch (refused) {
      show(document, ".no-storage", true);
      history.replaceState({ key, ticks }, "");
    }
  }

  function readTicks() {
    if (history.state !== null && history.state.key === key) {
      show(document, ".no-storage", true);
      return history.state.ticks;
    }
    try {
      return localStorage.getItem(key);
    } catch (refused) {
      show(document, ".no-storage", true);
      return null;
    }
  }

  function restore() {
    const ticks = readTicks();

    if (typeof ticks === "string" && ticks.length === inputs.length)
      inputs.forEach((input, index) => (input.checked = ticks[index] === "1"));
    scoreAll();
  }

  /* A tap on the third box is three hits, and clearing it leaves two. */
  function fillUpTo(box) {
    const open = box.closest("article").querySelector(".open-order input:checked") !== null;
    const boxes = all(box.closest(open ? ".stand" : ".unit"), "input");
    const index = boxes.indexOf(box);

    (box.checked ? boxes.slice(0, index) : boxes.slice(index)).forEach((other) => (other.checked = box.checked));
  }

  document.addEventListener("change", (event) => {
    if (event.target.matches(".units .stand input")) fillUpTo(event.target);
    if (event.target.name === "side") all(document, ".private").forEach((fold) => (fold.open = false));
    save();
  });
  document.addEventListener("reset", (event) => {
    all(event.target, "input").forEach((input) => (input.checked = false));
    event.target.querySelector(".reset").open = false;
    save();
  });
  window.addEventListener("hashchange", save);
  window.addEventListener("pageshow", restore);
  window.addEventListener("storage", restore);
  show(document, ".no-script", false);
  restore();
})();
