"""The functions that move a paddle, from chasing the ball to an AI that wins."""

from collections import deque
from collections.abc import Callable
from typing import Any

from kit.checks import Mistake, NotYet, Step, advise, expect_answer
from kit.checks.helpers.cases import likeliest
from kit.checks.helpers.values import describe_call
from kit.checks.pong import pictures
from kit.checks.pong.prediction import straight
from kit.games.guard import BadAnswer, Guard
from kit.games.pong.ai import chasing
from kit.games.pong.matches import FRAMES, REPLAY_FRAMES, Miss, ask
from kit.games.pong.rules import LEFT, LINES, MIDDLE, RIGHT, TOP, Game, View, fold

chase = Step("pong.chase", "Chase the ball", takes=["chase"])
towards = Step("pong.towards", "Stop the jitter", takes=["towards"], saves="my_towards")
ai = Step("pong.ai", "Your own AI", takes=["my_ai"], saves="my_ai", in_order=True)

SPEED = 4
ANSWERS = "always returns a move"
UPSIDE_DOWN = "Your paddle runs away. y grows downward, so a positive move is down."
POSITION = Mistake(
    "position-not-move",
    "Return how far to move, not where to go. Any height, taken as a move, means down.",
)


class Unguarded(Guard):
    """Leaves errors and endless loops to the check, which quotes the call that it was making."""

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        try:
            return expect_answer(function, *args)
        except NotYet as problem:
            message = f"{problem.message} It should return a number for every view."
            raise NotYet(message, problem.advice, mistake=problem.mistake or "no-move") from None


def limited(move: float, speed: float) -> float:
    """As much of a move as the game allows."""
    return max(-speed, min(move, speed))


def move_of(player: Any, view: View, guard: Guard) -> float:
    """How far an AI asks to move. Refuses just what the game refuses."""
    try:
        return ask(guard, player, view)
    except BadAnswer as error:
        problem, _, advice = str(error).rpartition("\n")
        raise NotYet(problem, advice, mistake="not-a-move") from None


def full_speed(view: View) -> float:
    """Flat out towards the ball."""
    return view.speed * ((view.y > view.paddle_y) - (view.y < view.paddle_y))


CHASES = [
    View(500, 400, 8, 6, 250, 450, 4),
    View(500, 100, 8, 6, 250, 50, 4),
    View(200, 180, -8, -7, 90, 300, 4),
    View(200, 320, -8, -7, 420, 100, 4),
    View(600, 300, 8, -5, 200, 250, 7),
    View(100, 200, 8, 5, 300, 250, 7),
    View(600, 300, 8, 5, 300, 250, 4),
    View(600, 301, 8, 5, 300, 250, 4),
    View(600, 299, 8, 5, 300, 250, 4),
]
CHASE_MISTAKES = [
    Mistake("upside-down", UPSIDE_DOWN, lambda view: -full_speed(view)),
    Mistake(
        "fixed-speed",
        "Paddles do not all have the same speed. Use view.speed.",
        lambda view: full_speed(view._replace(speed=SPEED)),
    ),
    Mistake(
        "one-pixel",
        "A move is a number of pixels, not only a direction. Use view.speed.",
        lambda view: full_speed(view._replace(speed=1)),
    ),
]


def chase_mistake(asked: dict[View, float]) -> Mistake | None:
    if min(asked.values()) >= TOP:
        return POSITION
    # Close to the ball, someone may have cured the jitter already.
    far = {(v,): limited(move, v.speed) for v, move in asked.items() if abs(v.y - v.paddle_y) > 9}
    return likeliest(CHASE_MISTAKES, far)


@chase.part("heads for the ball")
def goes_flat_out(player: Any) -> None:
    asked = {view: move_of(player, view, Unguarded()) for view in CHASES}
    for view in CHASES:
        move, wanted = limited(asked[view], view.speed), full_speed(view)
        if move in (wanted, chasing(view)):
            continue
        slug, advice = "", "It should head for view.y at full speed. A larger y is lower."
        if mistake := chase_mistake(asked):
            slug, advice = mistake.slug, mistake.advice
        elif not wanted:
            slug, advice = "never-rests", "The paddle is level with the ball, so return 0."
        problem = f"{describe_call(player, (view,))} moved the paddle by {move:g}, not {wanted:g}."
        raise NotYet(problem, advice, pictures.moment(view, move), slug)


