"""Runs axe-core on a page."""

from sitebuild.tools import NODE_MODULES

VIOLATIONS = """async () => {
  const { violations } = await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}"""


def accessibility_faults(page):
    """What axe-core finds at WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    return page.evaluate(VIOLATIONS)
