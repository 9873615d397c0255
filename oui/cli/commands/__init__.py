"""One module per command. `oui.cli.registry` lists them."""
