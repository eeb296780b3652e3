"""The local web page on which a kit is made without seeing its YAML."""
