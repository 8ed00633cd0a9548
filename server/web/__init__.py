"""The edge: HTTP routes, the WebSocket route and the web client's files."""
