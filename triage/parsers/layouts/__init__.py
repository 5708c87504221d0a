"""Reports that differ only in their patterns are described as data, and read by one parser."""
