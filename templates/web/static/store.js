// All that was typed, kept in the browser. Each kind has a draft of its own, so that picking another loses nothing.
import { $, given } from "./dom.js";

function read(key, otherwise) {
  try {
    return { ...otherwise, ...JSON.parse(localStorage.getItem(`solver.${key}`)) };
  } catch {
    return otherwise;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(`solver.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const OPENED = "";
export const settings = read("settings", { tab: "solution", choices: {} });
export const draftOf = (kind) =>
  read(`draft.${kind}`, { text: given.examples[kind] ?? "", typed: {}, work: {}, practice: null, practises: false });

export let draft;

export function pick(kind) {
  settings.kind = kind;
  draft = draftOf(kind);
  saveSettings();
}

export function saveSettings() {
  write("settings", settings);
}

export function save() {
  $("not-stored").hidden = write(`draft.${settings.kind}`, draft);
}

/** The problem that the result is about, with its text and the student's work. */
export const subject = () => (draft.practises ? draft.practice : draft);
