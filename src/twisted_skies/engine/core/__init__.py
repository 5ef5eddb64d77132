"""The state and its steps, and the operations that every rule uses."""
