"""Link a name once, and every other mention of it follows."""
