// Choosing what to work on: a blank kit, a copy of a built-in one, or one that is already here.

import { h, show } from "./dom.js";
import { address, ask, complaintsOf, setup, t } from "./net.js";
import { tell } from "./news.js";
import { turnTo } from "./saving.js";
import { wording } from "./store.js";
import { button, heading, proof } from "./widgets.js";

function fan(name) {
  const card = (kind) => proof(".card").want(address(`/proof/stock/${kind}`, { name, lang: setup.language }));
  return h("div.fan", null, ["room", "weapon", "suspect"].map(card));
}

export function startScreen() {
  const node = h("div.welcome", null, heading("start"));
  let starting = false;

  async function begin(how, name) {
    if (starting) return;
    starting = true;
    try {
      await turnTo(await ask("/api/start", { how, name }));
      location.hash = "cards";
    } catch (error) {
      tell(complaintsOf(error));
    }
    starting = false;
  }

  function blank() {
    const title = h("input", { id: "new-title", placeholder: t("start.example"), autocomplete: "off" });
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
        blank(),
        here.found.length > 0 && [h("h2", null, t("start.found")), h("ul.found-list", null, here.found.map(found))],
        h("h2", null, t("start.stock")),
        h("ul.offers", null, here.stock.map(stock)),
        h("p.hint", null, t("start.where"), " ", h("code", null, here.home)),
      ),
    (error) => tell(complaintsOf(error)),
  );
  return Object.assign(node, { update() {} });
}
