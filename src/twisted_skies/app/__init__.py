"""What people can ask for: typed routes, rooms and storage."""
