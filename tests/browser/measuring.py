"""Measures a table in the page against the layout rules."""

TABLETS = [(1180, 820), (820, 1180), (1024, 768), (768, 1024)]
SIZES = [*TABLETS, (390, 844), (844, 390), (360, 640), (680, 520), (340, 520), (1920, 1080)]

FAULTS = """(least) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const name = (e) => e.id || `${e.closest("[id]").id} ${e.getAttribute("class")}`;
  const box = (e) => {
    if (!e.matches("p")) return e.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(e);
    const [text, lines] = [range.getBoundingClientRect(), e.getBoundingClientRect()];
    return new DOMRect(text.x, lines.y, text.width, lines.height);
  };
  const within = (a, b, slack) => a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");

  const pieces = all(".slot, .plate, .fist, .pair, .bar > *, .ask p, .ask .btn, .in-hand, .hand .fan, .cover, .top, .old, .verdict");
  const boxes = pieces.map(box);
  pieces.forEach((piece, i) => {
    if (!within(boxes[i], new DOMRect(0, 0, innerWidth, innerHeight), 1)) faults.push(`${name(piece)} is cut off`);
    for (let j = 0; j < i; j++) {
      const [a, b] = [boxes[i], boxes[j]];
      const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      // A tilted card's box is a little larger than the card.
      if (shared > (piece.matches(".top, .verdict") || pieces[j].matches(".top") ? 6 : 2)) faults.push(`${name(piece)} overlaps ${name(pieces[j])}`);
    }
  });

  for (const [inner, outer] of [[".ask p, .ask .btn", ".ask"], [".btn > :not(.unseen)", ".btn"], [".chip", ".seat"], [".plate > *", ".plate"], [".cover li", ".cover"]]) {
    for (const e of all(inner)) {
      const holder = e.closest(outer);
      if (holder && !within(box(e), holder.getBoundingClientRect(), 3)) faults.push(`${name(e)} spills out of ${name(holder)}`);
    }
  }

  for (const control of all("button:not(:disabled)")) {
    const { width, height, x, y } = control.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.01) faults.push(`${name(control)} is only ${width.toFixed(1)} x ${height.toFixed(1)}`);
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`${name(control)} is covered`);
  }
  return faults;
}"""


def layout_faults(page):
    size = page.viewport_size["width"], page.viewport_size["height"]
    return page.evaluate(FAULTS, 44 if size in TABLETS else 24)
