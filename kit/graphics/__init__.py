"""Windows and shapes for notebooks, with the names of John Zelle's graphics.py.

from kit.graphics import *

win = GraphWin("Hello", 300, 200)
Circle(Point(150, 100), 40).draw(win).setFill("gold")
"""

import os
import sys
import time

from kit.graphics import glances as _glances
from kit.graphics.base import DEFAULT_CONFIG, GraphicsObject
from kit.graphics.colors import color_rgb
from kit.graphics.demo import test
from kit.graphics.errors import BAD_OPTION, OBJ_ALREADY_DRAWN, UNSUPPORTED_METHOD, GraphicsError
from kit.graphics.images import Image, Sprite
from kit.graphics.lines import Line, Polygon
from kit.graphics.shapes import Circle, Oval, Point, Rectangle
from kit.graphics.sounds import sound, tone
from kit.graphics.swarm import Swarm
from kit.graphics.text import Entry, Text
from kit.graphics.tkinter_parts import tk
from kit.graphics.transform import Transform
from kit.graphics.window import GraphWin, update

__version__ = "5.0"  # of the desktop library whose programs run here

# The desktop library's star-import also brings its own imports, and programs rely on that.
__all__ = [
    "BAD_OPTION",
    "DEFAULT_CONFIG",
    "OBJ_ALREADY_DRAWN",
    "UNSUPPORTED_METHOD",
    "Circle",
    "Entry",
    "GraphWin",
    "GraphicsError",
    "GraphicsObject",
    "Image",
    "Line",
    "Oval",
    "Point",
    "Polygon",
    "Rectangle",
    "Sprite",
    "Swarm",
    "Text",
    "Transform",
    "color_rgb",
    "os",
    "sound",
    "sys",
    "test",
    "time",
    "tk",
    "tone",
    "update",
]

_glances.register()
