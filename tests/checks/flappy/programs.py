"""One right Flappy, which the tests edit into other right ones and into wrong ones."""

from kit.checks import Result, check
from tests.checks.support import define

PIPE = """
class Pipe:
    def __init__(self, win):
        x, height = win.getWidth(), win.getHeight()
        gap = 150
        top = random.randint(50, height - 50 - gap)
        upper = Rectangle(Point(x, 0), Point(x + 60, top))
        lower = Rectangle(Point(x, top + gap), Point(x + 60, height))
        self.parts = [upper, lower]
        for part in self.parts:
            part.draw(win)

    def move(self, dx):
        for part in self.parts:
            part.move(dx, 0)

    def getLeftX(self):
        return self.parts[0].getP1().getX()

    def getRightX(self):
        return self.parts[0].getP2().getX()

    def getTopY(self):
        return self.parts[0].getP2().getY()

    def getBottomY(self):
        return self.parts[1].getP1().getY()

    def offScreen(self):
        return self.getRightX() < 0
"""

BIRD = """
class Bird:
    def __init__(self, win, size):
        self.height = win.getHeight()
        x, y = 100, self.height / 2
        self.body = Circle(Point(x, y), size)
        eye = Circle(Point(x + size / 3, y - size / 3), size / 5)
        beak = Polygon(Point(x + size, y - 3), Point(x + size + 9, y), Point(x + size, y + 3))
        self.shapes = [self.body, eye, beak]
        for shape in self.shapes:
            shape.draw(win)

    def move(self, dy):
        for shape in self.shapes:
            shape.move(0, dy)

    def onScreen(self):
        y, r = self.body.getCenter().getY(), self.body.getRadius()
        return y - r >= 0 and y + r <= self.height

    def touching(self, pipe):
        centre, r = self.body.getCenter(), self.body.getRadius()
        x, y = centre.getX(), centre.getY()
        beside = x + r >= pipe.getLeftX() and x - r <= pipe.getRightX()
        high = y - r <= pipe.getTopY()
        low = y + r >= pipe.getBottomY()
        return beside and (high or low)
"""

MAIN = """
def main():
    win = GraphWin("Flappy", 400, 600)
    bird = Bird(win, 15)
    pipe = Pipe(win)
    score = 0
    dy = 0
    # start
    while True:
        key = win.checkKey()
        if key == "Up":
            bird.move(-30)
            dy = 0  # afresh
        else:
            dy += 0.05
            bird.move(dy)
        if not bird.onScreen() or bird.touching(pipe):
            break
        pipe.move(-2)
        if pipe.offScreen():
            pipe = Pipe(win)
            score += 1
        time.sleep(0.01)
    print("Score:", score)
    # end
"""

GAME = PIPE + BIRD + MAIN

DELUXE = (
    PIPE
    + BIRD
    + """
def main():
    win = GraphWin("Flappy", 800, 600)
    bird = Bird(win, 15)
    pipes = [Pipe(win)]
    score = dy = 0
    label = Text(Point(400, 30), "Score: 0").draw(win)
    win.getKey()
    # start
    while bird.onScreen() and not any(bird.touching(pipe) for pipe in pipes):
        dy += 0.05
        if win.checkKey() == "Up":
            bird.move(-30)
            dy = 0
        bird.move(dy)
        for pipe in pipes:
            pipe.move(-2)
        if pipes[-1].getLeftX() <= 800 - 280:
            pipes.append(Pipe(win))
        if pipes[0].offScreen():
            pipes.pop(0)
            score += 1
            label.setText(f"Score: {score}")
        time.sleep(0.01)
    Text(Point(400, 300), "GAME OVER").draw(win)
    # end
"""
)

Edits = dict[str, str]


def edited(source: str, edits: Edits) -> str:
    """The source with each key replaced. An edit that no longer applies is an error."""
    for old, new in edits.items():
        assert old in source, f"{old!r} is not in the program"
        source = source.replace(old, new)
    return source


def run(step: str, name: str, source: str, edits: Edits) -> Result:
    """Check the class or function `name` of an edited program."""
    return check(step, define(edited(source, edits), name))


def unpassed(result: Result) -> list[str]:
    """The labels of the lines that did not pass."""
    return [part.label for part in result.parts if part.status != "passed"]
