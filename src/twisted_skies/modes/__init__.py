"""Ways to play beyond one plain game. Each lays tables and reads their logs, and knows no SQL."""
