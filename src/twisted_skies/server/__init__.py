"""HTTP and WebSocket, tokens, limits and storage."""
