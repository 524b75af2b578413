"""Installed as `pelican.plugins.hyperlinker`, which Pelican imports on every run."""


def register() -> None:
    """Connect the plugin to Pelican's signals."""
    from pelican_plugin.plugin import connect

    connect()
