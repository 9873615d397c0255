"""Works out an existing app's first config, for `oui init`."""
