// What breaks the layout rules on the page as it is. `least` is the smallest size of a control.
// `smallTexts` is the rule of small_texts.js, which also holds where no table is.
(least, smallTexts) => {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const name = (e) => e.id || `${e.closest("[id]").id} ${e.getAttribute("class")}`;
  const box = (e) => {
    if (!e.matches("p")) return e.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(e);
    const [text, lines] = [range.getBoundingClientRect(), e.getBoundingClientRect()];
    return new DOMRect(text.x, lines.y, text.width, lines.height);
  };
  const within = (a, b, slack) =>
    a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");

  const pieces = all(
    ".slot, .plate, .fist, .pair, .bar > *, .ask p, .ask .btn, .in-hand, .hand .fan, .cover, .top, .old, .forecast",
  );
  const boxes = pieces.map((piece) => box(piece).toJSON());
  pieces.forEach((piece, i) => {
    if (!within(boxes[i], new DOMRect(0, 0, innerWidth, innerHeight), 1)) faults.push(`${name(piece)} is cut off`);
    for (let j = 0; j < i; j++) {
      const [a, b] = [boxes[i], boxes[j]];
      const shared = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      // A tilted card's box is a little larger than the card.
      if (
        !pieces[j].contains(piece) &&
        shared > 2 &&
        shared > (piece.matches(".top, .forecast") || pieces[j].matches(".top") ? 6 : 0)
      )
        faults.push(`${name(piece)} overlaps ${name(pieces[j])}`);
    }
  });

  for (const [inner, outer] of [
    [".ask p, .ask .btn", ".ask"],
    [".btn > :not(.unseen)", ".btn"],
    [".chip", ".seat"],
    [".plate > *", ".plate"],
    [".cover li", ".cover"],
  ]) {
    for (const e of all(inner)) {
      const holder = e.closest(outer);
      if (holder && !within(box(e), holder.getBoundingClientRect(), 3))
        faults.push(`${name(e)} spills out of ${name(holder)}`);
    }
  }

  faults.push(...smallTexts());

  for (const control of all("button:not(:disabled), [role=button]")) {
    const { width, height, x, y } = control.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.01)
      faults.push(`${name(control)} is only ${width.toFixed(1)} x ${height.toFixed(1)}`);
    // The editor's chosen spot lets taps through to the cards.
    if (control.matches(".spot[aria-pressed=true]")) continue;
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`${name(control)} is covered`);
  }
  return faults;
};