towards.cases(
    "stops exactly on the target",
    [(250 + gap, 250, 4) for gap in (150, -150, 2, -3, 0, 4, -4)]
    + [(104.5, 100, 4), (95.5, 100, 4), (300.5, 300, 4), (56, 50, 7), (9, 60, 7), (99, 60, 7)],
    like=lambda to, y, speed: limited(to - y, speed),
    advice="The gap is target - paddle_y. Return it, but keep it between -speed and speed.",
    mistakes=[
        Mistake(
            "overshoots",
            "A full step jumps over a target this close. Move only as far as the gap.",
            [
                lambda to, y, speed: speed * ((to > y) - (to < y)),
                lambda to, y, speed: speed if to > y else -speed,
            ],
        ),
        Mistake(
            "stops-short",
            "That stops the jitter, but short of the target. Move the last little way too.",
            [
                lambda to, y, speed: limited(to - y, speed) * (abs(to - y) > speed),
                lambda to, y, speed: limited(to - y, speed) * (abs(to - y) >= speed),
            ],
        ),
        Mistake(
            "no-limit",
            "That is too far for one frame. Keep the move between -speed and speed.",
            [
                lambda to, y, speed: to - y,
                lambda to, y, speed: min(to - y, speed),
                lambda to, y, speed: max(to - y, -speed),
            ],
        ),
        Mistake("upside-down", UPSIDE_DOWN, lambda to, y, speed: limited(y - to, speed)),
        Mistake(
            "position-not-move",
            "That is the paddle's new height. Return only how far it moves.",
            lambda to, y, speed: y + limited(to - y, speed),
        ),
    ],
)


def straight_y(view: View, line_x: float = LINES[RIGHT]) -> float:
    """The ball's y at a line, if there were no walls."""
    return straight(view.x, view.y, view.vx, view.vy, line_x)


# Each program gives how far the mistake wants to move while the ball is coming.
AI_MISTAKES = [
    Mistake(
        "upside-down",
        UPSIDE_DOWN,
        [lambda view: view.paddle_y - fold(straight_y(view)), lambda view: view.paddle_y - view.y],
    ),
    Mistake(
        "only-chases",
        "While the ball is coming, your AI chases it, just as its rival does. "
        "To win, it has to head for where the ball will arrive.",
        lambda view: view.y - view.paddle_y,
    ),
    Mistake(
        "wrong-line",
        "You predict for x = 40. An AI always sees itself on the right, at x = 760.",
        lambda view: fold(straight_y(view, LINES[LEFT])) - view.paddle_y,
    ),
    Mistake(
        "walls-ignored",
        "Your AI aims as if the ball flew through the walls. A real one bounces off them.",
        lambda view: straight_y(view) - view.paddle_y,
    ),
    Mistake(
        "wrong-way-round",
        "Your AI goes to the middle just when the ball is coming. It is coming when view.vx > 0.",
        lambda view: MIDDLE - view.paddle_y,
    ),
]


def ai_mistake(moves: list[tuple[View, float]]) -> tuple[str, str]:
    """The slug and advice of a mistake that explains every move made as the ball came."""
    coming = [(view, move) for view, move in moves if view.vx > 0 and view.x < LINES[RIGHT]]
    if not any(move for _, move in coming):
        return "never-moves", "Your paddle stands still while the ball comes, when view.vx > 0."
    if all(move >= TOP for _, move in coming):
        return POSITION.slug, POSITION.advice
    for mistake in AI_MISTAKES:
        for wish in mistake.programs:
            # Near its target an AI may rest or jitter, which tells us nothing.
            clear = [wish(view) * move > 0 for view, move in coming if abs(wish(view)) > 15]
            if clear and all(clear):
                return mistake.slug, mistake.advice
    return "", (
        "Head for where the ball will arrive, at full speed. To watch the points that you lost, "
        "run report = pong.match(my_ai) and then play(report.replay)."
    )


@ai.part(ANSWERS)
def answers_wherever_the_ball_is(my_ai: Any) -> None:
    """A short game, so that most endless loops are stopped long before a match's time is up."""
    game, guard = Game((SPEED, SPEED), seed=0), Unguarded()
    for _ in range(900):
        game.step(chasing(game.view(LEFT)), move_of(my_ai, game.view(RIGHT), guard))


@ai.part("beats the chasing AI, two points to one", seconds=8)
def wins_by_more_than_luck(my_ai: Any) -> None:
    """The same game as `pong.match(my_ai)`, so that the learner can replay it."""
    game, guard = Game((SPEED, SPEED), seed=0), Unguarded()
    moves: list[tuple[View, float]] = []
    recent: deque[View] = deque(maxlen=REPLAY_FRAMES)
    misses = []
    for frame in range(FRAMES):
        recent.append(view := game.view(RIGHT))
        moves.append((view, move := move_of(my_ai, view, guard)))
        scorer = game.step(chasing(game.view(LEFT)), move)
        if scorer == LEFT:
            misses.append(Miss(frame, tuple(recent)))
        if scorer is not None:
            recent.clear()
    lost, won = game.scores
    score = f"In five minutes, your AI won {won} points and lost {lost}."
    if won >= 2 * lost:
        advise(score)
        return
    slug, advice = ai_mistake(moves)
    worst = max(misses, key=lambda miss: abs(miss.crossing.y - miss.crossing.paddle_y))
    problem = f"{score} It must win at least twice as many as it loses."
    raise NotYet(problem, advice, pictures.lost_point(worst), slug)
