export const $ = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const given = JSON.parse($("given").textContent);
export const language = document.documentElement.lang;

/** Only for what the server has typeset, in which all users' text is escaped. */
export function typeset(element, html, lang = language) {
  element.innerHTML = html;
  element.lang = lang;
  // Browsers differ on whether the keyboard reaches a box that scrolls.
  for (const wide of all(".table, .equation", element)) if (wide.scrollWidth > wide.clientWidth) wide.tabIndex = 0;
}

/** For browsers that do not size a box by its content. */
export function fit(box) {
  if (box.tagName === "TEXTAREA") box.rows = box.value.split("\n").length;
}

export function sentence({ cause, mend }) {
  if (!mend) return cause;
  // A name at the start of a cause keeps its letter case.
  const opening = cause.replace(/^(?:th(?:is|e|ere|ese)|an?|in|no|none|row)\b/, (w) => w[0].toUpperCase() + w.slice(1));
  return /[\u4e00-\u9fff]/.test(mend) ? `${opening}。${mend}` : `${opening}. ${mend}`;
}

export function report(status, text, isError = false) {
  status.textContent = text;
  status.classList.toggle("error", isError);
}
