"""Tools for people who write signatures: finding, checking and drafting them."""
