"""Measures a table in the page against the layout rules."""

from pathlib import Path

TABLETS = [(1180, 820), (820, 1180), (1024, 768), (768, 1024)]
SIZES = [*TABLETS, (390, 844), (844, 390), (360, 640), (680, 520), (340, 520), (1920, 1080)]


def _script(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip(";\n")


SMALL_TEXTS = _script("small_texts.js")
PANEL_FAULTS = _script("panel_faults.js")
FAULTS = f"(least) => ({_script('layout_faults.js')})(least, {SMALL_TEXTS})"
SHOW = """([theme, app, overlay]) => {
  const className = `app t-${theme}`;
  Object.assign(document.getElementById("app"), { className, innerHTML: app, inert: overlay !== "" });
  document.getElementById("overlay").innerHTML = overlay;
}"""


def show(page, shell, size, language):
    """Puts what a shell draws into a `still_page`."""
    shell.app.use_settings(shell.app.settings._replace(language=language))
    shell.send("resize", width=size[0], height=size[1])
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SHOW, [shell.match.game.name, shell.html("app"), shell.html("overlay")])


def small_texts(page):
    return page.evaluate(SMALL_TEXTS)


def _least_control(page):
    return 44 if (page.viewport_size["width"], page.viewport_size["height"]) in TABLETS else 24


def layout_faults(page):
    return page.evaluate(FAULTS, _least_control(page))


def panel_faults(page):
    """Of the open dialog, or else of the panels beside the table."""
    return page.evaluate(PANEL_FAULTS, _least_control(page))


def faults_of_pictures(page, pictures):
    """The faults of each HTML text in turn. Nothing is painted in between, which saves most of the time."""
    measure = f"""([pictures, least]) => pictures.map((html) => {{
      document.getElementById("app").innerHTML = html;
      return ({FAULTS})(least);
    }})"""
    return page.evaluate(measure, [pictures, _least_control(page)])
