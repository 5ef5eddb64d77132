"""Runs the application in a web worker, under Pyodide."""
