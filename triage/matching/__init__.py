"""Events in, clues out: what the signature library makes of each event."""
