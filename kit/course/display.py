"""Shows one message: rich in a notebook, plain in a script."""

from kit import mode


def show(text: str, *, markdown: str = "", html: str = "") -> None:
    """Show `text`, or its richer form where there is a notebook to show it in."""
    if mode.in_kernel() and (markdown or html):
        from IPython.display import display

        rich = {"text/html": html} if html else {"text/markdown": markdown}
        display({"text/plain": text, **rich}, raw=True)
    else:
        print(text)
