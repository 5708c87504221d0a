"""Lines in, events out. Formats nest, so every parser sees the same stream."""
