"""The files of `import` and `export`: CSV lists, Sphinx inventories and JSON backups."""
