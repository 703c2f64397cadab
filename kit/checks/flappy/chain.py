"""The step that practises chained calls, on a list of two rectangles."""

from kit.checks import Mistake, Step
from kit.graphics import Point, Rectangle

chain = Step("flappy.chain", "A chain of questions", takes=["space_between"])


def boxes(*corners: tuple[int, int, int, int]) -> tuple[list[Rectangle]]:
    return ([Rectangle(Point(x1, y1), Point(x2, y2)) for x1, y1, x2, y2 in corners],)


chain.cases(
    "measures the room between them",
    [
        boxes((10, 20, 70, 50), (90, 30, 120, 80)),
        boxes((100, 5, 140, 300), (275, 60, 400, 95)),
        boxes((0, 40, 25, 65), (32, 0, 50, 10)),
    ],
    like=lambda boxes: boxes[1].getP1().getX() - boxes[0].getP2().getX(),
    advice="Measure from the right side of the first rectangle to the left side of the second.",
    mistakes=[
        Mistake(
            "subtracted-backwards",
            "The sign is wrong. Take the smaller x away from the larger.",
            lambda boxes: boxes[0].getP2().getX() - boxes[1].getP1().getX(),
        ),
        Mistake(
            "wrong-corner",
            "One corner is the wrong one. getP1() is on the left, and getP2() on the right.",
            [
                lambda boxes: boxes[1].getP1().getX() - boxes[0].getP1().getX(),
                lambda boxes: boxes[1].getP2().getX() - boxes[0].getP2().getX(),
            ],
        ),
    ],
)
