"""A real finger, through Chromium's own protocol. The browser decides what is a tap or a scroll."""

from time import time


def point_on(control, along=0.5):
    """A point so far along a control, once that is in the middle of the screen."""
    control.evaluate("it => it.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = control.bounding_box()
    return box["x"] + along * box["width"], box["y"] + box["height"] / 2


def stroke(page, start, *moves):
    """Put a finger down, move it by each (right, down) in turn, and lift it once it is still."""
    screen = page.context.new_cdp_session(page)
    x, y = start

    def send(kind, points, milliseconds):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(milliseconds)

    send("touchStart", [{"x": x, "y": y}], 20)
    for right, down in moves:
        x, y = x + right, y + down
        send("touchMove", [{"x": x, "y": y}], 20)
    if moves:
        page.wait_for_timeout(150)  # Or the page would glide on.
    send("touchEnd", [], 100)
    screen.detach()


def flick_and_catch(page, point):
    """Set the page gliding, and stop it with a finger on the same point of the screen."""
    screen = page.context.new_cdp_session(page)
    (x, y), start = point, time()
    flick = [("touchMove", [{"x": x, "y": y - 15 * step}]) for step in range(1, 6)]
    down, up = ("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])
    # The times give the flick its speed, however busy this machine is.
    for step, (kind, points) in enumerate([down, *flick, up, down, up]):
        event = {"type": kind, "touchPoints": points, "timestamp": start + step / 100}
        screen.send("Input.dispatchTouchEvent", event)
    page.wait_for_timeout(100)
    screen.detach()


def touch(control, along=0.5):
    stroke(control.page, point_on(control, along))
