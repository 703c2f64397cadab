"""Reads a time that a platform wrote for people, and only if it can mean one thing."""

from __future__ import annotations

import re
from datetime import datetime

from kit.classroom.handins.student import plain

# Each language's months, then its other words. Every word of a date must be of one language,
# because "listopada" is November in Polish and October in Croatian.
_LANGUAGES = (
    (
        "january february march april may june july august september october november december",
        "monday tuesday wednesday thursday friday saturday sunday at",
    ),
    (
        "januar februar marz april mai juni juli august september oktober november dezember",
        "montag dienstag mittwoch donnerstag freitag samstag sonntag uhr",
    ),
    (
        "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
    ),
    (
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "lunes martes miercoles jueves viernes sabado domingo de",
    ),
    (
        "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
        "segunda terca quarta quinta sexta feira sabado domingo de as",
    ),
    (
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre "
        "dicembre",
        "lunedi martedi mercoledi giovedi venerdi sabato domenica",
    ),
    (
        "januari februari maart april mei juni juli augustus september oktober november december",
        "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    ),
    (
        "stycznia lutego marca kwietnia maja czerwca lipca sierpnia wrzesnia pazdziernika "
        "listopada grudnia",
        "poniedziałek wtorek sroda czwartek piatek sobota niedziela",
    ),
)
_CLOCK = re.compile(
    r"(?P<date>.*\d{4}.*?)[\sT,]+(?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r"\s*(?:(?P<half>[AP])\.?M\.?|Uhr)?",
    re.IGNORECASE,
)


def read_time(text: str) -> datetime | None:
    """From "Monday, 2 March 2026, 2:14 PM" or "Mar 2, 2026 214 PM", but not from 02/03/2026."""
    if not (clock := _CLOCK.fullmatch(text.strip())) or not (date := _date(clock["date"])):
        return None
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + 12 * (clock["half"].upper() == "P")
    try:
        return datetime(*date, hour, int(clock["minute"]), int(clock["second"] or 0))
    except ValueError:
        return None


def _date(text: str) -> tuple[int, int, int] | None:
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if len(numbers) == 3 and re.match(r"\d{4}\D", text):
        return numbers[0], numbers[1], numbers[2]
    said = [plain(word) for word in re.findall(r"[^\W\d_]+", text)]
    months = set()
    for names, others in _LANGUAGES:
        left = [word for word in said if word not in others.split()]
        if len(left) == 1 and len(left[0]) >= 3:
            months |= {n for n, name in enumerate(names.split(), 1) if name.startswith(left[0])}
    if len(numbers) != 2 or len(months) != 1:
        return None
    return max(numbers), months.pop(), min(numbers)
