"""Writes a window's history as a moving picture."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence

from PIL import Image

from kit.screens.raster import Raster
from kit.screens.recording.model import Moment

FRAME_SECONDS = 0.04
LAST_FRAME_SECONDS = 1.0
MOST_PIXELS = 150_000_000  # Pillow holds every frame until the end, at a byte a pixel


def to_gif(
    moments: Sequence[Moment], seconds: float, beat: float = FRAME_SECONDS, shrink: int = 1
) -> bytes:
    """The last `seconds` of `moments`, a frame each `beat`, and shrunk more if they are large."""
    recent = [each for each in moments if each.time >= moments[-1].time - seconds]
    shown = list(_sample(recent, beat))
    frame = shown[0].frame
    assert frame is not None
    while len(shown) * frame.width * frame.height > MOST_PIXELS * shrink**2:
        shrink += 1
    raster = Raster(smooth=shrink == 1)  # Shrinking smooths it anyway.

    def draw(moment: Moment) -> Image.Image:
        return raster.draw(moment.frame or frame).reduce(shrink)

    # One palette for every frame: colours do not flicker, and unchanged areas take no room.
    samples = [draw(each) for each in [*shown[:: len(shown) // 6 + 1], shown[-1]]]
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * sample.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)

    images = (draw(each).quantize(palette=palette, dither=Image.Dither.NONE) for each in shown)
    times = [round(each.time * 100) * 10 for each in shown]  # a GIF counts in hundredths
    durations = [max(20, after - before) for before, after in zip(times, times[1:], strict=False)]  # noqa: RUF007
    file = io.BytesIO()
    next(images).save(
        file,
        "GIF",
        save_all=True,
        append_images=images,
        duration=[*durations, LAST_FRAME_SECONDS * 1000],
        loop=0,
    )
    return file.getvalue()


def _sample(moments: Sequence[Moment], beat: float) -> Iterator[Moment]:
    """The last moment in each beat of the GIF."""
    for moment, following in zip(moments, [*moments[1:], None], strict=True):
        if following is None or following.time // beat > moment.time // beat:
            yield moment
