# nbval would run these without failing on a wrong answer. test_notebooks.py runs them strictly.
collect_ignore = ["notebooks"]
