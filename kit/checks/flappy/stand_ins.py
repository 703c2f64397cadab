"""Birds and pipes that are known to work, so that a fault in the learner's cannot fail a step."""

from kit.checks.helpers.boxes import Box


class StandInBird:
    def __init__(self, showing: bool = True, hit: bool = False) -> None:
        self.moved = 0.0
        self.showing, self.hit = showing, hit

    def __repr__(self) -> str:
        return "bird"

    def move(self, dy: float) -> None:
        self.moved += dy

    def onScreen(self) -> bool:
        return self.showing

    def touching(self, pipe: object) -> bool:
        return self.hit


class StandInPipe:
    def __init__(self, gap: Box) -> None:
        self._gap = gap

    def getLeftX(self) -> float:
        return self._gap.left

    def getRightX(self) -> float:
        return self._gap.right

    def getTopY(self) -> float:
        return self._gap.top

    def getBottomY(self) -> float:
        return self._gap.bottom

    def __repr__(self) -> str:
        return "pipe"

    def __getattr__(self, name: str) -> object:
        raise AttributeError(
            f"This pipe has no {name}. So that your bird works with anyone's pipe, "
            "use only getLeftX(), getRightX(), getTopY() and getBottomY()."
        )
