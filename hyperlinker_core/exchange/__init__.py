"""The files of `import`, `export` and `imports`: CSV lists, Sphinx inventories and JSON backups."""
