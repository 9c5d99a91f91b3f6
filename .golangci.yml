version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    gocognit:
      min-complexity: 25
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - fleetpress
run:
  allow-parallel-runners: true
