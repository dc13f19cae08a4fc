- id: candor
  name: Candor
  description: Finds the doc comments that the staged change makes stale.
  entry: candor check --staged
  language: system
  types: [java]
  pass_filenames: false
