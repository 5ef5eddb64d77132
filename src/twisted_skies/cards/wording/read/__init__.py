"""Reading typed text into effects, with one grammar."""
