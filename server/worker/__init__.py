"""What one worker has once: its hub, connections, heartbeat and background tasks."""
