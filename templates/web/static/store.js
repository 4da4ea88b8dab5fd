// All that was typed, kept in the browser. Each kind has a draft of its own, so that picking another loses nothing.
import { $, given } from "./dom.js";

function read(key, otherwise, storage = "localStorage") {
  try {
    return { ...otherwise, ...JSON.parse(window[storage].getItem(`solver.${key}`)) };
  } catch {
    return otherwise;
  }
}

function write(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(`solver.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const OPENED = "";
// Each tab of the browser has its own settings, and a new one starts from the last that were saved.
export const settings = read("settings", read("settings", { tab: "solution", choices: {} }), "sessionStorage");
export const draftOf = (kind) =>
  read(`draft.${kind}`, { text: given.examples[kind] ?? "", typed: {}, work: {}, practice: [], practises: 0 });

export let draft;

export function pick(kind) {
  settings.kind = kind;
  draft = draftOf(kind);
  saveSettings();
}

export function saveSettings() {
  write("settings", settings);
  write("settings", settings, "sessionStorage");
}

export function save() {
  $("not-stored").hidden = write(`draft.${settings.kind}`, draft);
}

/** Keep the draft's problem and work where Undo finds them. */
export function setAside() {
  draft.before = structuredClone({ text: draft.text, typed: draft.typed, work: draft.work });
}

/** The problem that the result is about, with its text and the student's work. Practice problems count from 1. */
export const subject = () => draft.practice[draft.practises - 1] ?? draft;
