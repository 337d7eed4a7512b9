// Shows the parts that the build drew in the reader's language, before Python is up.
import { readHint } from "./hint.js";

/** The address decides, then the settings, then the browser. */
function chooseLanguage(languages) {
  const wishes = [new URLSearchParams(location.search).get("lang"), readHint().language, ...navigator.languages];
  return wishes.map((tag) => tag?.toLowerCase().split("-")[0]).find((tag) => languages.includes(tag)) ?? "en";
}

/** Fills an element from its template in a language. */
export function translate(id, language) {
  const template = document.querySelector(`template[data-for="${id}"][lang="${language}"]`);
  const element = document.getElementById(id);
  element.textContent = ""; // A browser that must be told that it is too old may have no replaceChildren.
  element.append(template.content.cloneNode(true));
}

export function showLanguage(languages) {
  const language = chooseLanguage(languages);
  document.documentElement.lang = language;
  const swap = () => {
    for (const template of document.querySelectorAll(`template[data-for][lang="${language}"]`)) {
      translate(template.dataset.for, language);
    }
  };
  // This comes once the page is parsed, and before any deferred script runs.
  if (language !== "en") document.addEventListener("readystatechange", swap, { once: true });
}
