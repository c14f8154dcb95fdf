"""The home page's findings and first ranked rows, worked out at build time so that reading them loads no rankings."""
