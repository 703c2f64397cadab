"""Import this, and `from graphics import *` means the kit's from then on, in every file.

    import kit.graphics.alias

This line is the only thing that ever puts the kit in the place of a real graphics.py.
"""

import sys

import kit.graphics

sys.modules["graphics"] = kit.graphics
