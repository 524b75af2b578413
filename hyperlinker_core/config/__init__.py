"""What the author has set: the settings, the config files that hold them, and reading YAML."""
