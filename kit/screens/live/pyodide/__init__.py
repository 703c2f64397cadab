"""The live screen's kernel on JupyterLite, where Python runs in a Web Worker with no threads."""
