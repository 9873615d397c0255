"""The manifest, the knowledge and the bound modules; comparing and writing them."""
