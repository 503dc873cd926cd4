"""What is kept: the store, profiles, progress, backups and saved documents."""
