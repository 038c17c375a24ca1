# What builds, lints and tests the Python and JavaScript wrappers. Each release of a linter warns differently, so
# those are held at one version.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - gymnasium
  - jsonschema
  - mypy=1.20
  - nodejs
  - numpy
  - pip
  - pytest
  - python=3.12
  - ruff=0.16
  - wheel
