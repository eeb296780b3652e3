// A class set's last step: the pupils, the language that they play in and the one that helps them.

import { lastScreen } from "./delivery.js";
import { folded, menu } from "./fields.js";
import { setup, t } from "./net.js";
import { backs, cardSize, extras, ink, paper } from "./print_options.js";
import { calibration, sending } from "./print_tools.js";
import { choose } from "./saving.js";
import { store } from "./store.js";
import { options } from "./widgets.js";
import { sideBySide, wish, wishBox, wished } from "./wishes.js";

function languages() {
  const play = () => store.languages.find((code) => code === wished("play_language")) ?? store.languages[0];
  const help = () => store.languages.find((code) => code !== play()) ?? "";
  const pick = (...pair) =>
    choose({ lang: [...new Set(pair.filter(Boolean))].join("+"), wishes: { play_language: pair[0] } });
  const all = () => Object.entries(setup.languages);
  const others = () => [["", t("class.noHelp")], ...all().filter(([code]) => code !== play())];
  return sideBySide(
    menu("play_language", t("class.play"), all, play, (code) => pick(code, help())),
    menu("help_language", t("class.help"), others, help, (code) => pick(play(), code)),
  );
}

function board() {
  const list = ["", ...setup.boardPages].map((value) => ({
    value,
    label: t(value ? `print.board_pages.${value}` : "class.noBoard"),
  }));
  const pick = (value) => wish("class_board", value);
  return options(t("class.board"), ".pills", list, () => wished("class_board"), pick);
}

export const classScreen = () =>
  lastScreen(
    "class",
    wishBox("pupils", t("class.pupils"), "input", { type: "number", min: 2 }),
    languages(),
    ink("saver"),
    folded(t("print.more"), paper(), backs(), cardSize(), board(), extras(["tuck_box"])),
    calibration(),
    sending(),
  );
