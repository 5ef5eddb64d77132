"""What people can ask for: typed routes, rooms and storage. It starts no thread or process."""
