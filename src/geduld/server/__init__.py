"""The table: HTTP and WebSocket, live games, and the SQLite store."""
