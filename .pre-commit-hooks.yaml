# Any file can change the output (source, config, tables, the API, a deletion), so both hooks always run.
- id: oui-generate
  name: oui generate
  description: Regenerates the assistant's manifest, knowledge and bound modules.
  entry: oui generate
  language: python
  pass_filenames: false
  always_run: true
- id: oui-check
  name: oui generate --check
  description: Fails on an error or on stale output, and writes nothing.
  entry: oui generate --check
  language: python
  pass_filenames: false
  always_run: true
