// <knock-snatch>: a poster that loads nothing until it is tapped, and then the game in a frame.
// The build supplies STYLE (embed.css) and POSTER: its words in each language, each game's name and picture.

const PARAMETERS = ["game", "seats", "seed", "rounds", "lang", "speed"];
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const PAGE = new URL("index.html", script.src);

const sheet = new CSSStyleSheet(); // Unlike a <style>, this is allowed under any policy of the host page.
sheet.replaceSync(STYLE);

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

class KnockSnatch extends HTMLElement {
  static observedAttributes = [...PARAMETERS, "record"];

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    if (!this.shadowRoot.firstChild) this.#showPoster();
  }

  attributeChangedCallback(_, before, after) {
    if (this.shadowRoot.firstChild && before !== after) this.#showPoster();
  }

  get #address() {
    const address = new URL(PAGE);
    const record = this.getAttribute("record")?.trim().split("#").at(-1);
    for (const name of record ? ["lang", "speed"] : PARAMETERS) {
      if (this.getAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
    }
    address.hash = record ?? "";
    return address.href;
  }

  #showPoster() {
    const wishes = [this.getAttribute("lang"), ...navigator.languages, "en"];
    const lang = wishes.map((tag) => tag?.toLowerCase().split("-")[0]).find((tag) => Object.hasOwn(POSTER.play, tag));
    const game = Object.hasOwn(POSTER.games, this.getAttribute("game")) ? this.getAttribute("game") : "";
    const { title, picture } = POSTER.games[game];
    const art = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
    const poster = create(
      "button",
      { type: "button", lang, className: game, onclick: () => this.#showGame(title) },
      art,
      create("b", {}, title),
      create("span", {}, POSTER.play[lang]),
    );
    this.shadowRoot.replaceChildren(poster);
  }

  #showGame(title) {
    const hadFocus = this.shadowRoot.activeElement;
    const frame = create("iframe", { src: this.#address, title, allow: "fullscreen; screen-wake-lock; clipboard-write" });
    this.shadowRoot.replaceChildren(frame);
    if (hadFocus) frame.focus({ preventScroll: true }); // or a keyboard would lose its place
  }
}

if (!customElements.get("knock-snatch")) customElements.define("knock-snatch", KnockSnatch);
