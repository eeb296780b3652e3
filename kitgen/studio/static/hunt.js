// A party hunt's last step: who plays, for how long and where.

import { lastScreen } from "./delivery.js";
import { folded } from "./fields.js";
import { number, t } from "./net.js";
import { ink, paper } from "./print_options.js";
import { sending } from "./print_tools.js";
import { nameOf, store } from "./store.js";
import { gameLanguage } from "./widgets.js";
import { newCase, sideBySide, wishBox, wishMenu } from "./wishes.js";

const [MOST_TEAMS, YOUNGEST, ADULT] = [12, 4, 18];

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

const ages = () => range(YOUNGEST, ADULT).map((age) => [age, t(age < ADULT ? "hunt.years" : "hunt.adults", { age })]);
const teams = () => [["", t("making.automatic")], ...range(1, MOST_TEAMS).map((count) => [count, number(count)])];
const suspects = () => [
  ["", t("hunt.surprise")],
  ...store.kit.lists.suspect.cards
    .filter(({ id }) => !store.choices.without.includes(id))
    .map((card) => [card.id, nameOf(card)]),
];

export const huntScreen = () =>
  lastScreen(
    "hunt",
    sideBySide(
      wishMenu("age", t("hunt.age"), ages),
      wishMenu("teams", t("hunt.teams"), teams),
      wishBox("minutes", t("hunt.minutes"), "input", { type: "number", min: 1, placeholder: t("making.automatic") }),
    ),
    wishBox("places", t("hunt.places"), "textarea", { rows: 3 }, t("hunt.placesHint")),
    wishBox("guests", t("hunt.guests"), "textarea", { rows: 3 }, t("hunt.guestsHint")),
    newCase("hunt_seed", "hunt"),
    folded(t("hunt.chooseCulprit"), wishMenu("culprit", t("hunt.culprit"), suspects)),
    folded(t("making.printing"), ink(), paper(), gameLanguage()),
    sending(),
  );
