// Shows the ready-made first screen in the reader's language, before Python is up.

/** The address decides, then the browser. */
function chooseLanguage(languages) {
  const wishes = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  return wishes.map((tag) => tag?.toLowerCase().split("-")[0]).find((tag) => languages.includes(tag)) ?? "en";
}

export function showLanguage(languages) {
  const language = chooseLanguage(languages);
  document.documentElement.lang = language;
  const swap = () => {
    for (const template of document.querySelectorAll("template[data-for]")) {
      if (template.lang === language) document.getElementById(template.dataset.for).replaceChildren(template.content);
      template.remove();
    }
  };
  // This comes once the page is parsed, and before any deferred script runs.
  document.addEventListener("readystatechange", swap, { once: true });
}
