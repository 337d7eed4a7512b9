"""People at one touch screen, at normal speed, on a clock that moves only when the test says so."""

from typing import NamedTuple

CALM = 1150
"""After so many milliseconds, no tap is taken for an accident."""
# Listens in on the bridge: what the page sends for which finger, and whom the table asks.
LISTEN = """
  window.sent = [];
  let finger = null;
  for (const type of ["pointerdown", "pointerup"])
    addEventListener(type, (event) => (finger = [event.clientX, event.clientY].map(Math.round)), true);
  const { stringify, parse } = JSON;
  JSON.stringify = (value, ...rest) => {
    const isTap = typeof value?.do === "string" && !/^(tick|resize|start|dismiss|begin)$|\\./.test(value.do);
    if (isTap && value.down !== false) sent.push({ ...value, finger, person: window.asked });
    return stringify(value, ...rest);
  };
  JSON.parse = (...given) => {
    const value = parse(...given);
    const guard = value?.find?.((effect) => effect?.do === "guard");
    if (guard) window.asked = guard.question?.person;
    return value;
  };
"""
CONTROLS = """(selector) => [...document.querySelectorAll(selector)].map((control) => {
  const { x, y, width, height } = control.getBoundingClientRect(), { dataset } = control;
  const person = dataset.do === "knock" ? Number(dataset.arg) : window.asked;
  return [dataset.do ?? dataset.hold, dataset.arg ?? null, person ?? null, x, y, width, height];
})"""


class Control(NamedTuple):
    do: str
    arg: str | None
    person: int | None
    """None if it is for anyone."""
    x: float
    y: float
    width: float
    height: float

    def spot(self, across=0.5, down=0.5):
        return round(self.x + self.width * across), round(self.y + self.height * down)


class TouchTable:
    def __init__(self, open_page, address, viewport, init_script="", **options):
        self.page = page = open_page(
            address, viewport, has_touch=True, init_script=LISTEN + init_script, **options
        )
        page.clock.install(time=0)
        page.clock.pause_at(10_000)
        self._screen = page.context.new_cdp_session(page)
        self.wait(500)

    def wait(self, milliseconds):
        self.page.clock.run_for(int(milliseconds))

    def controls(self, selector):
        return [Control(*found) for found in self.page.evaluate(CONTROLS, selector)]

    def spot(self, selector, *where):
        return self.controls(selector)[0].spot(*where)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def until(self, selector):
        """Lets the bots play."""
        for _ in range(2000):
            if self.has(selector):
                return
            self.wait(50)
        raise AssertionError(f"{selector} never came.")

    def press(self, *spots):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(spots)]
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})

    def lift(self):
        """Returns what the page has sent since it was last asked."""
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        # The click follows the touch, and this event follows the click.
        self._screen.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": 0, "y": 0})
        return self.page.evaluate("sent.splice(0)")

    def touch(self, *spots):
        self.press(*spots)
        return self.lift()

    def tap(self, *selectors):
        """One after the other, each when it is there and has had time to be seen."""
        for selector in selectors:
            self.until(selector)
            self.wait(CALM)
            assert self.touch(self.spot(selector)), f"A calm tap on {selector} did nothing."
