"""A learner at a shell."""

from tests.ui.shell import Shell


def begin(game, size=(1180, 820), **settings):
    return Shell(size, **settings).send("lesson.start", arg=game).run()


def coach(shell):
    """The title of what the coach says."""
    return shell.app.screen._note().title


def marked(shell):
    """The control that the page leads to next, if any."""
    controls = shell.find(tag="button") + shell.find(role="button")
    for mark in ({"go-on"}, {"btn", "advised"}, {"advised"}):
        for control in controls:
            if mark <= {control.get("id"), *control["class"].split()}:
                return control
    return None


def following(shell):
    """Tap what is marked to the end of the lesson, and pause before each tap and at the end."""
    for _ in range(400):
        yield shell
        if shell.app.screen.state == "over":
            return
        control = marked(shell)
        assert control, f"Nothing is suggested: {shell.text()}"
        shell.press(control)
    raise AssertionError("The lesson did not end.")


def follow_until(shell, title):
    return next(shell for _ in following(shell) if coach(shell) == title)
