// Choosing what to make, and from what: a blank kit, a copy of a built-in one, one that is here, or one that was sent.

import { picked } from "./cards.js";
import { h, show } from "./dom.js";
import { droppedFiles, isPhoto } from "./dropped_files.js";
import { fileInput } from "./file_choice.js";
import { address, ask, complaintsOf, setup, t } from "./net.js";
import { tell } from "./news.js";
import { lastStepOf } from "./products.js";
import { collectionOf, turnTo } from "./saving.js";
import { wording } from "./store.js";
import { button, heading, options, proof } from "./widgets.js";

const GAME_FILE = /\.kitgen(\.zip)?$/i;

let product = ""; // until the user picks one; it outlives the screen, which is built again in another language

function fan(name) {
  const card = (kind) => proof(".card").want(address(`/proof/stock/${kind}`, { name, lang: setup.language }));
  return h("div.fan", null, ["room", "weapon", "suspect"].map(card));
}

export function startScreen() {
  const node = h("div.welcome", null, heading("start"));
  const title = h("input", { id: "new-title", placeholder: t("start.example"), autocomplete: "off" });
  let starting = false;

  /** Resolves to true once the game that `request()` gives is open. */
  async function open(request) {
    if (starting) return;
    starting = true;
    try {
      await turnTo(await request());
      history.pushState(null, "", `?game=${setup.game}#cards`);
      return true;
    } catch (error) {
      tell(complaintsOf(error));
    } finally {
      starting = false;
    }
  }

  const begin = (how, name) => open(() => ask("/api/start", { how, name, product }));

  function receive(file) {
    const most = setup.limits.gameFile;
    if (file.size > most) return tell([{ cause: t("start.tooLarge", { name: file.name, most: most / 1e6 }) }]);
    // Read first: a dropped folder fails here, and must not pass for a server that has stopped.
    const body = async () => new Blob([await file.arrayBuffer().catch(() => "")]);
    open(async () => ask(address("/api/game-file", { name: file.name, product }), await body()));
  }

  async function dropped(files) {
    const sent = files.find(({ name }) => GAME_FILE.test(name));
    if (sent) receive(sent);
    else if (files.some((file) => isPhoto(file) || collectionOf(file))) {
      if (await begin("blank", title.value)) picked.addFiles(files, "suspect");
    } else if (files.length) tell([{ cause: t("drops.unknown", files[0]), cure: t("drops.unknownCure") }]);
  }

  function whatToMake() {
    const list = setup.products.map((each) => ({
      value: each.name,
      label: t(`${lastStepOf(each)}.name`),
      hint: t(`${lastStepOf(each)}.hint`),
      picture: h("span.symbol", { "aria-hidden": "true" }, each.symbol),
    }));
    const pick = (value) => (product = value);
    const choice = options(t("whichProduct"), ".products", list, () => product, pick);
    choice.querySelector(`[value=${product || list[0].value}]`).checked = true;
    // A click on the one that is ticked already is a choice too, which a game that is there will follow.
    choice.addEventListener("click", () => pick(choice.querySelector(":checked").value));
    return choice;
  }

  function received() {
    const input = fileInput({ accept: ".kitgen,.zip" }, ([file]) => receive(file));
    const browse = button("", "folder", t("start.open"), () => input.click());
    return h("div.row.received", null, browse, h("p.hint", null, t("start.openHint")), input);
  }

  function blank() {
    const onsubmit = (event) => (event.preventDefault(), begin("blank", title.value));
    return h(
      "section.offer.blank",
      null,
      fan(""),
      h(
        "form",
        { onsubmit },
        h("h2", null, t("start.blank")),
        h("p", null, t("start.blankHint")),
        h("label", { for: title.id }, t("start.title")),
        h("div.row", null, title, h("button.primary", null, t("start.begin"))),
      ),
    );
  }

  const stock = ({ name, title, tagline }) =>
    h(
      "li.offer",
      null,
      fan(name),
      h(
        "div",
        null,
        h("h3", { id: `stock-${name}` }, title),
        h("p", null, tagline),
        button("", null, t("start.copy"), () => begin("copy", name), { "aria-describedby": `stock-${name}` }),
      ),
    );

  const found = ({ name, title }) =>
    h(
      "li",
      null,
      button(".found", "folder", h("span", null, h("b", null, wording(title) || name), h("small", null, name)), () =>
        begin("open", name),
      ),
    );

  const offers = node.appendChild(h("div"));
  ask("/api/start").then(
    (here) =>
      show(
        offers,
        whatToMake(),
        blank(),
        here.found.length > 0 && [h("h2", null, t("start.found")), h("ul.found-list", null, here.found.map(found))],
        h("h2", null, t("start.stock")),
        h("ul.offers", null, here.stock.map(stock)),
        received(),
        h("p.hint", null, t("start.where"), " ", h("code", null, here.home)),
      ),
    (error) => tell(complaintsOf(error)),
  );
  // Anywhere in the window will do.
  const onDrag = ({ type, dataTransfer }) => {
    if (!node.isConnected || !dataTransfer.types.includes("Files")) return;
    node.classList.toggle("over", type === "dragover");
    if (type === "drop") droppedFiles(dataTransfer).then(dropped);
  };
  Object.assign(document.body, { ondragover: onDrag, ondragleave: onDrag, ondrop: onDrag });
  return Object.assign(node, { update() {} });
}
