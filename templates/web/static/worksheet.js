// "Check my work": the blanks, their verdicts, and help in stages.
import { ask, latest } from "./api.js";
import { $, all, fit, given, report, sentence, typeset } from "./dom.js";
import { save, subject } from "./store.js";

const STAGES = ["where", "step", "whole", "hide"];
const WHOLE = 3;
const FIRST_ROWS = 3;
let stage = 0;
let hasError = false;
let isChecked = false;
let lineCount = 0;

const keyOf = ({ dataset }) => `${dataset.part}/${dataset.name}`;

export function show({ question, blanks, language }) {
  typeset($("question"), question, language);
  typeset($("blanks"), blanks);
  for (const blank of all(".blanks")) {
    const texts = subject().work[keyOf(blank)] ?? Array("hasRows" in blank.dataset ? FIRST_ROWS : 1).fill("");
    for (const text of texts) addLine(blank, text);
  }
  startAfresh();
}

function addLine(blank, text = "") {
  const line = blank.querySelector("template").content.firstElementChild.cloneNode(true);
  const lines = blank.querySelector(".lines");
  const { part, name } = blank.dataset;
  Object.assign(line.dataset, { part, name: "hasRows" in blank.dataset ? `${name}[${lines.children.length + 1}]` : name });
  line.querySelector("code").textContent = line.dataset.name;
  const box = line.querySelector("textarea");
  line.querySelector(".reading").id = `reading-${++lineCount}`;
  box.setAttribute("aria-describedby", `reading-${lineCount}`);
  box.value = text;
  fit(box);
  lines.append(line);
  return box;
}

function remember(blank) {
  subject().work[keyOf(blank)] = all("textarea", blank).map((box) => box.value);
  save();
}

function clearVerdicts() {
  for (const line of all(".line")) {
    delete line.dataset.verdict;
    line.querySelector(".reading").replaceChildren();
  }
  $("summary").replaceChildren();
}

function startAfresh() {
  [stage, hasError, isChecked] = [0, false, false];
  $("whole").replaceChildren();
  refresh();
}

function work() {
  const parts = {};
  for (const line of all(".line")) {
    const text = line.querySelector("textarea").value.trim();
    if (text) (parts[line.dataset.part] ??= {})[line.dataset.name] = text;
  }
  return parts;
}

const refresh = latest(
  async (isCurrent, signal) => {
    const { text } = subject();
    const [marked, whole] = [
      isChecked ? await ask("/check", { text, work: work(), stage }, signal) : {},
      stage === WHOLE ? await ask("/solve", { text }, signal) : {},
    ];
    if (!isCurrent()) return;
    const error = marked.error ?? whole.error;
    report($("check-status"), error ? sentence(error) : "", true);
    clearVerdicts();
    if (marked.lines) showVerdicts(marked);
    typeset($("whole"), whole.sheet ?? "", whole.language);
    $("help").textContent = $("help").dataset[STAGES[hasError || stage === WHOLE ? stage : WHOLE - 1]];
  },
  (isBusy) => {
    $("work").setAttribute("aria-busy", isBusy);
    if (isBusy && isChecked) report($("check-status"), given.words.working);
  },
);

function showVerdicts(marked) {
  const lines = new Map(all(".line").map((line) => [keyOf(line), line]));
  for (const { part, name, verdict, html } of marked.lines) {
    const line = lines.get(`${part}/${name}`);
    line.dataset.verdict = verdict;
    typeset(line.querySelector(".reading"), html);
  }
  typeset($("summary"), marked.summary);
  hasError = marked.hasError;
}

$("work").addEventListener("input", ({ target }) => {
  fit(target);
  remember(target.closest(".blanks"));
  // Any verdict may hang on the line that changed.
  [stage, hasError, isChecked] = [stage === WHOLE ? WHOLE : 0, false, false];
  clearVerdicts();
  if (stage !== WHOLE || $("work").ariaBusy === "true") refresh();
});
$("work").addEventListener("click", ({ target }) => {
  if (!target.matches(".add-row")) return;
  addLine(target.closest(".blanks")).focus();
  remember(target.closest(".blanks"));
});
$("work").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("work").requestSubmit();
});
$("work").addEventListener("submit", (event) => {
  event.preventDefault();
  isChecked = true;
  refresh();
});
$("help").addEventListener("click", () => {
  stage = stage === WHOLE ? 0 : hasError ? stage + 1 : WHOLE;
  refresh();
});
