"""The screen of a shared game: a plain canvas in a page, with Python in a worker behind it."""
