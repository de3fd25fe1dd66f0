"""What every request and reply passes through, whatever its route."""
