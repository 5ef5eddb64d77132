"""From the bytes of a set file to checked cards."""
