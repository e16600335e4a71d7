"""Words and pictures. Everything here gives text or data back, and prints nothing."""
