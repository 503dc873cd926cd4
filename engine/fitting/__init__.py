"""Makes the files in `engine/weights`. Nothing here runs in the app."""
