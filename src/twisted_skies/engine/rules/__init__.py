"""The rulebook, with a file or a folder to each chapter."""
