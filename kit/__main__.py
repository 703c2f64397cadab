"""Makes `python -m kit` the same as `kit`."""

from kit.cli import app

if __name__ == "__main__":
    app(prog_name="kit")
