"""The config, control tables, mappings, catalogs and API document, as checked records."""
